"""The line that a gliding snake's body follows."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...engine.board import Board
    from ...engine.direction import Cell
    from ...engine.snake import Snake

    Run = tuple[int, int, int, int, int, int]  # two places, the first one's x and y, and the way


class Spine:
    """The cells that a snake touches during one step, head first.

    A *place* counts cells back along it: 0 is the new head's cell, and 1.5 is half way between the
    next two. Where the snake crosses a wrapped edge, a place has a point on each side.
    """

    def __init__(self, snake: Snake, board: Board) -> None:
        self._board = board
        self.body = snake.body
        self._vacated: Cell | None = None
        stride = snake.stride
        self._head_moves = False
        if stride and not (stride.death or stride.sheds or stride.waits or stride.turned_round):
            self._head_moves = True
            self._vacated = stride.vacated
        self.last = self.body.length - (0 if self._vacated else 1)

    def cell(self, index: int) -> Cell:
        if self._vacated and index == self.last:
            return self._vacated
        cell: Cell = self.body[index]
        return cell

    def ends(self, fraction: float) -> tuple[float, float]:
        """The places of the head and of the tail's tip, part of the way through the step."""
        head = 1 - fraction if self._head_moves else 0
        return head, self.last - fraction if self._vacated else self.last

    def link(self, index: int) -> tuple[Cell, list[Cell]]:
        """The way from a cell to the next, and where that stretch starts on each side of a wrap."""
        x, y = self.cell(index)
        if index == self.last:
            return (0, 0), [(x, y)]
        next_x, next_y = self.cell(index + 1)
        dx, dy = next_x - x, next_y - y
        if abs(dx) + abs(dy) == 1:
            return (dx, dy), [(x, y)]
        way = self._board.direction_between((x, y), (next_x, next_y))
        dx, dy = (way.dx, way.dy) if way else (0, 0)  # no way at all: the snake has leapt
        return (dx, dy), [(x, y), (next_x - dx, next_y - dy)]

    def runs(self, first: int, last: int) -> list[Run]:
        """The straight stretches between two places. One across a wrap comes once for each side."""
        runs: list[Run] = []
        last_way = None
        for index in range(first, last):
            way, starts = self.link(index)
            if way == last_way and len(starts) == 1:
                runs[-1] = (runs[-1][0], index + 1) + runs[-1][2:]
            else:
                runs += [(index, index + 1) + start + way for start in starts]
            last_way = way
        return runs

    def points(self, place: float) -> list[tuple[float, float]]:
        (dx, dy), starts = self.link(int(place))
        part = place % 1
        return [(x + dx * part, y + dy * part) for x, y in starts]
