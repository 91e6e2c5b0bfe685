"""The opponent that fights for space."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rival import STEP, Rival
from .space import Territory

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from ...engine.snake import Snake
    from .position import Position

_SIGHT = 14
_MOST_FOES = 3
_NEAR_APPLE_STEPS = 3

_SPOTS_RACED = 120
_SPOTS_RACED_FROM_A_CORNER = 180
_CORNER_SPOTS = 30
_POCKET_SPOTS = 150
_SPARE_SPOTS = 10

_SPOT_WON = STEP // 5
_WAITING_FOR_TAIL = 5 * STEP
_FOES_TRAPPED = 30 * STEP
_CUT_OFF = 50 * STEP
_SHUT_IN = 200 * STEP
HEAD_ON = 250 * STEP


class Hard(Rival):
    """Races the snakes near it for every cell, to stay out of traps and to set them."""

    def choose(self, position: Position, cells: list[Cell]) -> Cell:
        foes = position.others_within(_SIGHT)[:_MOST_FOES] if position.can_kill else []
        goal = position.nearest_goal() if position.goals_come_first else None
        forages, goal = goal is not None, goal or self._goal(position, foes)
        rated = []
        for appeal, cell in self._by_appeal(position, cells, goal):
            spot = position.grid.index(cell)
            prospects = _race(position, spot, foes, forages) if foes else _pocket(position, spot)
            if not foes and prospects == 0:
                return cell
            if position.risks_head_on(cell):
                prospects -= HEAD_ON
            rated.append((appeal + prospects, cell))
        return max(rated)[1]

    def _lead_wanted(self, position: Position) -> int:
        """How much longer than its foe it wants to be before it hunts."""
        return 1

    def _goal(self, position: Position, foes: list[Snake]) -> Cell:
        """A shorter snake's head, an apple that it will reach first, or the middle of the board."""
        grid = position.grid
        racers = [other for _, _, other in position.others[:_MOST_FOES]]

        def is_mine(cell: Cell, steps: int) -> bool:
            for other in racers:
                theirs = grid.distance(other.head, cell)
                if theirs < steps or (
                    theirs == steps and position.length_of(other) >= position.length
                ):
                    return False
            return True

        apple = position.nearest_goal(is_mine)
        if apple and grid.distance(position.head, apple) <= _NEAR_APPLE_STEPS:
            return apple
        lead = position.length - position.length_of(racers[0]) if racers else 0
        if (foes and lead >= self._lead_wanted(position)) or (lead > 0 and not apple):
            return racers[0].head
        return apple or (grid.width // 2, grid.height // 2)


def _race(position: Position, spot: int, foes: list[Snake], forages: bool) -> int:
    """Rate a move by the spots that each side would then reach first, or only by the traps."""
    mine = Territory(position, [spot], passes=position.passes)
    theirs = Territory(position, [position.grid.index(foe.head) for foe in foes])
    wins_ties = all(position.length > position.length_of(foe) for foe in foes)
    first, second = (mine, theirs) if wins_ties else (theirs, mine)
    theirs.grow(mine.mark)  # they move while this snake steps onto the spot
    while (mine.front or theirs.front) and mine.size + theirs.size < _SPOTS_RACED:
        first.grow(mine.mark)
        second.grow(mine.mark)
    rating = 0 if forages else _SPOT_WON * (mine.size - theirs.size)
    if not theirs.front:
        rating += _FOES_TRAPPED * (_SPOTS_RACED - theirs.size) // _SPOTS_RACED
    # Foes in the open use up the count before a corridor has shown where it leads.
    least = min(position.length, _CORNER_SPOTS)
    while mine.front and mine.size < least and mine.size + theirs.size < _SPOTS_RACED_FROM_A_CORNER:
        first.grow(mine.mark)
        second.grow(mine.mark)
    if not mine.front and not mine.outlasts_tail():
        rating += _pocket(position, spot) - _CUT_OFF - STEP * max(0, _SPOTS_RACED - mine.size)
    return rating


def _pocket(position: Position, spot: int) -> int:
    """Rate a move as if no other snake moved: zero in the open, and lower the tighter it is."""
    pocket = Territory(position, [spot], passes=position.passes)
    enough = min(2 * position.length + _SPARE_SPOTS, _POCKET_SPOTS)
    while pocket.front and pocket.size < enough:
        pocket.grow(pocket.mark)
    if pocket.front:
        return 0
    if pocket.outlasts_tail():
        return -_WAITING_FOR_TAIL
    return _SHUT_IN * pocket.size // _POCKET_SPOTS - 2 * _SHUT_IN
