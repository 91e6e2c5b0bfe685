"""The walls close in, with a warning first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game
    from ..snake import Snake, Stride

STEPS_A_RING = 90
WARNING_STEPS = 18
SMALLEST_SIDE = 6


class Closing(Twist):
    """The outermost ring of floor turns to wall. A head caught on it has one step to get off."""

    order = -1

    def __init__(self) -> None:
        self.rings = 0
        self.closes_at = STEPS_A_RING

    def moved(self, game: Game, strides: list[Stride]) -> None:
        if game.tick < self.closes_at or not self._has_room(game) or self._must_wait(game):
            return
        for cell in self._ring(game):
            game.board.add_wall(cell)
        self.rings += 1
        self.closes_at = game.tick + STEPS_A_RING
        game.food = [food for food in game.food if _depth(game, food.cell) >= self.rings]

    def is_warning(self, game: Game) -> bool:
        return game.tick >= self.closes_at - WARNING_STEPS and self._has_room(game)

    def threatens(self, game: Game, snake: Snake, cell: Cell) -> bool:
        return self.is_warning(game) and _depth(game, cell) <= self.rings

    def sketch(self, game: Game) -> list[tuple[str, Cell]]:
        return [(":", cell) for cell in self._ring(game)] if self.is_warning(game) else []

    def _must_wait(self, game: Game) -> bool:
        """A snake that cannot die would be walled in for ever."""
        caught = any(_depth(game, snake.head) <= self.rings for snake in game.living)
        return caught and any(twist.spares_lives for twist in game.twists)

    def _has_room(self, game: Game) -> bool:
        return min(game.rules.width, game.rules.height) - 2 * (self.rings + 1) >= SMALLEST_SIDE

    def _ring(self, game: Game) -> list[Cell]:
        first = self.rings
        right, bottom = game.rules.width - 1 - first, game.rules.height - 1 - first
        cells = [(x, y) for y in (first, bottom) for x in range(first, right + 1)]
        return cells + [(x, y) for x in (first, right) for y in range(first + 1, bottom)]


def _depth(game: Game, cell: Cell) -> int:
    x, y = cell
    return min(x, y, game.rules.width - 1 - x, game.rules.height - 1 - y)
