"""A minimax search of the next few steps of one snake and its nearest foe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rival import STEP
from .window import count

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from ...engine.snake import Snake
    from .position import Position
    from .window import Window

_DEEPEST = 6
_RACE_STEPS = 10
_LONGEST_RACE = 30  # for a snake that has yet to find room
_WORK_OF_A_RACE = 4  # besides one for each of its steps
_ROOM_WANTED = 40
_TAIL_DELAY = 1  # a meal may yet hold a tail up

_CELL_WON = 5
_CELL_WON_WHEN_HUNGRY = 1
_MEAL = 60 * STEP
_STEP_TO_FOOD = 3 * STEP
_SHUT_IN = 60 * STEP
_CELL_LACKED = 15 * STEP
_CELL_DENIED = 5 * STEP
_DRAW = -30 * STEP
_WIN = 1000 * STEP
_UNBOUNDED = 10 * _WIN


class OutOfWorkError(Exception):
    """The search has done as much as it may."""


class Lookahead:
    """It plays no game. It knows only which cells are free, and when tails will free more.

    The foe is taken to see each move before it answers, so a rating is the worst that can happen.
    `me`, `foe`, `free` and `food` are a window's sets of cells, and `lead` is in length.
    """

    def __init__(
        self, position: Position, window: Window, foes: list[Snake], work: int, *, is_hungry: bool
    ) -> None:
        self._window = window
        self._work = work
        self._foe = window.bit(foes[0].head)
        self._bystanders = window.bits([other.head for other in foes[1:]])
        self._free = window.free(position.load)
        self._food = window.bits(position.goals) if is_hungry else 0
        self._lead = position.length - position.length_of(foes[0])
        self._cell_won = _CELL_WON_WHEN_HUNGRY if is_hungry else _CELL_WON
        self._my_need = min(position.length, _ROOM_WANTED)
        self._foes_need = min(position.length_of(foes[0]), _ROOM_WANTED)
        self._freed = [0] * (_DEEPEST + _LONGEST_RACE)  # by step
        load, width = position.board.load, position.board.width
        for snake in [position.snake] + foes:
            for step, cell in enumerate(position.tail_cells(snake, len(self._freed))):
                if load[cell[1] * width + cell[0]] == 1:  # or something else would stay there
                    self._freed[step] |= window.bit(cell)
        self._depth = 0

    def best(self, rated: list[tuple[int, Cell]]) -> Cell | None:
        """The cell whose rating and future add up to most. None if the work ran out too soon."""
        best, allowed = None, self._work
        try:
            # A step deeper takes several times the work, and is no use half done.
            while self._depth < _DEEPEST and 3 * self._work > 2 * allowed:
                self._depth += 1
                best = self._first_move(rated)
                # With the likely best first, the others are ruled out sooner.
                rated = [r for r in rated if r[1] == best] + [r for r in rated if r[1] != best]
        except OutOfWorkError:
            pass
        return best

    def _first_move(self, rated: list[tuple[int, Cell]]) -> Cell:
        foe, free, food, lead = self._foe, self._free | self._freed[0], self._food, self._lead
        most, best = -_UNBOUNDED, rated[0][1]
        for rating, cell in rated:
            me = self._window.bit(cell)
            future = self._answer(1, me, foe, free, food, lead, most - rating, _UNBOUNDED)
            if rating + future > most:
                most, best = rating + future, cell
        return best

    def _move(
        self, step: int, me: int, foe: int, free: int, food: int, lead: int, least: int, most: int
    ) -> int:
        """The rating of my best move. Only a rating between `least` and `most` need be exact."""
        if step == self._depth:
            return self._race(step, me, foe, free, food, lead)
        free |= self._freed[step]
        best = step * STEP - _WIN  # a later end leaves the foe time to slip
        for near in self._window.neighbours(me, free):
            rating = self._answer(step + 1, near, foe, free, food, lead, max(least, best), most)
            best = max(best, rating)
            if best >= most:
                break
        return best

    def _answer(
        self, step: int, me: int, foe: int, free: int, food: int, lead: int, least: int, most: int
    ) -> int:
        """The rating of the foe's best answer, in the step that has brought my head to `me`."""
        worst = _WIN - step * STEP
        for near in self._window.neighbours(foe, free):
            if near == me:
                rating = worst if lead > 0 else _DRAW if lead == 0 else step * STEP - _WIN
            else:
                heads, meals = me | near, bool(me & food) - bool(near & food)
                left, uneaten = free & ~heads, food & ~heads
                bound = min(most, worst)
                rating = self._move(step, me, near, left, uneaten, lead + meals, least, bound)
            worst = min(worst, rating)
            if worst <= least:
                break
        return worst

    def _race(self, step: int, me: int, foe: int, free: int, food: int, lead: int) -> int:
        """Rate where the search ends, by the cells and the food that each side reaches first."""
        if self._work <= 0:
            raise OutOfWorkError
        spread, foe = self._window.spread, foe | self._bystanders
        mine = theirs = 0
        my_food = foes_food = food  # only each side's first counts
        rating, prize = _MEAL * (lead - self._lead), _MEAL
        self._work -= _WORK_OF_A_RACE
        for taken in range(_LONGEST_RACE):
            if taken and not taken % _RACE_STEPS and (not me or count(mine) >= self._my_need):
                break
            self._work -= 1
            free |= self._freed[max(0, step + taken - _TAIL_DELAY)]
            me, foe = spread(me) & free, spread(foe) & free
            reached, tied = me | foe, me & foe
            if not reached:
                break
            if tied and lead <= 0:
                me ^= tied
            if tied and lead >= 0:
                foe ^= tied
            free, mine, theirs = free ^ reached, mine | me, theirs | foe
            prize = max(0, prize - _STEP_TO_FOOD)
            if me & my_food:
                rating, my_food = rating + prize, 0
            if foe & foes_food:
                rating, foes_food = rating - prize, 0
        return rating + self._rate_room(count(mine), count(theirs), me, foe)

    def _rate_room(self, mine: int, theirs: int, me: int, foe: int) -> int:
        """A side whose front has died out has no more room than it has counted."""
        rating = self._cell_won * (mine - theirs)
        if not me and mine < self._my_need:
            rating -= _SHUT_IN + _CELL_LACKED * (self._my_need - mine)
        if not foe:
            rating += _CELL_DENIED * max(0, self._foes_need - theirs)
        return rating
