"""The bot itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DIRECTIONS
from .lanes import lanes_under

if TYPE_CHECKING:
    from ...engine.direction import Cell, Direction
    from ...engine.game import Game
    from ...engine.snake import Snake


class Autopilot:
    """Fills any wall-free board. `route` is the cells that it plans to pass, nearest first."""

    def __init__(self) -> None:
        self.route: list[Cell] = []
        self._exits: list[list[int]] = []
        self._twins: list[int] = []
        self._entered: list[int] = []
        self._expected: tuple[int, Cell] | None = None
        self._hunger = 0
        self._length = 0

    def move(self, game: Game, snake: Snake) -> Direction:
        board, width = game.board, game.board.width
        if self._expected != (game.tick, snake.head):
            self.route = []
            behind = board.next_cell(snake.head, snake.direction.opposite)
            lanes = lanes_under(board, list(snake.body), behind)
            if not lanes or game.rules.walls or len(game.living) > 1:
                for way in DIRECTIONS:
                    cell = board.next_cell(snake.head, way)
                    if way is not snake.direction.opposite and board.is_free(cell):
                        return way
                return snake.direction
            self._exits, self._twins = lanes.table(), lanes.twins()
            self._entered = [-len(board.load)] * len(board.load)
            for age, (x, y) in enumerate(snake.body):
                self._entered[y * width + x] = game.tick - age
        self._hunger = self._hunger + 1 if len(snake.body) == self._length else 0
        self._length = len(snake.body)
        if not self.route:
            self.route = [(at % width, at // width) for at in self._plan(game, snake)]
        x, y = self.route.pop(0)
        self._entered[y * width + x] = game.tick + 1
        self._expected = (game.tick + 1, (x, y))
        return board.direction_between(snake.head, (x, y)) or snake.direction

    def _plan(self, game: Game, snake: Snake) -> list[int]:
        width, entered, twins = game.board.width, self._entered, self._twins
        head = snake.head[1] * width + snake.head[0]
        food = [item.cell[1] * width + item.cell[0] for item in game.food]
        limit = game.tick - self._length
        came = {head: head}
        front = [head] if self._hunger < 2 * len(entered) else []
        while front:
            limit += 1
            reached = []
            for cell in front:
                for onward in self._exits[cell]:
                    if onward in came or entered[onward] > limit:
                        continue
                    if onward in twins and max(entered[twin] for twin in twins) >= limit:
                        continue
                    came[onward] = cell
                    reached.append(onward)
                    if onward in food:
                        route = [onward]
                        while came[route[-1]] != head:
                            route.append(came[route[-1]])
                        return route[::-1]
            front = reached
        exits = self._exits[head]
        if exits[0] in twins and exits[-1] in twins and self._length < len(entered) - 1:
            for twin in exits:
                if game.board.load[twin]:
                    return [twin]
        ages = [max(entered[t] for t in twins) if at in twins else entered[at] for at in exits]
        if ages[0] == ages[-1]:
            return [min(exits, key=lambda cell: entered[cell])]
        return [exits[ages.index(min(ages))]]
