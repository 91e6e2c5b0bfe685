"""Every fifth apple brings a prize, which is worth more the sooner it is taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..food import Food
from ..twist import Twist, eaters

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game
    from ..snake import Stride

KIND = "prize"
APPLES_FOR_A_PRIZE = 5
LIFETIME = 20
REACH = 14  # steps from a head, which leaves a few for turning round
_TRIES = 32


class Prize(Food):
    kind = KIND
    symbol = "$"
    shape = "star"
    colour = "#ffd23c"


class Bonus(Twist):
    """A prize starts at 10 points and loses one every second step. A new one replaces it."""

    help = "Every fifth apple brings a fading prize"
    group = "food"

    def __init__(self) -> None:
        self.apples = 0
        self.steps_left = 0
        self.due = False

    def moved(self, game: Game, strides: list[Stride]) -> None:
        self.steps_left = max(0, self.steps_left - 1)
        for _ in eaters(game, strides):
            self.apples += 1
            self.due = self.due or self.apples % APPLES_FOR_A_PRIZE == 0
        if (self.due or not self.steps_left) and _count_prizes(game):
            game.food = [food for food in game.food if food.kind != KIND]

    def restock(self, game: Game, missing: int) -> int:
        return missing + _count_prizes(game)

    def served(self, game: Game) -> None:
        if self.due:
            self.due, self.steps_left = False, LIFETIME
            cells = game.draw_cells(_TRIES, lambda drawn: _best_of(game, drawn))
            game.food.extend([Prize(cell) for cell in cells])
        for food in game.food:
            if food.kind == KIND:
                food.points = (self.steps_left + 1) // 2


def _count_prizes(game: Game) -> int:
    count = 0
    for food in game.food:
        count += food.kind == KIND
    return count


def _best_of(game: Game, drawn: list[Cell]) -> list[Cell]:
    """A cell that can be reached in time, or else the nearest one drawn. None on a full board."""
    ranked = []
    for turn, cell in enumerate(drawn):
        steps = [sum(game.board.offset(cell, snake.head)) for snake in game.living]
        ranked.append((max(REACH, min(steps or [0])), turn, cell))
    return [min(ranked)[2]] if ranked else []
