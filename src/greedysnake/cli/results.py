"""`greedysnake results`: prints the leaderboards and the rooms' standings as CSV."""

# The server's modules are imported late, so that other commands start without SQLAlchemy.
# ruff: noqa: PLC0415

import csv
import io
import sys
import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from .database_option import DatabaseUrl, opened
from .terminal import printable, warn

if TYPE_CHECKING:
    from sqlalchemy import Connection

COLUMNS = "kind,board,rank,name,score,steps,matches,wins,rounds,entry,when"
SHOWN_OF_A_CODE = 6  # the whole of it lets anyone in

Rows = Iterator[dict[str, Any]]


def results(
    database: DatabaseUrl = None,
    period: Annotated[
        Literal["today", "week", "all"], typer.Option(help="Which view of the leaderboards.")
    ] = "all",
) -> None:
    """Print the leaderboards and the rooms' standings as CSV."""
    with opened(database, create=False) as stored:
        rows = stored.read_now(lambda it: [*_board_rows(it, period), *_room_rows(it)])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    writer = csv.DictWriter(sys.stdout, COLUMNS.split(","), lineterminator="\n")
    writer.writeheader()
    writer.writerows(row | {"name": as_text(row["name"])} for row in rows)


def as_text(name: str) -> str:
    """A spreadsheet would run `=A1`, and read `007` as a number, but not after an apostrophe.

    Some spreadsheets split a line at semicolons, where another cell would then begin.
    """
    name = printable(name)
    is_word = unicodedata.normalize("NFKC", name)[:1].isalpha()
    is_plain = is_word and name.upper() not in ("TRUE", "FALSE")
    return ("" if is_plain else "'") + name.replace(";", ";'")


def _board_rows(connection: "Connection", period: str) -> Rows:
    from ..server.boards.pages import every_best
    from ..server.database import now

    for board, rank, entry in every_best(connection, now(connection), period):
        yield {
            "kind": "board",
            "board": board,
            "rank": rank,
            "name": entry.name,
            "steps" if board.startswith("campaign:") else "score": entry.result,
            "entry": entry.id,
            "when": _date(entry.entered_at),
        }


def _room_rows(connection: "Connection") -> Rows:
    from ..server.rooms.saved import standings_of
    from ..server.rooms.stored import every_room

    for code, used_at, saved in every_room(connection):
        room = "room:" + code[:SHOWN_OF_A_CODE]
        try:
            standings = standings_of(saved)
        except ValueError:
            warn(f"Left out {room}, which this release cannot read.")
            continue
        merits = [(it["matches"], it["wins"], it["points"]) for it in standings]
        for standing, merit in zip(standings, merits, strict=True):
            rank = merits.index(merit) + 1  # equals share one
            row = {"kind": "room", "board": room, "rank": rank, "score": standing["points"]}
            row |= {name: standing[name] for name in ("name", "matches", "wins", "rounds")}
            yield row | {"when": _date(used_at)}


def _date(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
