"""One-way rows and columns, on which a snake cannot be trapped.

A cell has one exit or two. Two exits are shared with exactly one other cell, and a lone exit with
none. The body can have left that other cell by only one of them, so there is always a way on.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...engine.board import Board
    from ...engine.direction import Cell

LAYOUTS = 8  # mirrored or not, upside down or not, and either way round


class Lanes:
    """One layout of lanes. Even rows run left and even columns down, before any mirroring."""

    def __init__(self, board: Board, layout: int) -> None:
        self.width = board.width
        self.height = board.height
        self._mirrored = layout & 1
        self._upside_down = layout & 2
        self._backward = layout & 4
        self._wraps = board.wrap and not self.width % 2 and not self.height % 2

    def exits(self, cell: Cell) -> list[Cell]:
        x, y = self._flipped(cell)
        if not self._backward:
            return [self._flipped(onward) for onward in self._plain_exits(x, y)]
        around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        return [
            self._flipped(other)
            for other in self._on_board(around)
            if (x, y) in self._plain_exits(*other)
        ]

    def table(self) -> list[list[int]]:
        """The exits of every cell, with cells as y * width + x."""
        width, height = self.width, self.height
        # Away from the edges, lanes repeat every two cells.
        table: list[list[int]] = []
        samples = ((4, 4), (3, 4), (4, 3), (3, 3)) if width > 7 and height > 7 else ()
        strides = [[(b - y) * width + a - x for a, b in self.exits((x, y))] for x, y in samples]
        for y in range(height):
            for x in range(width):
                if strides and 1 < x < width - 2 and 1 < y < height - 2:
                    along, across = strides[y % 2 * 2 + x % 2]
                    table.append([len(table) + along, len(table) + across])
                else:
                    table.append([b * width + a for a, b in self.exits((x, y))])
        return table

    def blocks(self) -> list[int]:
        """For every cell, a number that it shares with its 2x2 block and with no neighbour."""
        columns = [self._flipped((x, 0))[0] // 2 % 2 for x in range(self.width)]
        rows = (columns, [column + 2 for column in columns])
        blocks = []
        for y in range(self.height):
            blocks += rows[self._flipped((0, y))[1] // 2 % 2]
        return blocks

    def twins(self) -> list[int]:
        """On an odd-by-odd board, the corner and the cell whose place in a lane it shares."""
        if not (self.width % 2 and self.height % 2):
            return []
        return [self._index((self.width - back, self.height - back)) for back in (1, 2)]

    def carry(self, body: list[Cell]) -> bool:
        """Whether a body, head first, runs along these lanes."""
        return all(body[at - 1] in self.exits(body[at]) for at in range(1, len(body)))

    def _plain_exits(self, x: int, y: int) -> list[Cell]:
        # An odd side's last row or column is served by detours from the lane beside it.
        right, bottom = self.width - 1, self.height - 1
        odd_width, odd_height = self.width % 2, self.height % 2
        if odd_height and y == bottom:
            if x == right and odd_width:
                return [(x, y - 1)]
            if x == right - 1 and odd_width:
                return [(x, y - 1), (x + 1, y)]
            return [(x, y - 1) if x % 2 else (x + 1, y)]
        if odd_width and x == right:
            return [(x, y - 1) if y % 2 else (x - 1, y)]
        if odd_height and y == bottom - 1 and not x % 2:
            return [(x, y + 1)]
        if odd_width and x == right - 1 and y % 2:
            return [(x + 1, y)]
        return self._on_board(((x + 1 if y % 2 else x - 1, y), (x, y - 1 if x % 2 else y + 1)))

    def _on_board(self, cells: tuple[Cell, ...]) -> list[Cell]:
        if self._wraps:
            return [(x % self.width, y % self.height) for x, y in cells]
        return [(x, y) for x, y in cells if 0 <= x < self.width and 0 <= y < self.height]

    def _flipped(self, cell: Cell) -> Cell:
        x, y = cell
        return (
            self.width - 1 - x if self._mirrored else x,
            self.height - 1 - y if self._upside_down else y,
        )

    def _index(self, cell: Cell) -> int:
        x, y = self._flipped(cell)
        return y * self.width + x


class LaneTable:
    """A layout written out in flat lists, for searching."""

    def __init__(self, lanes: Lanes) -> None:
        self.width = lanes.width
        self.exits = lanes.table()
        self.blocks = lanes.blocks()
        self.twins = lanes.twins()


def lanes_under(board: Board, body: list[Cell], behind: Cell) -> Lanes | None:
    """A layout that the body already follows, and that does not ask it to reverse."""
    for layout in range(LAYOUTS):
        lanes = Lanes(board, layout)
        if lanes.carry(body) and behind not in lanes.exits(body[0]):
            return lanes
    return None
