"""One press of a tool, from going down on a cell to being lifted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DOWN, LEFT, RIGHT, UP
from ...engine.level.grid import FLOOR, FOOD, WALL
from ...engine.piece import Warp
from .draft import ARROWS

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from .draft import Draft
    from .history import DraftHistory

WARPS = "".join(sorted(Warp.variants))
_MARKS = {"wall": WALL, "food": FOOD, "erase": FLOOR}


class PaintStroke:
    """Marks every cell on its way, however far apart the pointer's reports are."""

    def __init__(self, history: DraftHistory, cell: Cell, mark: str) -> None:
        self._history = history
        self._mark = mark
        self.cell = cell
        self.move_to(cell)

    def move_to(self, cell: Cell) -> None:
        self._history.draft = self._history.draft.painted(line(self.cell, cell), self._mark)
        self.cell = cell


class StartStroke:
    """Places a start, or turns the one that is there. Dragging points it."""

    def __init__(self, history: DraftHistory, cell: Cell) -> None:
        self._history = history
        self.cell = cell
        # Anything but a start is found at -1, which gives the first arrow.
        self._mark(ARROWS[(ARROWS.find(history.draft.mark_at(cell)) + 1) % len(ARROWS)])

    def move_to(self, cell: Cell) -> None:
        dx, dy = cell[0] - self.cell[0], cell[1] - self.cell[1]
        if dx or dy:
            way = (RIGHT if dx > 0 else LEFT) if abs(dx) >= abs(dy) else (DOWN if dy > 0 else UP)
            self._mark(ARROWS[(RIGHT, DOWN, LEFT, UP).index(way)])

    def _mark(self, arrow: str) -> None:
        self._history.draft = self._history.draft.painted([self.cell], arrow)


class WarpStroke:
    """Places a warp. One that has no twin yet gets it where a drag ends, or by the next press."""

    def __init__(self, history: DraftHistory, cell: Cell) -> None:
        self._history = history
        self.cell = cell
        self._mark = next_warp(history.draft, cell)
        self._placed = history.draft = history.draft.painted([cell], self._mark)
        self._is_alone = "".join(self._placed.rows()).count(self._mark) == 1

    def move_to(self, cell: Cell) -> None:
        if self._is_alone:
            self._history.draft = self._placed.painted([cell], self._mark)


def next_warp(draft: Draft, cell: Cell) -> str:
    """The warp that is there, one that lacks its twin, or a new one. Empty if all are in use."""
    marks = "".join(draft.rows())
    wanted = [warp for count in (1, 0) for warp in WARPS if marks.count(warp) == count]
    return draft.mark_at(cell) if draft.mark_at(cell) in WARPS else "".join(wanted[:1])


def begin_stroke(
    history: DraftHistory, tool: str, cell: Cell
) -> PaintStroke | StartStroke | WarpStroke:
    """`tool` is a name, or a piece's character."""
    if tool == "start":
        return StartStroke(history, cell)
    if tool in WARPS:
        return WarpStroke(history, cell)
    return PaintStroke(history, cell, _MARKS.get(tool, tool))


def line(start: Cell, end: Cell) -> list[Cell]:
    """Both ends, and the cells between. Each shares a side with the last, so a wall looks solid."""
    x, y = start
    across, down = abs(end[0] - x), abs(end[1] - y)
    cells = [start]
    for _ in range(across + down):
        if (2 * abs(x - start[0]) + 1) * down < (2 * abs(y - start[1]) + 1) * across:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        cells.append((x, y))
    return cells
