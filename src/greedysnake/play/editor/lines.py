"""The cells between two cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...engine.direction import Cell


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
