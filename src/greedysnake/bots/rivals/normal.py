"""The careful opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rival import Rival
from .space import space_beyond

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from .position import Position

_SIGHT = 8
_SPACE_SEEN = 30
_SPARE_SPACE = 10


class Normal(Rival):
    """Makes straight for the nearest apple, but not into a pocket or a losing head-on."""

    def choose(self, position: Position, cells: list[Cell]) -> Cell:
        grid = position.grid
        enough = min(position.length + _SPARE_SPACE, _SPACE_SEEN)
        about_to_close = [
            spot
            for other in position.others_within(_SIGHT)
            for spot in grid.around(grid.index(other.head))
        ]
        best, most = cells[0], -1
        for _, cell in self._by_appeal(position, cells, position.nearest_goal()):
            space = space_beyond(position, grid.index(cell), enough, about_to_close)
            if position.risks_head_on(cell):
                space //= 2
            if space == enough:
                return cell
            if space > most:
                best, most = cell, space
        return best
