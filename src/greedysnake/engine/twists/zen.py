"""Nothing kills: a blocked snake waits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..twist import Twist

if TYPE_CHECKING:
    from ..game import Game
    from ..snake import Stride


class Zen(Twist):
    """A snake with no way out loses a cell of its tail each step, until it has one."""

    order = 4  # the last word on who dies
    spares_lives = True

    def judge(self, game: Game, strides: list[Stride]) -> None:
        blocked = [stride for stride in strides if stride.death]
        for stride in blocked:
            stride.wait()
        if blocked:
            game.judge(strides)  # its tail stays too, which may block someone else

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for snake in [game.snakes[stride.seat] for stride in strides if stride.waits]:
            ways = (snake.direction, snake.direction.left, snake.direction.right)
            if any(game.is_safe(snake, way) for way in ways):
                continue
            if len(snake.body) > 1:
                game.shorten(snake, 1)
            else:
                snake.direction = snake.direction.opposite  # the end of a blind alley
