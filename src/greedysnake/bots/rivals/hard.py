"""The opponent that fights for space."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rival import STEP, Rival
from .room import Claim, room

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from ...engine.snake import Snake
    from .view import View

_SIGHT = 10
_MOST_FOES = 3
_CELLS_RACED = 80
_CRAMPED = 100 * STEP
_HEAD_ON = 150 * STEP
_TRAP = 30 * STEP
_LEAD = 2
_TERRITORY = 1


class Hard(Rival):
    """Races the snakes near it for every cell, to stay out of traps and to set them."""

    def choose(self, view: View, cells: list[Cell]) -> Cell:
        foes = view.others_within(_SIGHT)[:_MOST_FOES]
        rated = []
        for appeal, cell in self._by_appeal(view, cells, self._goal(view)):
            prospects = self._prospects(view, cell, foes)
            if not foes and prospects == 0:
                return cell
            rated.append((appeal + prospects, cell))
        return max(rated)[1]

    def _goal(self, view: View) -> Cell | None:
        """The nearest apple, or the middle of the board if another snake will be there first."""
        apple = view.nearest_apple()
        grid = view.grid
        if apple:
            mine = grid.distance(view.head, apple)
            for _, _, other in view.others:
                if grid.distance(other.head, apple) < mine + (len(other.body) >= view.length):
                    break
            else:
                return apple
        return (grid.width // 2, grid.height // 2)

    def _prospects(self, view: View, cell: Cell, foes: list[Snake]) -> int:
        grid = view.grid
        spot = grid.spot(cell)
        mine = Claim(view, [spot], passes=view.bite == "pass")
        grid.marks[spot] = mine.mark
        mine.size = 1
        theirs = Claim(view, [grid.spot(foe.head) for foe in foes])
        longest = all(view.length > len(foe.body) for foe in foes)
        first, second = (mine, theirs) if longest else (theirs, mine)
        theirs.grow(mine.mark)
        while (mine.front or theirs.front) and mine.size + theirs.size < _CELLS_RACED:
            first.grow(mine.mark)
            second.grow(mine.mark)
        rating = _TERRITORY * (mine.size - theirs.size) if foes else 0
        if foes and not theirs.front and theirs.size < len(foes[0].body):
            rating += _TRAP - 4 * theirs.size
        if view.risks_head_on(cell):
            rating -= _HEAD_ON
        if not mine.front and not mine.outlasts_tail_of(view.snake):
            rating -= _CRAMPED + STEP * (_CELLS_RACED - mine.size)
            rating -= 3 * STEP * (40 - room(view, spot, 40))
        return rating
