"""Finding food or pieces by their cell, on a board that has thousands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rules import LONGEST_SIDE
from .thing import LATEST_MOVE

if TYPE_CHECKING:
    from typing import Any, TypeVar

    from .direction import Cell
    from .thing import Thing

    T = TypeVar("T", bound=Thing)


class CellIndex:
    """Anyone may change a game's list of things, or move what is in it, without saying so.

    So the index keeps a copy of the list, and starts afresh when the two differ or a thing has
    moved. Comparing two lists of the same objects takes a nanosecond for each.
    """

    _listed: list[Any]
    _by_spot: dict[int, tuple[Any, ...]]
    _latest_move: object = None  # until it is first needed, which in most games is never

    def find(self, listed: list[T], cell: Cell) -> tuple[T, ...]:
        """Oldest first."""
        if self._latest_move is not LATEST_MOVE[0] or self._listed != listed:
            self._catch_up(listed)
        found = self._by_spot.get(cell[1] * LONGEST_SIDE + cell[0], ())
        return found if found and found[0].cell == cell else ()

    def _catch_up(self, listed: list[T]) -> None:
        """Mostly a few things have been added at the end."""
        if self._latest_move is not LATEST_MOVE[0] or self._listed != listed[: len(self._listed)]:
            self._latest_move, self._listed, self._by_spot = LATEST_MOVE[0], [], {}
        by_spot = self._by_spot
        for thing in listed[len(self._listed) :]:
            x, y = thing.cell
            spot = y * LONGEST_SIDE + x
            by_spot[spot] = by_spot[spot] + (thing,) if spot in by_spot else (thing,)
        self._listed = list(listed)

    def forget(self, thing: Thing) -> None:
        """Keep up with a meal, which spares starting afresh."""
        spot = thing.cell[1] * LONGEST_SIDE + thing.cell[0]
        if self._latest_move and self._by_spot.get(spot) == (thing,):
            del self._by_spot[spot]
            self._listed.remove(thing)
