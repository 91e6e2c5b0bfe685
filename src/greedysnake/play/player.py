"""A person at the controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..engine.direction import Direction
    from ..engine.snake import Snake

MOST_QUEUED_TURNS = 2


class Player:
    """Remembers quick turns and hands them out one a step, so that a U-turn never kills."""

    def __init__(self) -> None:
        self.turns: list[Direction] = []

    def heading(self, snake: Snake) -> Direction:
        """Where the snake will head once its queued turns are taken."""
        return self.turns[-1] if self.turns else snake.direction

    def turn(self, snake: Snake, direction: Direction) -> None:
        heading = self.heading(snake)
        if direction in (heading.left, heading.right) and len(self.turns) < MOST_QUEUED_TURNS:
            self.turns.append(direction)

    def move(self) -> Direction | None:
        return self.turns.pop(0) if self.turns else None

    def take_stock(self, snake: Snake) -> None:
        """After a step, forget turns that were meant for a course that the snake is not on."""
        if self.turns and (
            snake.death or (snake.stride and snake.stride.asked is not snake.direction)
        ):
            self.turns.clear()
