"""`greedysnake host`: serves the game, with online rooms, to the network."""

import errno
import io
import os
import sys
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import TYPE_CHECKING, Annotated

import segno
import typer

from ..server.addresses import is_only_local, lan_address
from ..server.collector import GarbageCollector
from ..server.rooms.limits import Limits
from ..server.serving import allow_sockets, listen
from .database_option import DatabaseUrl, opened
from .mod_option import ModFiles, tell_of_mods, watched
from .play import LOOPBACK
from .terminal import fail, say

if TYPE_CHECKING:
    from ..server.host_server import HostServer

ALL_ADDRESSES = "0.0.0.0"

# Not the port of `play`, whose stored copy of the page has no rooms and would be opened first.
HOST_PORT = 7626


def host(
    bind: Annotated[
        str, typer.Option(metavar="ADDR", help="The IP address to listen on.")
    ] = ALL_ADDRESSES,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes any free one.")
    ] = HOST_PORT,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDR",
            help="Believe the forwarded addresses of this proxy or network. May be repeated.",
        ),
    ] = None,
    database: DatabaseUrl = None,
    mod: ModFiles = None,
) -> None:
    """Serve the game to your network, with rooms to play together in."""
    # Not at the top, where every other command would wait for SQLAlchemy.
    from ..server.host_server import HostServer  # noqa: PLC0415
    from ..server.hosting import create_host_app  # noqa: PLC0415

    try:
        everywhere = ip_address(bind).is_unspecified
    except ValueError:
        fail(f"--bind takes an IP address, such as {LOOPBACK}, not {bind}.")
    proxies = [_network(proxy) for proxy in trust_proxy or []]
    limits = Limits(sockets=allow_sockets(Limits.sockets))
    with watched(mod) as mods, opened(database) as stored:
        app = create_host_app(limits, database=stored, listens_everywhere=everywhere, mods=mods)
        _serve(
            HostServer(app, proxies, _report_closing, GarbageCollector()), bind, port, stored.name
        )


def _serve(server: "HostServer", bind: str, port: int, database: str) -> None:
    everywhere = ip_address(bind).is_unspecified
    try:
        listener = listen(bind, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is already in use. Choose another with `greedysnake host --port N`.")
        fail(f"Cannot listen on {bind}, port {port}: {os.strerror(error.errno or 0)}.")

    server.catch_signals()  # before the address is shown, so that none can come too early
    with listener:
        _announce((lan_address() or LOOPBACK) if everywhere else bind, listener.getsockname()[1])
        say(f"Database: {database}")
        server.run([listener])


def _network(text: str) -> str:
    try:
        return str(ip_network(text, strict=False))
    except ValueError:
        fail(f"--trust-proxy takes an IP address or a network, such as 10.0.0.0/8, not {text}.")


def _announce(name: str, port: int) -> None:
    address = f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"
    say(f"Snake is at {address} (Ctrl-C stops it)")
    picture = io.StringIO()
    segno.make_qr(address).terminal(picture, compact=True, border=2)
    with suppress(UnicodeEncodeError):  # a terminal without block characters
        picture.getvalue().encode(sys.stdout.encoding)
        for line in picture.getvalue().splitlines():
            typer.secho(line, fg="bright_white", bg="black")
    if is_only_local(name):
        say("Only this computer can reach that address.")
    tell_of_mods(address)


def _report_closing(rounds: int) -> None:
    if rounds:
        with suppress(OSError):  # Ctrl-C also ends whatever was reading a pipe
            say(
                f"Rounds still being played: {rounds}. Stopping when they end, or in "
                f"{Limits.closing_seconds} s. Ctrl-C again stops at once."
            )
