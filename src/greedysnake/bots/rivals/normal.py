"""The careful opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rival import Rival
from .room import room

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from .view import View

_SIGHT = 8
_ROOM_SEEN = 30
_SPARE_ROOM = 10


class Normal(Rival):
    """Makes straight for the nearest apple, but not into a pocket or a losing head-on."""

    def choose(self, view: View, cells: list[Cell]) -> Cell:
        grid = view.grid
        enough = min(view.length + _SPARE_ROOM, _ROOM_SEEN)
        about_to_close = [
            spot
            for other in view.others_within(_SIGHT)
            for spot in grid.around(grid.spot(other.head))
        ]
        best, most = cells[0], -1
        for _, cell in self._by_appeal(view, cells, view.nearest_apple()):
            space = room(view, grid.spot(cell), enough, about_to_close)
            if view.risks_head_on(cell):
                space //= 2
            if space == enough:
                return cell
            if space > most:
                best, most = cell, space
        return best
