"""The careful opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rival import Rival
from .room import room

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from .view import View

_ROOM_SEEN = 30


class Normal(Rival):
    """Makes straight for the nearest apple, but not into a pocket or a losing head-on."""

    def choose(self, view: View, cells: list[Cell]) -> Cell:
        enough = min(view.length + 2, _ROOM_SEEN)
        best, most = cells[0], -1
        for _, cell in self._by_appeal(view, cells, view.nearest_apple()):
            space = room(view, view.grid.spot(cell), enough)
            if view.risks_head_on(cell):
                space //= 2
            if space == enough:
                return cell
            if space > most:
                best, most = cell, space
        return best
