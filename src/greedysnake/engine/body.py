"""The cells of a snake."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from .direction import Cell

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

    @property
    def head(self) -> Cell:
        return self._trail[-1]

    @property
    def tail(self) -> Cell:
        return self._trail[self._tail_at]

    def add_head(self, cell: Cell) -> None:
        self._trail.append(cell)

    def drop_tail(self) -> Cell:
        cell = self._trail[self._tail_at]
        self._tail_at += 1
        if 2 * self._tail_at > len(self._trail) + _SLACK:
            self._trail = self._trail[self._tail_at :]
            self._tail_at = 0
        return cell

    def __len__(self) -> int:
        return len(self._trail) - self._tail_at

    def __iter__(self) -> Iterator[Cell]:
        return reversed(self._trail[self._tail_at :])

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return list(self)[index]
        length = len(self)
        if not -length <= index < length:
            raise IndexError(f"a body of {length} cells has no cell {index}")
        return self._trail[-1 - index % length]

    def __repr__(self) -> str:
        return repr(list(self))
