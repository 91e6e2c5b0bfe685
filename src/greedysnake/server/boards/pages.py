"""A board, as the page and `greedysnake results` list it."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Row, select

from . import ranking
from .players import holder_of
from .tables import counts

ENTRIES_A_PAGE = 50


def page_of(
    connection: Connection,
    time: float,
    secret: str,
    board_key: str,
    period: str,
    after: tuple[int, int] | None = None,
) -> dict[str, Any]:
    view = ranking.view_of(board_key, period, time)
    rows = list(ranking.ranked(connection, view, after, ENTRIES_A_PAGE + 1))
    last = rows[-2][1] if len(rows) > ENTRIES_A_PAGE else None
    page: dict[str, Any] = {
        "players": ranking.count_players(connection, view),
        "entries": [_entry(rank, row) for rank, row in rows[:ENTRIES_A_PAGE]],
        "next": f"{last.cost}-{last.id}" if last else "",
        "own": None,
    }
    if secret:
        player = holder_of(connection, secret)
        page["name"] = player.name
        if best := ranking.best_of(connection, view, player.id):
            page["own"] = _entry(ranking.rank_of(connection, view, best.cost), best)
    return page


def every_best(
    connection: Connection, time: float, period: str
) -> Iterator[tuple[str, int, Row[Any]]]:
    """Board by board: its key, a rank, and the entry that has it."""
    ending = ranking.view_of("", period, time)
    views = select(counts.c.view).where(counts.c.depth == 0, counts.c.view.endswith(ending))
    for view in sorted(connection.scalars(views.distinct())):
        for rank, row in ranking.ranked(connection, view, None, None):
            yield view.removesuffix(ending), rank, row


def _entry(rank: int, row: Row[Any]) -> dict[str, Any]:
    return {"id": row.id, "rank": rank, "name": row.name, "result": row.result}
