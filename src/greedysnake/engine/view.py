"""A game as one player knows it: without its luck, and without what a twist hides."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .body import Body
from .clone import clone
from .direction import RIGHT
from .random import Random
from .start import Start
from .tick_log import TickLog
from .twist import Twist

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .board import Board
    from .direction import Cell
    from .game import Game
    from .snake import Snake


def hides_anything(game: Game) -> bool:
    """Whether players may see less than the whole board. At the end they see it all."""
    for twist in game.twists:
        if type(twist).hides is not Twist.hides:
            return not game.over
    return False


def seen_by(game: Game, snake: Snake) -> Game:
    """The game with only the board, snakes and food that a player sees, and its own whole body.

    This is quick, but only for reading: all else is shared with the real game.
    """
    if not hides_anything(game):
        return game
    sight = Sight(game, snake)
    seen = clone(game)
    seen.viewer = snake.seat
    seen.food = [food for food in game.food if sight.shows(food.cell)]
    seen.snakes = [
        other if other.seat == snake.seat else _part_seen(other, sight, game.board)
        for other in game.snakes
    ]
    seen.living = [other for other in seen.snakes if other.alive and other.body.length]
    seen.unseen = game.unseen + len(game.living) - len(seen.living)
    others = [other for other in seen.living if other.seat != snake.seat]
    seen.board = board = game.board.with_only(snake.seat, [other.seat for other in others])
    for other in others:
        for cell in other.body:
            board.cover(other.seat, cell)
    for cell in sight.walls():
        board.copy_wall(game.board, cell)
    return seen


def view(game: Game, seat: int | None) -> Game:
    """A game of its own, with made-up luck. With a seat, it holds only what that player knows."""
    seen = game if seat is None else seen_by(game, game.snakes[seat])
    twin = seen.copy()
    twin.seed = 0
    twin._random = Random(game.tick)
    twin.rules = game.rules.copy()
    start = game.start
    twin.start = Start(
        twin.rules,
        twin.seed,
        [(body[:], direction, score) for body, direction, score in start.snakes],
        None if start.food is None else start.food[:],
        start.rule_fields,
    )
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

    def shows(self, cell: Cell) -> bool:
        near = cell[0] in self._columns and cell[1] in self._rows
        return near and self._game.is_seen_by(self._snake, cell)

    def among(self, cells: Iterable[Cell]) -> list[Cell]:
        columns, rows = self._columns, self._rows
        return [
            cell for cell in cells if cell[0] in columns and cell[1] in rows and self.shows(cell)
        ]

    def cells(self) -> list[Cell]:
        return self.among([(x, y) for y in self._rows for x in self._columns])

    def walls(self) -> list[Cell]:
        walls, width = self._game.board.walls, self._game.board.width
        return self.among(
            [(x, y) for y in self._rows for x in self._columns if walls[y * width + x]]
        )


def _within(middle: int, reach: int, count: int, wrap: bool) -> set[int]:
    """The rows, or the columns, that are near one of them."""
    lines = range(middle - min(reach, count), middle + min(reach, count) + 1)
    return {line % count for line in lines if wrap or 0 <= line < count}


def _part_seen(snake: Snake, sight: Sight, board: Board) -> Snake:
    """Another's snake, cut down to the cells in sight. The foremost of them passes for its head."""
    part = clone(snake)
    cells = sight.among(snake.body)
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
    start.food = start.food and [item for item in start.food if twin.food_at(item[0])]
    for other in twin.snakes:
        if other.seat != seat:
            start.snakes[other.seat] = ([], RIGHT, 0)
            twin.turns[other.seat] = TickLog()
    for twist in twin.twists:
        twist.conceal(game, game.snakes[seat])
