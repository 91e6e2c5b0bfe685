"""The cells that drain health under Battlesnake's rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .neighbours import Neighbours

if TYPE_CHECKING:
    from .board import Board
    from .direction import Cell


class Hazards:
    """A value, which copies of a game share. A cell may be given several times."""

    def __init__(self, board: Board, spots: list[int]) -> None:
        """A spot is y * width + x."""
        self._width, self._height, self._wrap = board.width, board.height, board.wrap
        self.cells = [(spot % board.width, spot // board.width) for spot in spots]
        self._layers = [0] * len(board.load)
        for spot in spots:
            self._layers[spot] += 1
        self._steps: list[int] = []

    def layers(self, cell: Cell) -> int:
        """How many lie on a cell."""
        x, y = cell
        is_inside = 0 <= x < self._width and 0 <= y < self._height
        return self._layers[y * self._width + x] if is_inside else 0

    def steps_out(self, cell: Cell) -> int:
        """From a cell to the nearest one that is clear. It is 0 if there is none."""
        if not self.layers(cell):
            return 0
        if not self._steps:
            clear = [spot for spot, layers in enumerate(self._layers) if not layers]
            neighbours = Neighbours(self._width, self._height, self._wrap)
            self._steps = neighbours.distances(clear, bytearray(len(self._layers)))
        return max(0, self._steps[cell[1] * self._width + cell[0]])

    def ways_out(self, cell: Cell, board: Board) -> list[Cell]:
        """The clear cells near a cell."""
        (x, y), reach = cell, self.steps_out(cell) + 1
        near = range(-reach, reach + 1)
        cells = [((x + dx) % self._width, (y + dy) % self._height) for dx in near for dy in near]
        return [other for other in cells if not self.layers(other) and board.is_free(other)]
