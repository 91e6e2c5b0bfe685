"""A game as one player knows it: without its luck, and without what a twist hides."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .body import Body
from .clone import clone
from .direction import RIGHT
from .random import Random
from .state import StateCopier, copies
from .tick_log import TickLog
from .twist import Twist

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypeVar

    from .board import Board
    from .direction import Cell
    from .game import Game
    from .snake import Snake
    from .thing import Thing

    T = TypeVar("T", bound=Thing)


def hides_anything(game: Game) -> bool:
    """Whether players may see less than the whole board. At the end they see it all."""
    for twist in game.twists:
        if type(twist).hides is not Twist.hides:
            return not game.over
    return False


def seen_by(game: Game, snake: Snake) -> Game:
    """The game with only the board, things and `living` snakes that a player sees.

    Its own body stays whole. This is quick, but only for reading: all else is the real game's.
    """
    if not hides_anything(game):
        return game
    sight = Sight(game, snake)
    seen = clone(game)
    seen.viewer = snake.seat
    seen.food, seen.pieces = sight.things(game.food), sight.things(game.pieces)
    parts = [(other, sight.among(other.body)) for other in game.living if other.seat != snake.seat]
    others = [_part_seen(other, cells, game.board) for other, cells in parts if cells]
    seen.living = sorted(others + ([snake] if snake.alive else []), key=lambda one: one.seat)
    seen.unseen = game.unseen + len(parts) - len(others)
    seen.board = board = game.board.with_only(seen.living)
    for cell in sight.walls():
        board.copy_wall(game.board, cell)
    return seen


def view(game: Game, seat: int | None) -> Game:
    """A game of its own, with made-up luck. With a seat, it holds only what that player knows."""
    seen = game if seat is None else seen_by(game, game.snakes[seat])
    if seat is not None and seen is not game:
        sight = Sight(game, game.snakes[seat])
        seen.snakes = [
            other if other.seat == seat else _part_seen(other, sight.among(other.body), game.board)
            for other in game.snakes
        ]
    twin = seen.copy()
    twin.seed = 0
    twin._random = Random(game.tick)
    twin.rules = game.rules.copy()
    twin.start = start = clone(game.start)
    start.rules, start.seed, start.packed = twin.rules, twin.seed, b""
    start.snakes = [(body[:], direction, score) for body, direction, score in start.snakes]
    start.pieces = copies(start.pieces)
    StateCopier([], []).separate([start], but=("rules", "terms", "snakes", "pieces"))
    for snake in twin.snakes:
        if snake.stride:
            snake.stride = snake.stride.copy()
    if seat is not None and seen is not game:
        _conceal_the_rest(twin, game, seat)
    return twin


class Sight:
    """Which cells a player sees. Twists are asked only about those within their `sight`."""

    def __init__(self, game: Game, snake: Snake) -> None:
        self._game = game
        self._snake = snake
        board, (x, y) = game.board, snake.head
        reach = min([twist.sight(game, snake) for twist in game.twists])
        self._columns = _within(x, reach, board.width, board.wrap)
        self._rows = _within(y, reach, board.height, board.wrap)

    def among(self, cells: Iterable[Cell]) -> list[Cell]:
        columns, rows = self._columns, self._rows
        near = [cell for cell in cells if cell[0] in columns and cell[1] in rows]
        return [cell for cell in near if self._shows(cell)]

    def cells(self) -> list[Cell]:
        return self.among([(x, y) for y in self._rows for x in self._columns])

    def things(self, things: list[T]) -> list[T]:
        columns, rows = self._columns, self._rows
        near = [thing for thing in things if thing.cell[0] in columns and thing.cell[1] in rows]
        return [thing for thing in near if self._shows(thing.cell)]

    def walls(self) -> list[Cell]:
        walls, width = self._game.board.walls, self._game.board.width
        rows = [y for y in self._rows if any(walls[y * width : (y + 1) * width])]
        return self.among([(x, y) for y in rows for x in self._columns if walls[y * width + x]])

    def _shows(self, cell: Cell) -> bool:
        for twist in self._game.twists:  # noqa: SIM110  (a generator is slower)
            if twist.hides(self._game, self._snake, cell):
                return False
        return True


def _within(middle: int, reach: int, count: int, wrap: bool) -> set[int]:
    """The rows, or the columns, that are near one of them."""
    lines = range(middle - min(reach, count), middle + min(reach, count) + 1)
    return {line % count for line in lines if wrap or 0 <= line < count}


def _part_seen(snake: Snake, cells: list[Cell], board: Board) -> Snake:
    """Another's snake, cut down to the cells in sight. The foremost of them passes for its head."""
    part = clone(snake)
    part.body = Body(cells)
    part.stride = None
    if part.head != snake.head:
        part.direction = (len(cells) > 1 and board.direction_between(cells[1], cells[0])) or RIGHT
        part.death, part.killer = snake.death and "unseen", None
    return part


def _conceal_the_rest(twin: Game, game: Game, seat: int) -> None:
    """The rules, the game's history and the twists would each give away what is hidden."""
    walls = [cell for cell in game.rules.walls if twin.board.is_wall(cell)]
    start = twin.start
    if len(walls) < len(game.rules.walls):
        twin.rules = start.rules = game.rules.replace(walls=walls)
    placed = start.food or []
    start.growth = [growth for item, growth in zip(placed, start.growth) if twin.food_at(item[0])]
    start.food = start.food and [item for item in placed if twin.food_at(item[0])]
    start.pieces = [piece for piece in start.pieces if twin.pieces_at(piece.cell)]
    for other in twin.snakes:
        if other.seat != seat:
            start.snakes[other.seat] = ([], RIGHT, 0)
            twin.turns[other.seat] = TickLog()
    for twist in twin.twists:
        twist.conceal(game, game.snakes[seat])
