"""The four ways a snake can head."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Cell = tuple[int, int]
    """(x, y) from the top left corner; y grows downward."""


class Direction:
    """One of UP, RIGHT, DOWN and LEFT. There are no others, so `is` compares them."""

    left: Direction
    right: Direction
    opposite: Direction
    number: int  # its place in DIRECTIONS

    def __init__(self, name: str, dx: int, dy: int) -> None:
        self.name = name
        self.dx = dx
        self.dy = dy

    def __setattr__(self, name: str, value: object) -> None:
        # Every game shares these four, so each attribute is set only once.
        if hasattr(self, name):
            raise AttributeError("a direction cannot change")
        object.__setattr__(self, name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError("a direction cannot change")

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return self.name.upper()

    def __reduce__(self) -> str:
        # Copying or pickling a direction gives back the same one.
        return repr(self)


UP = Direction("up", 0, -1)
RIGHT = Direction("right", 1, 0)
DOWN = Direction("down", 0, 1)
LEFT = Direction("left", -1, 0)

DIRECTIONS = (UP, RIGHT, DOWN, LEFT)

for _index, _direction in enumerate(DIRECTIONS):
    _direction.number = _index
    _direction.left = DIRECTIONS[_index - 1]
    _direction.opposite = DIRECTIONS[_index - 2]
    _direction.right = DIRECTIONS[_index - 3]
