"""Which cells touch, and where they lead. A cell is its index, so that a search makes no tuples."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .direction import Cell, Direction

UNREACHED = -1


class Neighbours:
    """The neighbours of cell `y * width + x` are at the offsets `steps[edges[index]]`.

    Nine kinds of cell, by the edges that they touch, spare a table of every neighbour. So one is
    made in microseconds at any size, and need not be cached.
    """

    def __init__(self, width: int, height: int, wrap: bool) -> None:
        self.width = width
        self.height = height
        self.wrap = wrap
        top, middle, bottom = [
            bytes([kind]) + bytes([kind + 1]) * (width - 2) + bytes([kind + 2])
            for kind in (0, 3, 6)
        ]
        self.edges = top + middle * (height - 2) + bottom
        self.steps = [
            vertical + horizontal
            for vertical in self._steps_along(width, height)
            for horizontal in self._steps_along(1, width)
        ]

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def cell(self, index: int) -> Cell:
        return (index % self.width, index // self.width)

    def around(self, index: int) -> list[int]:
        """Up, down, left and right, but for those past an edge that does not wrap."""
        return [index + step for step in self.steps[self.edges[index]]]

    def beyond(self, index: int, way: Direction) -> int | None:
        """The next cell that way, or None past an edge that does not wrap."""
        x, y = index % self.width + way.dx, index // self.width + way.dy
        inside = self.wrap or (0 <= x < self.width and 0 <= y < self.height)
        return y % self.height * self.width + x % self.width if inside else None

    def reachable(
        self,
        starts: Iterable[int],
        blocked: Sequence[int],
        jumps: dict[int, int] | None = None,
        detours: dict[int, tuple[int, ...]] | None = None,
    ) -> bytearray:
        """For each cell, 1 if a start leads to it, and otherwise 0.

        A cell is closed unless `blocked` holds 0 for it, as in a board's `walls` or `load`. A start
        may be closed. `jumps` gives some cells one more neighbour, and `detours` other offsets.
        """
        steps, edges = self.steps, self.edges
        reached, closed, found = bytearray(len(edges)), list(blocked), list(starts)
        for index in found:  # which grows as it is read
            reached[index] = 1
            offsets = detours[index] if detours and index in detours else steps[edges[index]]
            if jumps and index in jumps:
                offsets += (jumps[index] - index,)
            for step in offsets:
                if not closed[index + step]:
                    closed[index + step] = 1
                    found.append(index + step)
        return reached

    def distances(self, starts: Iterable[int], blocked: Sequence[int]) -> list[int]:
        """For each cell, the steps from the nearest start, or UNREACHED. See `reachable`."""
        distances = [UNREACHED] * len(self.edges)
        front, taken = list(starts), 0
        steps, edges = self.steps, self.edges
        for index in front:
            distances[index] = 0
        while front:
            behind, front, taken = front, [], taken + 1
            for index in behind:
                for step in steps[edges[index]]:
                    if distances[index + step] < 0 and not blocked[index + step]:
                        distances[index + step] = taken
                        front.append(index + step)
        return distances

    def _steps_along(self, stride: int, count: int) -> list[tuple[int, ...]]:
        """The offsets on one axis from its first cell, a middle cell and its last cell."""
        span = stride * (count - 1)
        if self.wrap:
            return [(span, stride), (-stride, stride), (-stride, -span)]
        return [(stride,), (-stride, stride), (-stride,)]
