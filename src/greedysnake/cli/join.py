"""`greedysnake join`: seats a bot in an online room."""

import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from ..arena.forfeits import ForfeitError, traceback_of
from .mod_option import ModFiles, loaded
from .terminal import fail, say, warn


def join(
    link: Annotated[
        str,
        typer.Argument(metavar="LINK", help="The room's link, or ADDRESS/CODE with its join code."),
    ],
    bot: Annotated[
        str,
        typer.Argument(
            metavar="BOT",
            help="FILE.py, FILE.py:Class, or the name of a built-in bot or a mod's.",
        ),
    ],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="What the room calls it.")
    ] = None,
    mod: ModFiles = None,
) -> None:
    """Seat a bot in an online room, until Ctrl-C."""
    # Only now, so that the other commands start sooner.
    from ..arena.room_bot import RoomBot  # noqa: PLC0415
    from ..arena.room_connection import stay_in_room  # noqa: PLC0415
    from ..arena.room_link import socket_address  # noqa: PLC0415
    from ..play.lineup import LONGEST_NAME, NAME  # noqa: PLC0415

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # it leaves as on Ctrl-C
    try:
        with suppress(KeyboardInterrupt):
            with loaded(mod):
                make_bot = _load(bot)
            if name is None:
                name = Path(bot.rpartition(":")[2]).stem[:LONGEST_NAME]
            player = RoomBot(NAME.parse(name), make_bot, say)
            stay_in_room(socket_address(link), player, warn)
    except ForfeitError as error:
        for line in error.trace.splitlines():
            warn(line)
        fail(str(error))
    except ValueError as error:
        fail(str(error))
    say("Left the room.")


def _load(bot: str) -> Callable[[int], Any]:
    from ..arena.entrant import ArenaError, bot_maker, read_entrants  # noqa: PLC0415

    read_entrants([bot])  # so that what fails after this is the bot's own code
    try:
        return bot_maker(bot)
    except ArenaError as error:
        trace = traceback_of(error.__cause__) if error.__cause__ else ""
        raise ForfeitError(str(error), trace) from None
