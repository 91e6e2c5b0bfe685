"""A level's rows: checked, and searched for what a snake can reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..checks import as_list
from ..direction import DOWN, LEFT, RIGHT, UP
from ..rules import LONGEST_SIDE, MOST_SNAKES, SHORTEST_SIDE
from .errors import fault, shown

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..direction import Cell

FLOOR, WALL, FOOD = ".", "#", "*"
HEADINGS = {"^": UP, ">": RIGHT, "v": DOWN, "<": LEFT}
SYMBOLS = ".#*^>v<"


class Grid:
    def __init__(self, rows: Iterable[str]) -> None:
        self.rows = tuple(as_list("rows", rows))
        self.width, self.height = _checked_size(self.rows)
        self.food = self._cells_with(FOOD)
        heads = self._cells_with("^>v<")
        if not heads:
            raise fault("no-start").at(1, 1)
        if len(heads) > MOST_SNAKES:
            raise fault("many-starts", heads[MOST_SNAKES], most=MOST_SNAKES)
        self.starts = tuple([((x, y), HEADINGS[self.rows[y][x]]) for x, y in heads])

    def is_plain_floor(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and self.rows[y][x] == FLOOR

    def reach(self, starts: int, *, wrap: bool, portals: bool) -> bytearray:
        """For each cell in reading order, whether one of the first few starts leads to it."""
        width, size = self.width, self.width * self.height
        symbols, wall = "".join(self.rows).encode(), ord(WALL)
        apples = [y * width + x for x, y in self.food] if portals else []
        partners = dict(zip(apples[::2], apples[1::2]))
        partners.update(zip(apples[1::2], apples[::2]))
        reached = bytearray(size)
        waiting = [y * width + x for (x, y), _ in self.starts[:starts]]
        while waiting:
            index = waiting.pop()
            if reached[index] or symbols[index] == wall:
                continue
            reached[index] = 1
            x = index % width
            if wrap or x > 0:
                waiting.append(index - x + (x - 1) % width)
            if wrap or x < width - 1:
                waiting.append(index - x + (x + 1) % width)
            if wrap or index >= width:
                waiting.append((index - width) % size)
            if wrap or index < size - width:
                waiting.append((index + width) % size)
            if index in partners:
                waiting.append(partners[index])
        return reached

    def _cells_with(self, symbols: str) -> list[Cell]:
        rows = enumerate(self.rows)
        return [(x, y) for y, row in rows for x, symbol in enumerate(row) if symbol in symbols]


def _checked_size(rows: tuple[str, ...]) -> tuple[int, int]:
    if not all(isinstance(row, str) for row in rows):
        raise ValueError("rows must be a list of strings")
    if not rows:
        raise fault("no-grid").at(1, 1)
    if len(rows) > LONGEST_SIDE:
        raise fault("too-large", (0, LONGEST_SIDE), most=LONGEST_SIDE)
    for y, row in enumerate(rows):
        if row.strip(SYMBOLS):
            x = len(row) - len(row.lstrip(SYMBOLS))
            raise fault("unknown-character", (x, y), text=shown(row[x]))
        if len(row) > LONGEST_SIDE:
            raise fault("too-large", (LONGEST_SIDE, y), most=LONGEST_SIDE)
    widths = [len(row) for row in rows]
    width = max(widths, key=widths.count)  # so that a short first row is the one that is blamed
    for y, found in enumerate(widths):
        if found != width:
            raise fault("ragged", (min(found, width), y), found=found, width=width)
    if min(width, len(rows)) < SHORTEST_SIDE:
        raise fault("too-small", width=width, height=len(rows), least=SHORTEST_SIDE).at(1, 1)
    return width, len(rows)
