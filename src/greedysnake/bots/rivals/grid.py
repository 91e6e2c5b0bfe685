"""A board's shape, with cells as numbers so that a search makes no tuples."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...engine.board import Board
    from ...engine.direction import Cell


class Grid:
    """The neighbours of spot `y * width + x` are at the offsets `steps[edges[spot]]`."""

    def __init__(self, board: Board) -> None:
        self.width = width = board.width
        self.height = height = board.height
        self.wrap = board.wrap
        # Nine kinds of cell, by the edges that they touch, spare a table of every neighbour.
        top, middle, bottom = (
            bytes([kind]) + bytes([kind + 1]) * (width - 2) + bytes([kind + 2])
            for kind in (0, 3, 6)
        )
        self.edges = top + middle * (height - 2) + bottom
        self.steps = [
            vertical + horizontal
            for vertical in self._steps_along(width, height)
            for horizontal in self._steps_along(1, width)
        ]
        self.marks = [0] * (width * height)
        self._last_mark = 0

    def fits(self, board: Board) -> bool:
        return (self.width, self.height, self.wrap) == (board.width, board.height, board.wrap)

    def spot(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def around(self, spot: int) -> list[int]:
        return [spot + step for step in self.steps[self.edges[spot]]]

    def distance(self, one: Cell, other: Cell) -> int:
        """The steps between two cells of an empty board."""
        across = abs(one[0] - other[0])
        down = abs(one[1] - other[1])
        if self.wrap:
            return min(across, self.width - across) + min(down, self.height - down)
        return across + down

    def new_mark(self) -> int:
        """A number above all in `marks`, so that a search need not clear them first."""
        self._last_mark += 1
        return self._last_mark

    def _steps_along(self, stride: int, count: int) -> list[tuple[int, ...]]:
        """The offsets on one axis from its first cell, a middle cell and its last cell."""
        span = stride * (count - 1)
        if self.wrap:
            return [(span, stride), (-stride, stride), (-stride, -span)]
        return [(stride,), (-stride, stride), (-stride,)]
