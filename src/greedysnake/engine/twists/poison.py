"""Some fruit costs length and points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..food import Food
from ..twist import Twist, eaters

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game
    from ..snake import Stride

KIND = "poison"
COST = 2  # points, and cells
APPLES_FOR_ONE_MORE = 4
MOST = 5
CLEARANCE = 2
_CELLS_FOR_EACH = 12  # of free floor, so that poison never crowds the last apples out
_TRIES = 4


class Toadstool(Food):
    kind = KIND
    points = -COST
    symbol = "!"
    shape = "triangle"
    colour = "#a445e8"


class Poison(Twist):
    """It grows elsewhere after each apple, so it never blocks a passage for good."""

    help = "Toadstools cost length and points"
    group = "food"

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
        for food in game.food:
            missing += food.kind == KIND
        return missing

    def served(self, game: Game) -> None:
        if not self.due:
            return
        wanted, self.due = min(self.due, game.board.free_cells // _CELLS_FOR_EACH), 0
        for cell in game.draw_cells(_TRIES * wanted, lambda drawn: _far(game, drawn)[:wanted]):
            game.food.append(Toadstool(cell))


def _far(game: Game, cells: list[Cell]) -> list[Cell]:
    span = game.board.span
    return [c for c in cells if all(span(c, snake.head) > CLEARANCE for snake in game.living)]
