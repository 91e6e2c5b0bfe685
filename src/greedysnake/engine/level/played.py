"""The level that a replay is of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..drawing import HEADS
from ..setup import USUAL_LENGTH
from .errors import LevelError
from .grid import FLOOR, FOOD, WALL
from .level import Level

if TYPE_CHECKING:
    from ..piece import Piece
    from ..replay import Replay
    from ..start import Start


def level_of(replay: Replay) -> Level | None:
    """None if there is none, or if the replay does not start as the level that it names does.

    A replay that names none may still show one, without its name or speed: a solo game whose
    placed apples are not restocked.
    """
    start, named = replay.start, replay.fields.get("level")
    try:
        level = _rebuilt(start) if named is None else Level.from_link(named)
    except LevelError:
        return None
    if level is None:
        return None
    fits = _is_solo_on(level, start) if len(start.snakes) == 1 else _is_round_on(level, start)
    has_its_pieces = _facts(start.pieces) == _facts(level.pieces_for(len(start.snakes)))
    return level if fits and has_its_pieces and not (start.owed or start.growth) else None


def _facts(pieces: list[Piece]) -> list[object]:
    return [(type(piece), piece.__dict__) for piece in pieces]


def _rebuilt(start: Start) -> Level | None:
    rules = start.rules
    if len(start.snakes) > 1 or rules.apples or not start.food:
        return None
    rows = [[FLOOR] * rules.width for _ in range(rules.height)]
    for symbol, cells in ((WALL, rules.walls), (FOOD, [cell for cell, _ in start.food])):
        for x, y in cells:
            rows[y][x] = symbol
    body, way, _ = start.snakes[0]
    rows[body[0][1]][body[0][0]] = HEADS[way.name]
    # A short snake with floor behind it lay against another start, which faced who knows where.
    x, y = body[-1][0] - way.dx, body[-1][1] - way.dy
    on_board = 0 <= x < rules.width and 0 <= y < rules.height
    if len(body) < USUAL_LENGTH and on_board and rows[y][x] == FLOOR:
        rows[y][x] = HEADS[way.opposite.name]
    return Level(["".join(row) for row in rows], wrap=rules.wrap, twists=rules.twists)


def _is_solo_on(level: Level, start: Start) -> bool:
    own = level.new_game(start.seed).start
    return (own.rules, own.snakes, own.food) == (start.rules, start.snakes, start.food)


def _is_round_on(level: Level, start: Start) -> bool:
    """A match chooses its own bite, number of apples and lengths, and may add twists."""
    seats, rules = len(start.snakes), start.rules
    own = level.rules_for(seats)
    heads = [(body[0], way) for body, way, score in start.snakes if not score]
    kinds = [twist.food_class for twist in rules.twist_classes if twist.food_class]
    points = kinds[0].points if kinds else 1
    return (
        rules == own.replace(bite=rules.bite, apples=rules.apples, twists=own.twists + rules.twists)
        and len(heads) == seats
        and all(head in heads for head in level.starts[:seats])
        and (start.food or []) == [(cell, points) for cell in level.food_for(seats)]
    )
