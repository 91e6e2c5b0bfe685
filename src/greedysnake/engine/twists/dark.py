"""You see only near your head, and eating widens the light."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..twist import Twist, eaters

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game
    from ..snake import Snake, Stride

# The light's radius, in tenths of a cell.
DIMMEST = 35
BRIGHTEST = 90
GAIN = 25
FADE_A_STEP = 1


class Dark(Twist):
    help = "You see only nearby; eating widens the light"
    group = "board"

    def begin(self, game: Game) -> None:
        self.light = [DIMMEST + GAIN for _ in game.snakes]  # by seat

    def moved(self, game: Game, strides: list[Stride]) -> None:
        if game.tick % 2 == 0:
            self.light = [max(DIMMEST, light - FADE_A_STEP) for light in self.light]
        for snake in eaters(game, strides):
            self.light[snake.seat] = min(BRIGHTEST, self.light[snake.seat] + GAIN)

    def spawned(self, game: Game, snake: Snake) -> None:
        self.light[snake.seat] = DIMMEST + GAIN

    def hides(self, game: Game, snake: Snake, cell: Cell) -> bool:
        across, down = game.board.offset(snake.head, cell)
        return 100 * (across * across + down * down) > self.light[snake.seat] ** 2

    def sight(self, game: Game, snake: Snake) -> int:
        return self.light[snake.seat] // 10

    def conceal(self, game: Game, snake: Snake) -> None:
        self.light = [self.light[snake.seat] for _ in self.light]
