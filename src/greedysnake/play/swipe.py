"""Reading turns from a finger that is still moving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.direction import DOWN, LEFT, RIGHT, UP

if TYPE_CHECKING:
    from ..engine.direction import Direction

SHORTEST_SWIPE = 16  # CSS pixels
CLEAR_LEAD = 1.6  # how far one axis must outrun the other to change a drag's direction


class Swipe:
    """One drag. It is measured afresh from each decision, so a drag can chain turns."""

    def __init__(self, x: float, y: float) -> None:
        self._anchor = (x, y)
        self.direction: Direction | None = None

    def move_to(self, x: float, y: float) -> Direction | None:
        """The new direction, at the moment that the drag takes one."""
        dx, dy = x - self._anchor[0], y - self._anchor[1]
        longer, shorter = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
        if longer < SHORTEST_SWIPE:
            return None
        self._anchor = (x, y)
        horizontal, vertical = RIGHT if dx > 0 else LEFT, DOWN if dy > 0 else UP
        direction = horizontal if abs(dx) > abs(dy) else vertical
        if direction is self.direction or (self.direction and longer < CLEAR_LEAD * shorter):
            return None
        self.direction = direction
        return direction
