"""What is kept of each day, whether it was played from the menu or from a friend's link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..storage.store import Kind
from .dates import streak

if TYPE_CHECKING:
    from ..storage.records import Records

PLAYED_DAY = Kind("day", {})  # named by its date
DAY_MARK = "&daily="  # ends the name of a day's contest


def today(records: Records) -> str:
    """In UTC, so that friends in different time zones have the same game."""
    return records.time().partition("T")[0]


def day_in(contest: str) -> str:
    return contest.rpartition(DAY_MARK)[2] if DAY_MARK in contest else ""


def played_days(records: Records) -> list[str]:
    """Those on which a point was scored."""
    # Release 0.1 kept no days, only their games.
    games = [save for save in records.unfinished() if save.name[:10] == save.contest[-10:]]
    days = [day_in(game.contest) for game in games + records.bests() if game.score > 0]
    return [day for day in days if day] + records.store.names(PLAYED_DAY)


def days_in_a_row(records: Records) -> int:
    return streak(played_days(records), today(records))
