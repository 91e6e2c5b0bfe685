"""Who stands where in a view, found with the same work however many players it has.

Counting the better players would take longer the further down one is. So a cost is read as four
digits, and the players are counted under each of its four prefixes as they come and go. A rank is
then a sum of at most 31 counts for each digit.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, Select, bindparam, func, select, tuple_, union_all

from .tables import bests, counts, entries, players

_DIGITS, _DIGIT_BITS = 4, 5
HIGHEST_COST = (1 << _DIGITS * _DIGIT_BITS) - 1
_PERIODS = {"today": "%Y-%m-%d", "week": "%G-W%V", "all": "all"}

_BETTER = union_all(
    *[
        select(func.coalesce(func.sum(counts.c.players), 0)).where(
            counts.c.view == bindparam("view"),
            counts.c.depth == depth,
            counts.c.prefix >= bindparam(f"from{depth}"),
            counts.c.prefix < bindparam(f"to{depth}"),
        )
        for depth in range(_DIGITS)
    ]
)
_CHANGE_COUNT = (
    counts.update()
    .values(players=counts.c.players + bindparam("by"))
    .where(
        counts.c.view == bindparam("of"),
        counts.c.depth == bindparam("at"),
        counts.c.prefix == bindparam("under"),
    )
)


def view_of(board_key: str, period: str, time: float) -> str:
    return f"{board_key} {datetime.fromtimestamp(time, UTC).strftime(_PERIODS[period])}"


def prefixes_of(cost: int) -> list[int]:
    """The shortest comes first."""
    return [cost >> _DIGIT_BITS * rest for rest in reversed(range(_DIGITS))]


def rank_of(connection: Connection, view: str, cost: int) -> int:
    """Equal results share a rank."""
    values: dict[str, object] = {"view": view}
    for depth, prefix in enumerate(prefixes_of(cost)):
        values |= {f"from{depth}": prefix >> _DIGIT_BITS << _DIGIT_BITS, f"to{depth}": prefix}
    return 1 + sum(connection.scalars(_BETTER, values))


def count_players(connection: Connection, view: str) -> int:
    query = select(func.sum(counts.c.players)).where(counts.c.view == view, counts.c.depth == 0)
    return connection.scalar(query) or 0


def best_of(connection: Connection, view: str, player: int) -> Row[Any] | None:
    own = select(bests).where(bests.c.player == player, bests.c.view == view)
    return connection.execute(_described(own)).first()


def ranked(
    connection: Connection, view: str, after: tuple[int, int] | None, most: int | None
) -> Iterator[tuple[int, Row[Any]]]:
    """Ranks and rows, from the best or after some cost and entry. Of equals the first leads."""
    order = (bests.c.cost, bests.c.entry)
    query = select(bests).where(bests.c.view == view).order_by(*order).limit(most)
    rows = connection.execute(_described(query.where(tuple_(*order) > after) if after else query))
    cost, rank, equals, unseen = None, 1, 0, 2 if after else 0
    for row in rows:
        if row.cost != cost:
            # A later page may begin among equals, so its first two ranks are looked up.
            rank = rank_of(connection, view, row.cost) if unseen > 0 else rank + equals
            cost, equals, unseen = row.cost, 0, unseen - 1
        equals += 1
        yield rank, row


def offer(connection: Connection, view: str, player: int, cost: int, entry: int) -> None:
    """An entry takes the place of its player's best, if it is better."""
    best = best_of(connection, view, player)
    if best is None or cost < best.cost:
        if best:
            withdraw(connection, player, best.id, view)
        row = {"player": player, "view": view, "cost": cost, "entry": entry}
        connection.execute(bests.insert(), row)
        _count_in(connection, view, cost)


def withdraw(connection: Connection, player: int, entry: int = 0, view: str = "") -> None:
    """All of a player's bests, or those of one entry, or that in one view."""
    delete = bests.delete().where(bests.c.player == player)
    delete = delete.where(bests.c.entry == entry) if entry else delete
    delete = delete.where(bests.c.view == view) if view else delete
    rows = connection.execute(delete.returning(bests.c.view, bests.c.cost)).all()
    # In one call: years of bests, one at a time, would take longer than a write may.
    changes = [change for row in rows for change in _changes(row.view, row.cost, -1)]
    if changes:
        connection.execute(_CHANGE_COUNT, changes)


def _count_in(connection: Connection, view: str, cost: int) -> None:
    for change in _changes(view, cost, 1):
        if not connection.execute(_CHANGE_COUNT, change).rowcount:
            row = {"view": view, "depth": change["at"], "prefix": change["under"], "players": 1}
            connection.execute(counts.insert(), row)


def _changes(view: str, cost: int, by: int) -> list[dict[str, object]]:
    prefixes = enumerate(prefixes_of(cost))
    return [{"of": view, "at": depth, "under": prefix, "by": by} for depth, prefix in prefixes]


def _described(query: Select[Any]) -> Select[Any]:
    """The rows are chosen first, so that only those are joined."""
    chosen = query.subquery()
    columns = (entries.c.id, players.c.name, entries.c.result, entries.c.entered_at, chosen.c.cost)
    joined = chosen.join(entries, entries.c.id == chosen.c.entry).join(players)
    return select(*columns).select_from(joined).order_by(chosen.c.cost, chosen.c.entry)
