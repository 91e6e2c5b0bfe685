"""Entering a checked game, and removing it again."""

import math
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, select

from ...play.boards.board import PERIODS, DailyBoard, Leaderboard
from ..database import lock
from . import ranking, seeds
from .check import CheckedGame
from .players import LOCK, Player, holder_of
from .refusal import RejectedError
from .tables import entries, players

DAILY_OPEN_SECONDS = 8 * 24 * 3600  # its day, and a week for results that could not be sent
CLOCK_ERROR = 0.01  # by which a device's clock may run fast


def enter(
    connection: Connection, time: float, secret: str, board: Leaderboard, game: CheckedGame
) -> dict[str, Any]:
    """Sending a game again changes nothing, so a sender who heard no answer may."""
    lock(connection, LOCK)
    player = holder_of(connection, secret)
    entry = connection.execute(select(entries).filter_by(mark=game.mark)).first()
    if entry and entry.player != player.id:
        raise RejectedError("copied")
    if entry and (entry.board, entry.replay) == (board.key, game.replay):
        return _receipt(connection, player, board, game, entry.entered_at)
    if entry:
        raise RejectedError("used")
    _require_original(connection, player, game)
    ended = max(player.played_until, _first_moment(player, board, game, time))
    ended += game.seconds * (1 - CLOCK_ERROR)
    if ended > time:
        raise RejectedError("too-soon", math.ceil(ended - time))
    cost = game.result if board.counts_steps else ranking.HIGHEST_COST - game.result
    best = ranking.best_of(connection, ranking.view_of(board.key, "today", time), player.id)
    if best is None or cost < best.cost:
        row = {"player": player.id, "board": board.key, "cost": cost, "entered_at": time}
        row |= {name: getattr(game, name) for name in ("result", "mark", "route", "replay")}
        _offer(connection, connection.execute(entries.insert().returning(entries), row).one())
        connection.execute(players.update().filter_by(id=player.id), {"played_until": ended})
    return _receipt(connection, player, board, game, time)


def replay_of(connection: Connection, entry: int) -> str:
    replay: str | None = connection.scalar(select(entries.c.replay).filter_by(id=entry))
    if replay is None:
        raise RejectedError("no-entry")
    return replay


def remove(connection: Connection, entry: int, owner: int | None = None) -> None:
    """Its player's next best takes its place. With an owner, only if it is theirs."""
    lock(connection, LOCK)
    removed = connection.execute(select(entries).filter_by(id=entry)).first()
    if removed is None or owner not in (None, removed.player):
        raise RejectedError("no-entry")
    ranking.withdraw(connection, removed.player, entry)
    connection.execute(entries.delete().filter_by(id=entry))
    others = select(entries).filter_by(player=removed.player, board=removed.board)
    unfilled = set(_views_of(removed))
    for other in connection.execute(others.order_by(entries.c.cost, entries.c.id)).all():
        for view in unfilled.intersection(_views_of(other)):
            ranking.offer(connection, view, other.player, other.cost, other.id)
            unfilled.remove(view)


def _require_original(connection: Connection, player: Player, game: CheckedGame) -> None:
    """Two players may find one short route, but then each one's page has marked its game."""
    others = select(entries.c.id).where(
        entries.c.route == game.route, entries.c.player != player.id
    )
    if (game.has_own_route or not game.is_marked) and connection.scalar(others.limit(1)):
        raise RejectedError("copied")


def _first_moment(player: Player, board: Leaderboard, game: CheckedGame, time: float) -> float:
    """At which the game can have begun."""
    if isinstance(board, DailyBoard):
        opened = datetime.fromisoformat(board.name).replace(tzinfo=UTC).timestamp()
        if time > opened + DAILY_OPEN_SECONDS:
            raise RejectedError("closed")
        return opened
    issued = 0 if board.has_one_seed else seeds.issued_at(player.seed_key, game.seed)
    if issued is None:
        raise RejectedError("not-issued")
    return issued


def _views_of(entry: Row[Any]) -> list[str]:
    return [ranking.view_of(entry.board, period, entry.entered_at) for period in PERIODS]


def _offer(connection: Connection, entry: Row[Any]) -> None:
    for view in _views_of(entry):
        ranking.offer(connection, view, entry.player, entry.cost, entry.id)


def _receipt(
    connection: Connection, player: Player, board: Leaderboard, game: CheckedGame, time: float
) -> dict[str, Any]:
    ranks = {}
    for period in PERIODS:
        view = ranking.view_of(board.key, period, time)
        if best := ranking.best_of(connection, view, player.id):
            rank = ranking.rank_of(connection, view, best.cost)
            ranks[period] = [rank, ranking.count_players(connection, view)]
    return {"result": game.result, "ranks": ranks}
