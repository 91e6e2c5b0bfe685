"""Where the snake has been, and when."""

from __future__ import annotations

from ...engine.neighbours import Neighbours

# What a step saves for each side of its cell that is sheltered. It keeps the body compact.
BODY_SHELTER, EDGE_SHELTER = 5, 8
YOUNG_PERCENT = 63  # of the body: the part that will stay long enough to be worth lying against


class BodyTimes:
    """The body as a record of times, so that a search can tell when any cell will be free.

    Cells are y * width + x. A cell is free at time t if `entered[cell] <= t - length`.
    """

    def __init__(self, width: int, height: int, body: list[int]) -> None:
        """The body is given tail first."""
        size = width * height
        self._neighbours = Neighbours(width, height, wrap=False)
        self.entered = [-size] * size
        self.now = -1
        self.length = 0
        self.head = -1
        inner_row = [EDGE_SHELTER] + [0] * (width - 2) + [EDGE_SHELTER]
        outer_row = [shelter + EDGE_SHELTER for shelter in inner_row]
        self.shelter = outer_row + inner_row * (height - 2) + outer_row
        self._history = [0] * size  # a ring: the cell entered at time t is at t % size
        self._young_since = 0
        for cell in body:
            self.advance(cell, grows=True)

    def advance(self, cell: int, grows: bool) -> None:
        self.now += 1
        self.length += grows
        self.head = cell
        self.entered[cell] = self.now
        self._history[self.now % len(self._history)] = cell
        self._shelter_around(cell, BODY_SHELTER)
        while self.now - self._young_since > self.length * YOUNG_PERCENT // 100:
            self._shelter_around(self.cell_at(self._young_since), -BODY_SHELTER)
            self._young_since += 1

    def cell_at(self, time: int) -> int:
        return self._history[time % len(self._history)]

    @property
    def tail(self) -> int:
        return self.cell_at(self.now - self.length + 1)

    def _shelter_around(self, cell: int, change: int) -> None:
        shelter, neighbours = self.shelter, self._neighbours
        for step in neighbours.steps[neighbours.edges[cell]]:
            shelter[cell + step] += change
