"""Food moves, and bounces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import may_move
from ..twist import Twist, twists_with

if TYPE_CHECKING:
    from ..food import Food
    from ..game import Game
    from ..snake import Stride

STEPS_A_MOVE = 3
_DIAGONALS = ((1, 1), (-1, 1), (1, -1), (-1, -1))


class Drift(Twist):
    """It goes diagonally at a third of a snake's pace, so it can always be caught."""

    help = "Apples move and bounce"
    group = "food"
    order = 3  # last, when every wall and every other food is in place

    def moved(self, game: Game, strides: list[Stride]) -> None:
        if game.tick % STEPS_A_MOVE == 0:
            width = game.board.width
            crowd: dict[int, int] = {}  # how many things are on the cell y * width + x
            for x, y in [food.cell for food in game.food] + [p.cell for p in game.pieces]:
                spot = y * width + x
                crowd[spot] = crowd.get(spot, 0) + 1
            guards = twists_with(game, "guards")
            for food in game.food:
                _move(game, food, crowd, guards)

    def served(self, game: Game) -> None:
        for food in game.food:
            if velocity_of(food) == (0, 0):
                food.velocity = _DIAGONALS[game.roll(len(_DIAGONALS))]


def velocity_of(food: Food) -> tuple[int, int]:
    return getattr(food, "velocity", (0, 0))


def _move(game: Game, food: Food, crowd: dict[int, int], guards: list[Twist]) -> None:
    board = game.board
    (x, y), (across, down), width, height = food.cell, velocity_of(food), board.width, board.height
    for flip_x, flip_y in _DIAGONALS if across else ():
        dx, dy = across * flip_x, down * flip_y
        to_x, to_y = x + (1 if dx > 0 else -1), y + (1 if dy > 0 else -1)
        if board.wrap:
            to_x, to_y = to_x % width, to_y % height
        target = to_y * width + to_x
        if crowd.get(target) or not board.is_free((to_x, to_y)):
            continue
        if board.walls[y * width + to_x] and board.walls[to_y * width + x]:
            continue  # it would squeeze between them, perhaps into a sealed room
        if guards and not may_move(game, food, (to_x, to_y), guards):
            continue
        crowd[y * width + x] -= 1
        crowd[target] = 1
        food.velocity = (dx, dy)
        food.move(game, (to_x, to_y))
        return
