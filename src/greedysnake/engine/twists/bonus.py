"""Every fifth apple brings a prize, which is worth more the sooner it is taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..food import Food
from ..twist import Twist, eaters

if TYPE_CHECKING:
    from ..game import Game
    from ..snake import Stride

KIND = "prize"
APPLES_FOR_A_PRIZE = 5
LIFETIME = 20


class Bonus(Twist):
    """A prize starts at 10 points and loses one every second step. A new one replaces it."""

    def __init__(self) -> None:
        self.apples = 0
        self.steps_left = 0
        self.due = False

    def moved(self, game: Game, strides: list[Stride]) -> None:
        self.steps_left = max(0, self.steps_left - 1)
        for _ in eaters(game, strides):
            self.apples += 1
            self.due = self.due or self.apples % APPLES_FOR_A_PRIZE == 0
        if self.due or not self.steps_left:
            game.food = [food for food in game.food if food.kind != KIND]

    def restock(self, game: Game, missing: int) -> int:
        return missing + len([food for food in game.food if food.kind == KIND])

    def served(self, game: Game) -> None:
        if self.due:
            self.due, self.steps_left = False, LIFETIME
            game.food.extend([Food.of_kind(KIND, cell, 0, "$") for cell in game.draw_cells(1)])
        for food in game.food:
            if food.kind == KIND:
                food.points = (self.steps_left + 1) // 2
