"""The neighbour table, with marks for searching. A spot is a cell's index in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.neighbours import Neighbours

if TYPE_CHECKING:
    from ...engine.board import Board
    from ...engine.direction import Cell


class SearchGrid(Neighbours):
    def __init__(self, board: Board) -> None:
        super().__init__(board.width, board.height, board.wrap)
        self.marks = [0] * len(self.edges)
        self._last_mark = 0

    def fits(self, board: Board) -> bool:
        return (self.width, self.height, self.wrap) == (board.width, board.height, board.wrap)

    def distance(self, one: Cell, other: Cell) -> int:
        """The steps between two cells of an empty board."""
        across = abs(one[0] - other[0])
        down = abs(one[1] - other[1])
        if self.wrap:
            return min(across, self.width - across) + min(down, self.height - down)
        return across + down

    def distances_to(self, one: Cell, others: list[Cell]) -> list[int]:
        """Without a call for each, since a field has hundreds."""
        x, y = one
        if not self.wrap:
            return [abs(a - x) + abs(b - y) for a, b in others]
        width, height = self.width, self.height
        half_w, half_h = width // 2, height // 2
        x, y = x - half_w, y - half_h
        return [abs((a - x) % width - half_w) + abs((b - y) % height - half_h) for a, b in others]

    def new_mark(self) -> int:
        """A number above all in `marks`, so that a search need not clear them first."""
        self._last_mark += 1
        return self._last_mark
