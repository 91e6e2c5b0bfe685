"""`greedysnake serve-bot`: serves a bot by Battlesnake's API."""

from contextlib import suppress
from typing import Annotated

import typer

from ..server.serving import listen, serve
from .play import LOOPBACK
from .terminal import fail, say, warn

USUAL_PORT = 8000  # as in Battlesnake's own guides


def serve_bot(
    bot: Annotated[
        str,
        typer.Argument(metavar="BOT", help="FILE.py, FILE.py:Class, or a built-in bot's name."),
    ],
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 lets anyone ask.")
    ] = LOOPBACK,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes any free one.")
    ] = USUAL_PORT,
) -> None:
    """Serve a bot as a Battlesnake, by that game's HTTP API."""
    # Only now, so that other commands start sooner.
    from ..arena.entrant import ArenaError, bot_maker  # noqa: PLC0415
    from ..battlesnake.serving import BotService  # noqa: PLC0415

    try:
        service = BotService(bot_maker(bot), warn)
    except ArenaError as error:
        fail(str(error))
    try:
        listener = listen(host, port)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        fail(f"Cannot listen on {host} port {port}: {reason}. Change --host or --port.")
    with listener, suppress(KeyboardInterrupt):
        shown = f"[{host}]" if ":" in host else host
        say(f"{bot} is at http://{shown}:{listener.getsockname()[1]}/ (Ctrl-C stops it)")
        serve(service.app(), listener)
