"""The part of the board around a head, on which a set of cells is one whole number."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...engine.board import Board
    from ...engine.direction import Cell

_LONGEST_SIDE = 19


class Window:
    """Each cell is a bit, so `|` joins two sets, `&` overlaps them, and a shift moves one whole.

    A spare bit ends each row, so that nothing is shifted from one row into the next.
    """

    def __init__(self, board: Board, middle: Cell) -> None:
        self._board = board
        self._columns = _lines_around(middle[0], board.width, board.wrap)
        self._rows = _lines_around(middle[1], board.height, board.wrap)
        self._row_bits = len(self._columns) + 1

    def bit(self, cell: Cell) -> int:
        """Zero for a cell outside."""
        x = (cell[0] - self._columns[0]) % self._board.width
        y = (cell[1] - self._rows[0]) % self._board.height
        return 1 << y * self._row_bits + x if x < len(self._columns) and y < len(self._rows) else 0

    def bits(self, cells: Iterable[Cell]) -> int:
        bits = 0
        for cell in cells:
            bits |= self.bit(cell)
        return bits

    def free(self, load: list[int]) -> int:
        starts, columns = [y * self._board.width for y in self._rows[::-1]], self._columns[::-1]
        rows = ["".join(["0" if load[start + x] else "1" for x in columns]) for start in starts]
        return int("0".join(rows), 2)

    def spread(self, bits: int) -> int:
        """Every neighbour of every cell."""
        row = self._row_bits
        return bits << 1 | bits >> 1 | bits << row | bits >> row

    def neighbours(self, bit: int, among: int) -> list[int]:
        row = self._row_bits
        return [near for near in (bit << 1, bit >> 1, bit << row, bit >> row) if near & among]


def count(bits: int) -> int:
    return bin(bits).count("1")  # noqa: FURB161  (MicroPython has no bit_count)


def _lines_around(middle: int, lines: int, wrap: bool) -> list[int]:
    """The rows, or the columns, of a window."""
    side = min(lines, _LONGEST_SIDE)
    first = middle - side // 2 if wrap else max(0, min(middle - side // 2, lines - side))
    return [line % lines for line in range(first, first + side)]
