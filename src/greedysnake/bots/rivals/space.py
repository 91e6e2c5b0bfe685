"""How much space lies beyond a move. Every search here stops at a count of cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .position import Position

_TAIL_CELLS_READ = 40


def space_beyond(position: Position, start: int, enough: int, avoiding: Sequence[int] = ()) -> int:
    """The spots that can be reached from `start` if nothing moves, counting up to `enough`."""
    grid, load = position.grid, position.load
    steps, edges, marks = grid.steps, grid.edges, grid.marks
    passes = position.passes
    marks[start] = mark = grid.new_mark()
    for spot in avoiding:
        marks[spot] = mark
    found = [start]
    for spot in found:
        if len(found) >= enough:
            return enough
        for step in steps[edges[spot]]:
            near = spot + step
            if marks[near] != mark and (not load[near] or (passes and position.can_pass(near))):
                marks[near] = mark
                found.append(near)
    return len(found)


class Territory:
    """The spots that one side reaches first, growing by a step at a time."""

    def __init__(self, position: Position, starts: list[int], *, passes: bool = False) -> None:
        self._position = position
        self._passes = passes
        self.mark = position.grid.new_mark()
        self.front = starts
        self.size = len(starts)
        for spot in starts:
            position.grid.marks[spot] = self.mark

    def grow(self, first_mark: int) -> None:
        """Take the free neighbours of the front that bear no mark from `first_mark` on."""
        if not self.front:
            return
        position, mark, passes = self._position, self.mark, self._passes
        grid, load = position.grid, position.load
        steps, edges, marks = grid.steps, grid.edges, grid.marks
        front = []
        for spot in self.front:
            for step in steps[edges[spot]]:
                near = spot + step
                if marks[near] < first_mark and (
                    not load[near] or (passes and position.can_pass(near))
                ):
                    marks[near] = mark
                    front.append(near)
        self.front = front
        self.size += len(front)

    def outlasts_tail(self) -> bool:
        """Whether the viewer's body will leave its border before this territory is used up."""
        grid, mark = self._position.grid, self.mark
        steps, edges, marks = grid.steps, grid.edges, grid.marks
        for spot in self._position.tail_spots(min(self.size, _TAIL_CELLS_READ)):
            for step in steps[edges[spot]]:
                if marks[spot + step] == mark:
                    return True
        return False
