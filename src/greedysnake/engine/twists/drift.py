"""Food moves, and bounces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..direction import DOWN, LEFT, RIGHT, UP
from ..twist import Twist

if TYPE_CHECKING:
    from ..food import Food
    from ..game import Game
    from ..snake import Stride

STEPS_A_MOVE = 3
_DIAGONALS = ((1, 1), (-1, 1), (1, -1), (-1, -1))


class Drift(Twist):
    """It goes diagonally at a third of a snake's pace, so it can always be caught."""

    order = 3  # last, when every wall and every other food is in place

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for food in game.food:
            food.came_from = None
            if game.tick % STEPS_A_MOVE == 0:
                _move(game, food)

    def served(self, game: Game) -> None:
        for food in game.food:
            if food.velocity == (0, 0):
                food.velocity = _DIAGONALS[game.roll(len(_DIAGONALS))]


def _move(game: Game, food: Food) -> None:
    board = game.board
    for flip_x, flip_y in _DIAGONALS:
        dx, dy = food.velocity[0] * flip_x, food.velocity[1] * flip_y
        across, down = RIGHT if dx > 0 else LEFT, DOWN if dy > 0 else UP
        beside, below = board.next_cell(food.cell, across), board.next_cell(food.cell, down)
        target = board.next_cell(beside, down)
        squeezes = board.is_wall(beside) and board.is_wall(below)  # perhaps into a sealed room
        if dx and board.is_free(target) and not squeezes and not game.food_at(target):
            food.came_from, food.cell, food.velocity = food.cell, target, (dx, dy)
            return
