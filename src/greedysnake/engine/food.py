"""Something to eat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import as_cell, text_or_none

if TYPE_CHECKING:
    from .direction import Cell


class Food:
    """An apple on a cell. A subclass can be worth more: set `points`."""

    points = 1

    def __init__(self, cell: Cell, colour: str | None = None) -> None:
        self.cell = as_cell("food", cell)
        self.colour = text_or_none("colour", colour)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.cell})"
