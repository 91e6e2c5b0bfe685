"""A level's rows: checked, and searched for what a snake can reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..checks import as_list
from ..direction import DOWN, LEFT, RIGHT, UP
from ..neighbours import Neighbours
from ..rules import LONGEST_SIDE, MOST_SNAKES, SHORTEST_SIDE
from ..snake import Snake
from .errors import fault, shown

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from ..direction import Cell

FLOOR, WALL, FOOD = ".", "#", "*"
HEADINGS = {"^": UP, ">": RIGHT, "v": DOWN, "<": LEFT}
SYMBOLS = ".#*^>v<"


class LevelGrid:
    """`food` holds the apples' indices in reading order, and `walls` a 1 for each wall."""

    def __init__(self, rows: Iterable[str], *, wrap: bool, portals: bool) -> None:
        self.rows = tuple(as_list("rows", rows))
        self.width, self.height = _checked_size(self.rows)
        self.neighbours = Neighbours(self.width, self.height, wrap)
        self._symbols = "".join(self.rows).encode()
        self.walls = self._map_of(WALL)
        self.food = self._indices_of(FOOD)
        paired = self.food if portals else []
        self.portals = dict(zip(paired[::2], paired[1::2]))
        self.portals.update(zip(paired[1::2], paired[::2]))
        self._heads = sorted([index for symbol in HEADINGS for index in self._indices_of(symbol)])
        heads = [self.neighbours.cell(index) for index in self._heads[: MOST_SNAKES + 1]]
        if not heads:
            raise fault("no-start").at(1, 1)
        if len(heads) > MOST_SNAKES:
            raise fault("many-starts", heads[MOST_SNAKES], most=MOST_SNAKES)
        self.starts = tuple([((x, y), HEADINGS[self.rows[y][x]]) for x, y in heads])
        self._reached = [self.neighbours.reachable(self._heads[:1], self.walls, self.portals)]

    def reach(self, starts: int) -> bytearray:
        """A 1 for each cell that one of the first few starts leads to.

        Starts in one room share one answer, so no cell is searched twice.
        """
        for head in self._heads[len(self._reached) : starts]:
            reached = self._reached[-1]
            if not reached[head]:
                room = self.neighbours.reachable([head], self.walls, self.portals)
                reached = bytearray([one | other for one, other in zip(reached, room)])
            self._reached.append(reached)
        return self._reached[min(starts, len(self.starts)) - 1]

    def food_map(self) -> bytes:
        return self._map_of(FOOD)

    def snake_on(
        self, place: int, length: int, is_free: Callable[[Cell], bool] | None = None
    ) -> Snake:
        """A snake on a start, laid straight back as far as there is plain floor."""
        (x, y), heading = self.starts[place]
        body = [(x, y)]
        while len(body) < length:
            x, y = x - heading.dx, y - heading.dy
            is_floor = 0 <= x < self.width and 0 <= y < self.height and self.rows[y][x] == FLOOR
            if not is_floor or (is_free and not is_free((x, y))):
                break
            body.append((x, y))
        return Snake(body, heading)

    def _map_of(self, wanted: str) -> bytes:
        marks = self._symbols
        for symbol in SYMBOLS:
            marks = marks.replace(symbol.encode(), b"\1" if symbol == wanted else b"\0")
        return marks

    def _indices_of(self, symbol: str) -> list[int]:
        if symbol.encode() not in self._symbols:
            return []
        code = ord(symbol)
        return [index for index, found in enumerate(self._symbols) if found == code]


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
