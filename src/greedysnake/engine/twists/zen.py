"""Nothing kills: a blocked snake waits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..snake import Stride
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Direction
    from ..game import Game
    from ..snake import Snake


class Zen(Twist):
    """A snake with no way out loses a cell of its tail each step, until it has one."""

    help = "Nothing kills: a blocked snake waits"
    group = "snake"
    order = 4  # the last word on who dies
    spares_lives = True

    def judge(self, game: Game, strides: list[Stride]) -> None:
        blocked = [stride for stride in strides if stride.death]
        for stride in blocked:
            stride.wait()
        if blocked:
            game.judge(strides)  # its tail stays too, which may block someone else

    def moved(self, game: Game, strides: list[Stride]) -> None:
        waiting = [game.snakes[stride.seat] for stride in strides if stride.waits]
        # Found before any shrinks, which might free another.
        for snake in [snake for snake in waiting if _is_trapped(game, snake)]:
            if len(snake.body) > 1:
                game.shorten(snake, 1)
            else:
                snake.direction = snake.direction.opposite  # the end of a blind alley


def _is_trapped(game: Game, snake: Snake) -> bool:
    """Asks the rules, since a gap, a tail or a warning is not free and yet is a way out."""
    others = [_stride(game, other, other.direction) for other in game.living if other is not snake]
    for other_stride in others:
        other_stride.wait()
    for way in (snake.direction, snake.direction.left, snake.direction.right):
        trial = _stride(game, snake, way)
        game.judge(others + [trial])
        if not trial.waits:
            return False
    return True


def _stride(game: Game, snake: Snake, way: Direction) -> Stride:
    target = game.landing(snake.head, way)
    return Stride(snake, way, target, game.food_at(target))
