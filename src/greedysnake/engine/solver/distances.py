"""How far a head is from its goals, round the level's walls and through its warps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..direction import DIRECTIONS
from ..neighbours import Neighbours

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..direction import Cell
    from ..game import Game

_FAR = 1 << 20
_MOST_KEPT_CELLS = 500_000


class GoalDistances:
    """Only a guide: it knows nothing of bodies, or of pieces that block."""

    def __init__(self, game: Game) -> None:
        board = game.board
        self._walls = board.lasting_walls
        self._grid = grid = Neighbours(board.width, board.height, board.wrap)
        self._maps: dict[str, list[int]] = {}
        self._jumps: dict[int, list[int]] = {}  # the cells that lead to each from afar
        for piece in game.pieces:
            for way in DIRECTIONS:
                origin, end = board.next_cell(piece.cell, way.opposite), piece.leads_to(game, way)
                if end != piece.cell and board.contains(origin) and board.contains(end):
                    self._jumps.setdefault(grid.index(end), []).append(grid.index(origin))

    def measure(self, goals: list[Cell]) -> Iterator[int]:
        """Comes before `steps`. It yields the count of cells in each ring that it measures."""
        if repr(goals) in self._maps:
            return
        if len(self._maps) * len(self._walls) > _MOST_KEPT_CELLS:
            self._maps.clear()
        steps = self._maps[repr(goals)] = [_FAR] * len(self._walls)
        ring, taken = [self._grid.index(cell) for cell in goals], 0
        while ring:
            inner, ring = ring, []
            for index in inner:
                if steps[index] == _FAR and not self._walls[index]:
                    steps[index] = taken
                    ring += self._grid.around(index) + self._jumps.get(index, [])
            taken += 1
            yield len(inner)

    def steps(self, head: Cell, goals: list[Cell]) -> int:
        return self._maps[repr(goals)][self._grid.index(head)]
