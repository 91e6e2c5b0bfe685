"""The beginner's opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rival import Rival
from .space import space_beyond

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from .position import Position

_AIMLESS_ODDS = 2  # one move in this many ignores the food
_LAPSE_ODDS = 3  # and one head-on in this many goes unnoticed
_SPACE_SEEN = 4


class Easy(Rival):
    """Ambles to the nearest apple. It sees a dead end only when that is a few cells deep."""

    def choose(self, position: Position, cells: list[Cell]) -> Cell:
        goal = position.nearest_goal() if self._random.below(_AIMLESS_ODDS) else None
        rated = self._by_appeal(position, cells, goal)
        for _, cell in rated:
            if position.risks_head_on(cell) and self._random.below(_LAPSE_ODDS):
                continue
            if space_beyond(position, position.grid.index(cell), _SPACE_SEEN) == _SPACE_SEEN:
                return cell
        return rated[0][1]
