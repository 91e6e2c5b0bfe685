"""Numbers for moves."""

from operator import index
from typing import Any, SupportsIndex

from ..engine.checks import one_of, quoted
from ..engine.direction import DIRECTIONS, Direction
from ..engine.snake import Snake


class Actions:
    """Absolute: up, right, down, left. Relative: turn left, go straight on, turn right."""

    def __init__(self, kind: str) -> None:
        self.kind = one_of("actions", kind, ("absolute", "relative"))
        self.is_relative = kind == "relative"
        self.count = 3 if self.is_relative else len(DIRECTIONS)

    def move(self, snake: Snake, action: int) -> Direction:
        if not self.is_relative:
            return DIRECTIONS[action]
        ahead = snake.direction
        return ahead if action == 1 else ahead.right if action else ahead.left

    def checked(self, action: Any) -> int:
        try:
            number = index(action)
        except TypeError:
            number = -1
        if not 0 <= number < self.count:
            choices = "0, 1 or 2" if self.is_relative else "0, 1, 2 or 3"
            raise ValueError(f"an action is {choices}, not {quoted(action)}")
        return number

    def mask(self, heading: Direction) -> list[bool]:
        """Only reversing is ruled out."""
        if self.is_relative:
            return [True] * self.count
        return [way is not heading.opposite for way in DIRECTIONS]


def move_of(action: SupportsIndex, snake: Snake, actions: str = "absolute") -> Direction:
    """The direction that an environment with those `actions` would take for an action."""
    table = Actions(actions)
    return table.move(snake, table.checked(action))
