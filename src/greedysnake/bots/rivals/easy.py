"""The beginner's opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rival import Rival
from .room import room

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from .view import View

_DAYDREAM_ODDS = 2  # one move in this many ignores the food
_LAPSE_ODDS = 3  # and one head-on in this many goes unnoticed
_ROOM_SEEN = 4


class Easy(Rival):
    """Ambles to the nearest apple. It sees a dead end only when that is a few cells deep."""

    def choose(self, view: View, cells: list[Cell]) -> Cell:
        goal = view.nearest_apple() if self._random.below(_DAYDREAM_ODDS) else None
        rated = self._by_appeal(view, cells, goal)
        for _, cell in rated:
            if view.risks_head_on(cell) and self._random.below(_LAPSE_ODDS):
                continue
            if room(view, view.grid.spot(cell), _ROOM_SEEN) == _ROOM_SEEN:
                return cell
        return rated[0][1]
