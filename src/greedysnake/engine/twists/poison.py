"""Some fruit costs length and points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..food import Food
from ..twist import Twist, eaters

if TYPE_CHECKING:
    from ..game import Game
    from ..snake import Stride

KIND = "poison"
COST = 2  # points, and cells
APPLES_FOR_ONE_MORE = 4
MOST = 5
CLEARANCE = 2
_CELLS_FOR_EACH = 12  # of free floor, so that poison never crowds the last apples out
_TRIES = 4


class Poison(Twist):
    """It grows elsewhere after each apple, so it never blocks a passage for good."""

    def __init__(self) -> None:
        self.apples = 0
        self.due = 1

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for snake in eaters(game, strides, KIND):
            snake.score = max(0, snake.score)
            game.shorten(snake, 1 + COST)  # it has just grown by one, as from any meal
        eaten = len(eaters(game, strides))
        if eaten:
            self.apples += eaten
            self.due = min(MOST, 1 + self.apples // APPLES_FOR_ONE_MORE)
            game.food = [food for food in game.food if food.kind != KIND]

    def restock(self, game: Game, missing: int) -> int:
        return missing + len([food for food in game.food if food.kind == KIND])

    def served(self, game: Game) -> None:
        if not self.due:
            return
        wanted, self.due = min(self.due, game.board.free_cells // _CELLS_FOR_EACH), 0
        drawn = game.draw_cells(_TRIES * wanted)
        span = game.board.span
        far = [c for c in drawn if all(span(c, snake.head) > CLEARANCE for snake in game.living)]
        for cell in far[:wanted]:
            game.food.append(Food.of_kind(KIND, cell, -COST, "!"))
