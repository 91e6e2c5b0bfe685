"""How much space lies beyond a move. Every search here stops at a count of cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .view import View

_TAIL_CELLS_READ = 40


def room(view: View, start: int, enough: int, avoiding: Sequence[int] = ()) -> int:
    """The spots that can be reached from `start` if nothing moves, counting up to `enough`."""
    grid, load = view.grid, view.board.load
    steps, edges, marks = grid.steps, grid.edges, grid.marks
    passes = view.bite == "pass"
    marks[start] = mark = grid.new_mark()
    for spot in avoiding:
        marks[spot] = mark
    found = [start]
    for spot in found:
        if len(found) >= enough:
            return enough
        for step in steps[edges[spot]]:
            near = spot + step
            if marks[near] != mark and (not load[near] or (passes and view.is_only_mine(near))):
                marks[near] = mark
                found.append(near)
    return len(found)


class Claim:
    """The spots that one side reaches first, growing by a step at a time."""

    def __init__(self, view: View, starts: list[int], *, passes: bool = False) -> None:
        self._view = view
        self._passes = passes
        self.mark = view.grid.new_mark()
        self.front = starts
        self.size = len(starts)
        for spot in starts:
            view.grid.marks[spot] = self.mark

    def grow(self, first_mark: int) -> None:
        """Take the free neighbours of the front that bear no mark from `first_mark` on."""
        if not self.front:
            return
        view, mark, passes = self._view, self.mark, self._passes
        grid, load = view.grid, view.board.load
        steps, edges, marks = grid.steps, grid.edges, grid.marks
        front = []
        for spot in self.front:
            for step in steps[edges[spot]]:
                near = spot + step
                if marks[near] < first_mark and (
                    not load[near] or (passes and view.is_only_mine(near))
                ):
                    marks[near] = mark
                    front.append(near)
        self.front = front
        self.size += len(front)

    def outlasts_tail(self) -> bool:
        """Whether the viewer's body will leave this claim's border before the claim is used up."""
        grid, mark = self._view.grid, self.mark
        steps, edges, marks = grid.steps, grid.edges, grid.marks
        for spot in self._view.tail_spots(min(self.size, _TAIL_CELLS_READ)):
            for step in steps[edges[spot]]:
                if marks[spot + step] == mark:
                    return True
        return False
