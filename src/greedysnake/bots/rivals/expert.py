"""The opponent that searches ahead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..ground import keeps_its_tail
from .hard import HEAD_ON, Hard
from .lookahead import Lookahead
from .window import Window

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from .position import Position

_WORK = 500  # for a move in a duel. More snakes share it, so that a step costs no more.
_MOST_SNAKES = 4
_SAFE_LEAD = 8  # in length. Any more would only get in its own way.


class Expert(Hard):
    """Tries its moves against the nearest foe's answers. Where it cannot, it plays as `Hard`."""

    def choose(self, position: Position, cells: list[Cell]) -> Cell:
        return self._search(position, cells) or super().choose(position, cells)

    def _lead_wanted(self, position: Position) -> int:
        """A twist may make length, or a meal, a danger that the search cannot see."""
        return 1 if position.is_twisted else _SAFE_LEAD

    def _search(self, position: Position, cells: list[Cell]) -> Cell | None:
        if position.snakes_alive > _MOST_SNAKES or _has_unknown_rules(position):
            return None
        window = Window(position.board, position.head)
        foes = [other for _, _, other in position.others if window.bit(other.head)]
        if not (foes and all(window.bit(cell) for cell in cells)):  # a warp may lead far away
            return None
        rated = [
            (appeal - HEAD_ON * position.risks_head_on(cell), cell)
            for appeal, cell in self._by_appeal(position, cells, self._goal(position, foes))
        ]
        lead = position.length - position.length_of(foes[0])
        is_hungry = lead < self._lead_wanted(position)
        work = _WORK // (position.snakes_alive - 1)
        return Lookahead(position, window, foes, work, is_hungry=is_hungry).best(rated)


def _has_unknown_rules(position: Position) -> bool:
    """Whether a twist sets the goals, warns of a cell nearby, or may be holding tails still."""
    if not position.is_twisted:
        return False
    snakes = [position.snake] + [other for _, _, other in position.others]
    may_hold = not position.snake.stride or any(keeps_its_tail(snake) for snake in snakes)
    return may_hold or position.goals_come_first or position.is_warned
