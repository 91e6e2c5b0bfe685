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

    help = "Each apple leaves a stone copy of you"
    group = "board"

    def __init__(self) -> None:
        # With the tick at which each crumbles, soonest last, so a step reads only those that go.
        self.stones: list[tuple[Cell, int]] = []

    def moved(self, game: Game, strides: list[Stride]) -> None:
        while self.stones and self.stones[-1][1] <= game.tick:
            game.board.unblock(self.stones.pop()[0])
        for snake in eaters(game, strides):
            self._cast(game, snake)

    def conceal(self, game: Game, snake: Snake) -> None:
        self.stones = [stone for stone in self.stones if game.is_seen_by(snake, stone[0])]

    def _cast(self, game: Game, snake: Snake) -> None:
        width = game.rules.width
        ends = {y * width + x: end for (x, y), end in self.stones}
        for back, (x, y) in enumerate(snake.body):
            if y * width + x not in ends:
                game.board.block((x, y))
            end = game.tick + len(snake.body) - back + LIFETIME
            ends[y * width + x] = max(end, ends.get(y * width + x, 0))
        latest_first = sorted([(end, index) for index, end in ends.items()], reverse=True)
        self.stones = [((index % width, index // width), end) for end, index in latest_first]
