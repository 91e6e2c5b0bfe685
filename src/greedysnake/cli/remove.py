"""`greedysnake remove-entry` and `remove-name`, for whoever runs the server. It may be running."""

# The server's modules are imported late, so that other commands start without SQLAlchemy.
# ruff: noqa: PLC0415

from typing import Annotated

import typer

from .database_option import DatabaseUrl, opened
from .terminal import fail, say

_LARGEST_ID = 2**31 - 1


def remove_entry(
    entry: Annotated[
        int,
        typer.Argument(metavar="N", min=1, max=_LARGEST_ID, help="Its number in `results`."),
    ],
    database: DatabaseUrl = None,
) -> None:
    """Remove an entry from the leaderboards."""
    from ..server.boards import entries
    from ..server.boards.refusal import RejectedError

    with opened(database, create=False) as stored:
        try:
            stored.write_now(entries.remove, entry)
        except RejectedError:
            fail(f"There is no entry {entry}. `greedysnake results` lists them.")
    say(f"Removed entry {entry}.")


def remove_name(
    name: Annotated[str, typer.Argument(metavar="NAME", help="In any letter case.")],
    bar: Annotated[bool, typer.Option("--bar", help="Let nobody take it again.")] = False,
    database: DatabaseUrl = None,
) -> None:
    """Remove a name and all its entries from the leaderboards."""
    from ..server.boards import players

    with opened(database, create=False) as stored:
        # `results` puts an apostrophe before some names.
        player = stored.read_now(players.named, name) or stored.read_now(
            players.named, name.removeprefix("'").replace(";'", ";")
        )
        if player is None:
            fail(f"Nobody has the name {name}. `greedysnake results` lists those with entries.")
        count = stored.write_now(players.remove, player.id, bar=bar)
    say(f"{'Barred' if bar else 'Removed'} {player.name}. Entries removed: {count}.")
