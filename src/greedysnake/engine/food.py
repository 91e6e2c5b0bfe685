"""Something to eat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import as_cell, text_or_none
from .thing import Thing

if TYPE_CHECKING:
    from .direction import Cell

APPLE = "apple"


class Food(Thing):
    """An apple on a cell. A subclass can be worth more: set `points`."""

    points = 1
    growth = 1  # cells
    kind = APPLE
    symbol = "*"

    def __init__(self, cell: Cell, colour: str | None = None) -> None:
        object.__setattr__(self, "cell", as_cell("food", cell))  # it is new, so it has not moved
        if colour is not None:
            self.colour = text_or_none("colour", colour)
