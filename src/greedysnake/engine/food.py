"""Something to eat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import as_cell, text_or_none

if TYPE_CHECKING:
    from .direction import Cell


APPLE = "apple"
LATEST_MOVE = [object()]  # replaced whenever any food moves, which tells an index to look again

_set = object.__setattr__


class Food:
    """An apple on a cell. A subclass can be worth more: set `points`."""

    points = 1
    kind = APPLE
    symbol = "*"  # in `print(game)`
    # For twists to set.
    pair = 0  # food with the same number belongs together
    velocity = (0, 0)
    came_from: Cell | None = None  # where it was before this step, if it has moved

    def __init__(self, cell: Cell, colour: str | None = None) -> None:
        self.cell = as_cell("food", cell)
        self.colour = text_or_none("colour", colour)

    def __setattr__(self, name: str, value: object) -> None:
        if name == "cell" and hasattr(self, "cell"):
            LATEST_MOVE[0] = object()
        _set(self, name, value)

    @classmethod
    def of_kind(cls, kind: str, cell: Cell, points: int, symbol: str) -> Food:
        food = cls(cell)
        food.kind, food.points, food.symbol = kind, points, symbol
        return food

    def copy(self) -> Food:
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            _set(twin, name, value)
        return twin

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.cell})"
