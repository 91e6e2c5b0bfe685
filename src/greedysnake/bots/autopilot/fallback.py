"""Play without a guarantee: among walls and rivals, or from a position that is off the lanes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DIRECTIONS
from ...engine.neighbours import Neighbours

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from ...engine.game import Game
    from ...engine.snake import Snake

MOST_CELLS = 600  # that one flood looks at
NEVER = 1 << 24
_INNER = 4  # the kind of cell that touches no edge


class FallbackPlanner:
    """Looks at a position afresh, and goes for the nearest food that leaves it room to live."""

    def __init__(self, game: Game, snake: Snake) -> None:
        board = self._board = game.board
        self._snake = snake
        table = Neighbours(board.width, board.height, board.wrap)
        self._index, self._edges = table.index, table.edges
        self._steps = _in_flood_order(table.steps, board.width)
        self._food = [self._index(cell) for cell in worth_eating(game)]
        self._opens = [NEVER if load else 0 for load in board.load]  # in so many steps
        self._contested: list[Cell] = []
        for other in game.living:
            remaining = len(other.body)
            delay = 0 if other is snake else 1  # a rival may eat, and keep its tail
            for x, y in other.body:
                index = y * board.width + x
                if self._opens[index] == NEVER:
                    self._opens[index] = remaining + delay
                remaining -= 1
            if other is not snake and len(other.body) >= len(snake.body):
                self._contested += [board.next_cell(other.head, way) for way in DIRECTIONS]

    def route(self, preferred: list[Cell], restless: bool) -> list[Cell]:
        """The way to go, or nothing if every move is fatal.

        Safety comes first, then a `preferred` cell, then food. A `restless` snake has gone hungry
        for so long that it accepts a tight spot.
        """
        snake, best, route = self._snake, None, []
        for way in (snake.direction, snake.direction.left, snake.direction.right):
            cell = self._board.next_cell(snake.head, way)
            if self._board.is_wall(cell) or self._opens[self._index(cell)] > 1:
                continue
            room, path = self._flood(self._index(cell))
            rank = (
                -room if not (restless and path) else -NEVER,
                cell in self._contested,
                cell not in preferred,
                len(path) or MOST_CELLS + self._distance_to_food(cell),
            )
            if best is None or rank < best:
                width = self._board.width
                best, route = rank, [(at % width, at // width) for at in path] or [cell]
        return route

    def _flood(self, start: int) -> tuple[int, list[int]]:
        """The room beyond a cell, NEVER if that is ample, and the way from it to food."""
        opens, food, offsets, edges = self._opens, self._food, self._steps, self._edges
        ample = min(len(self._snake.body) + 2, MOST_CELLS)
        came_from = {start: -1}
        front, meal, escapes = [start], -1, False
        steps = 0 if start in food else 1  # a meal holds the tail back for a step
        while front and len(came_from) < MOST_CELLS and not (escapes and meal >= 0):
            steps += 1
            reached = []
            for cell in front:
                if meal < 0 and cell in food:
                    meal = cell
                for offset in offsets[edges[cell]]:
                    onward = cell + offset
                    if opens[onward] <= steps and onward not in came_from:
                        came_from[onward] = cell
                        reached.append(onward)
                        escapes = escapes or opens[onward] > 0  # it can follow a tail from here
            front = reached
        path = []
        while meal >= 0:
            path.append(meal)
            meal = came_from[meal]
        path.reverse()
        return NEVER if escapes or len(came_from) >= ample else len(came_from), path

    def _distance_to_food(self, cell: Cell) -> int:
        width = self._board.width
        gaps = [abs(at % width - cell[0]) + abs(at // width - cell[1]) for at in self._food]
        return min(gaps) if gaps else 0


def worth_eating(game: Game) -> list[Cell]:
    return [food.cell for food in game.food if food.points >= 0]


def _in_flood_order(steps: list[tuple[int, ...]], width: int) -> list[list[int]]:
    """The order decides between equal routes: clockwise, or at an edge sideways first."""
    kinds = [
        [step for step in reversed(kind) if abs(step) < width]
        + [step for step in kind if abs(step) >= width]
        for kind in steps
    ]
    kinds[_INNER] = [-width, 1, width, -1]
    return kinds
