"""One press of a tool, from going down on a cell to being lifted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DOWN, LEFT, RIGHT, UP
from ...engine.level.grid import FLOOR, FOOD, WALL
from .draft import ARROWS
from .lines import line

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from .workbench import Workbench

_MARKS = {"wall": WALL, "food": FOOD, "erase": FLOOR}


class Brush:
    """Marks every cell on its way, however far apart the pointer's reports are."""

    def __init__(self, bench: Workbench, cell: Cell, mark: str) -> None:
        self._bench = bench
        self._mark = mark
        self.cell = cell
        self.move_to(cell)

    def move_to(self, cell: Cell) -> None:
        self._bench.draft = self._bench.draft.painted(line(self.cell, cell), self._mark)
        self.cell = cell


class Aim:
    """Places a start, or turns the one that is there. Dragging points it."""

    def __init__(self, bench: Workbench, cell: Cell) -> None:
        self._bench = bench
        self.cell = cell
        # Anything but a start is found at -1, which gives the first arrow.
        self._mark(ARROWS[(ARROWS.find(bench.draft.mark_at(cell)) + 1) % len(ARROWS)])

    def move_to(self, cell: Cell) -> None:
        dx, dy = cell[0] - self.cell[0], cell[1] - self.cell[1]
        if dx or dy:
            way = (RIGHT if dx > 0 else LEFT) if abs(dx) >= abs(dy) else (DOWN if dy > 0 else UP)
            self._mark(ARROWS[(RIGHT, DOWN, LEFT, UP).index(way)])

    def _mark(self, arrow: str) -> None:
        self._bench.draft = self._bench.draft.painted([self.cell], arrow)


def begin_stroke(bench: Workbench, tool: str, cell: Cell) -> Brush | Aim:
    return Aim(bench, cell) if tool == "start" else Brush(bench, cell, _MARKS[tool])
