"""The cells of a snake."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from .direction import Cell

NOWHERE = (-1000, -1000)  # the ends of a body with no cells, which is one out of sight
_SLACK = 64


class Body:
    """A sequence of cells, head first, that changes at either end in constant time.

    MicroPython's deque claims its whole maximum length at once, so this is a list that grows at
    the head's end, and whose dropped tail cells are swept away now and then.
    """

    def __init__(self, cells: Iterable[Cell]) -> None:
        self._trail = list(cells)
        self._trail.reverse()
        self._tail_at = 0
        self._swept = 0
        # Kept up to date, not worked out: every step reads them, and a property costs a call.
        self.head = self._trail[-1] if self._trail else NOWHERE
        self.tail = self._trail[0] if self._trail else NOWHERE
        self.length = len(self._trail)

    def add_head(self, cell: Cell) -> None:
        self._trail.append(cell)
        self.head = cell
        self.length += 1

    def slide(self, cell: Cell) -> Cell:
        """`add_head` and `drop_tail` at once, as in nearly every step."""
        left, trail = self.tail, self._trail
        trail.append(cell)
        self._tail_at = tail_at = self._tail_at + 1
        self.head, self.tail = cell, trail[tail_at]
        if tail_at > self.length + _SLACK:
            self._trail, self._tail_at = trail[tail_at:], 0
            self._swept += tail_at
        return left

    def drop_tail(self) -> Cell:
        """Remove the last cell, which must not be the only one."""
        cell = self.tail
        self._tail_at += 1
        self.tail = self._trail[self._tail_at]
        self.length -= 1
        return cell

    @property
    def travelled(self) -> int:
        """How many cells it has ever had. With this, a picture can tell which of them are new."""
        return self._swept + len(self._trail)

    def front(self, count: int) -> list[Cell]:
        """So many cells of the head's end, with the head last."""
        return self._trail[-count:]

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Cell]:
        return reversed(self._trail[self._tail_at :])

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return list(self)[index]
        length = self.length
        if not -length <= index < length:
            raise IndexError(f"a body of {length} cells has no cell {index}")
        return self._trail[-1 - index % length]

    def __repr__(self) -> str:
        return repr(list(self))
