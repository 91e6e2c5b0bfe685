"""The bot itself, which keeps to the lanes whenever the position allows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .forager import Forager, worth_eating
from .lanes import Lanes, Network, lanes_under
from .navigator import Navigator
from .trail import Trail

if TYPE_CHECKING:
    from ...engine.direction import Cell, Direction
    from ...engine.game import Game
    from ...engine.snake import Snake


class Autopilot:
    """Fills any wall-free board, and plays as well as it can anywhere else.

    `route` is the cells that it plans to pass after the move that it last gave, nearest first.
    """

    def __init__(self) -> None:
        self._navigator: Navigator | None = None
        self._foraging_route: list[Cell] = []
        self._width = 0
        self._expected: tuple[object, ...] = ()
        self._length = 0
        self._hunger = 0

    @property
    def route(self) -> list[Cell]:
        if self._navigator is None:
            return self._foraging_route
        return [(cell % self._width, cell // self._width) for cell in self._navigator.route]

    def move(self, game: Game, snake: Snake) -> Direction:
        self._width = game.board.width
        self._hunger = self._hunger + 1 if len(snake.body) == self._length else 0
        self._length = len(snake.body)
        if not self._went_to_plan(game, snake):
            self._navigator = _new_navigator(game, snake)
        cell = self._navigate(game, snake) or self._forage(game, snake)
        way = game.board.direction_between(snake.head, cell) if cell else None
        self._expected = (game.tick + 1, cell, way, _setting(game))
        return way or snake.direction

    def _went_to_plan(self, game: Game, snake: Snake) -> bool:
        if self._navigator is None:
            return False
        trail, (x, y) = self._navigator.trail, snake.body.tail
        return (
            self._expected == (game.tick, snake.head, snake.direction, _setting(game))
            and trail.length == len(snake.body)
            and trail.tail == y * self._width + x
        )

    def _navigate(self, game: Game, snake: Snake) -> Cell | None:
        if self._navigator is None:
            return None
        width = self._width
        index = self._navigator.advance([y * width + x for x, y in worth_eating(game, snake)])
        cell = (index % width, index // width)
        if game.board.load[index] > (cell == snake.body.tail):  # something has been put in the way
            self._navigator = None
            return None
        return cell

    def _forage(self, game: Game, snake: Snake) -> Cell | None:
        restless = self._hunger > 2 * len(game.board.load)
        # Keeping to one layout for a body's length brings the whole snake on to its lanes.
        merging = _is_open(game) and not restless
        preferred = Lanes(game.board, 0).exits(snake.head) if merging else []
        route = Forager(game, snake).route(preferred, restless)
        self._foraging_route = route[1:]
        return route[0] if route else None


def _setting(game: Game) -> tuple[object, ...]:
    board = game.board
    return (board.width, board.height, board.wrap, board.open_cells, len(game.living))


def _is_open(game: Game) -> bool:
    return len(game.living) == 1 and game.board.open_cells == len(game.board.load)


def _new_navigator(game: Game, snake: Snake) -> Navigator | None:
    """A navigator, if the snake is alone on an open board and lies along some lanes."""
    if not _is_open(game) or not snake.alive:
        return None
    board, body = game.board, list(snake.body)
    lanes = lanes_under(board, body, board.next_cell(snake.head, snake.direction.opposite))
    if lanes is None:
        return None
    cells = [y * board.width + x for x, y in reversed(body)]
    if len(board.load) - board.load.count(0) != len(cells):  # it crosses itself, or is not alone
        return None
    if sum(twin in cells for twin in lanes.twins()) > 1:
        return None
    return Navigator(Network(lanes), Trail(board.width, board.height, cells))
