"""The opponent that searches ahead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .hard import HEAD_ON, Hard
from .lookahead import SAFE_LEAD, Lookahead
from .window import Window

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from .position import Position

_WORK = 500  # for a move in a duel. More snakes share it, so that a step costs no more.
_MOST_SNAKES = 4


class Expert(Hard):
    """Tries its moves against the nearest foe's answers. With no foe near, it plays as `Hard`."""

    lead_wanted = SAFE_LEAD

    def choose(self, position: Position, cells: list[Cell]) -> Cell:
        return self._search(position, cells) or super().choose(position, cells)

    def _search(self, position: Position, cells: list[Cell]) -> Cell | None:
        if position.goals_come_first or position.snakes_alive > _MOST_SNAKES:
            return None
        window = Window(position.board, position.head)
        foes = [other for _, _, other in position.others if window.bit(other.head)]
        if not (foes and all(window.bit(cell) for cell in cells)):  # a warp may lead far away
            return None
        rated = [
            (appeal - HEAD_ON * position.risks_head_on(cell), cell)
            for appeal, cell in self._by_appeal(position, cells, self._goal(position, foes))
        ]
        return Lookahead(position, window, foes, _WORK // (position.snakes_alive - 1)).best(rated)
