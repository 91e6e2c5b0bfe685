"""Each apple leaves a stone copy of the body, which crumbles in time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..twist import Twist, eaters

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game
    from ..snake import Snake, Stride

LIFETIME = 20


class Statues(Twist):
    """The snake slides out of its statue, and each stone lasts a while from when it is left."""

    def __init__(self) -> None:
        self.stones: list[tuple[Cell, int]] = []  # with the tick at which each crumbles

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for cell, end in self.stones:
            if end == game.tick:
                game.board.unblock(cell)
        self.stones = [stone for stone in self.stones if stone[1] > game.tick]
        for snake in eaters(game, strides):
            self._cast(game, snake)

    def _cast(self, game: Game, snake: Snake) -> None:
        width = game.rules.width
        ends = {y * width + x: end for (x, y), end in self.stones}
        for back, (x, y) in enumerate(snake.body):
            if y * width + x not in ends:
                game.board.block((x, y))
            end = game.tick + len(snake.body) - back + LIFETIME
            ends[y * width + x] = max(end, ends.get(y * width + x, 0))
        self.stones = [((i % width, i // width), ends[i]) for i in sorted(ends)]
