"""`greedysnake play`: serves the game to this computer."""

import errno
import os
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer
from starlette.applications import Starlette

from ..server.app import create_app
from ..server.serving import listen, serve
from ..site.build import build_site
from .mod_option import ModFiles, tell_of_mods, watched
from .terminal import fail, say

LOOPBACK = "127.0.0.1"

# Fixed, because browser storage belongs to an origin. It spells SNAK on a phone's keypad.
DEFAULT_PORT = 7625


def play(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes any free one.")
    ] = DEFAULT_PORT,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    mod: ModFiles = None,
) -> None:
    """Serve the game on this computer and open it in the browser."""
    with watched(mod) as mods:
        _serve(create_app(build_site(watched=bool(mods)), mods), port, no_open)


def _serve(app: Starlette, port: int, no_open: bool) -> None:
    try:
        listener = listen(LOOPBACK, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(
                f"Port {port} is already in use. If greedysnake is running, open {_address(port)} "
                "in a browser; otherwise choose another port with `greedysnake play --port N`."
            )
        fail(f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}.")

    with listener, suppress(KeyboardInterrupt):
        address = _address(listener.getsockname()[1])
        say(f"Snake is at {address} (Ctrl-C stops it)")
        address = tell_of_mods(address)
        if not no_open:
            # Some browsers keep the caller waiting until they close.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve(app, listener)


def _address(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/"
