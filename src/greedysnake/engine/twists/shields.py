"""An apple can be taken only from its open sides."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import MOST_TRIED, bring_to_clearing
from ..direction import DIRECTIONS
from ..food import APPLE
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell, Direction
    from ..food import Food
    from ..game import Game
    from ..snake import Snake

MOST = 6  # shielded apples at a time; any more are ordinary
APPLES_FOR_A_SIDE = 4
_STEPS_A_CHECK = 10


class Shields(Twist):
    """Apples have one shield at first, and three in the end. One that is shut in loses them."""

    help = "Take each apple from an open side"
    emoji = "🛡️"
    group = "food"
    order = 3  # after twists that serve food of their own

    def served(self, game: Game) -> None:
        new = [food for food in game.food if not hasattr(food, "shields")]
        shielded = len([food for food in game.food if shielded_sides(food)]) if new else 0
        for turn, food in enumerate(new):
            food.shields = _new_shields(game, food) if shielded < MOST and turn < MOST_TRIED else ()
            shielded += bool(shielded_sides(food))
        if game.tick % _STEPS_A_CHECK == 0:
            for food in game.food:
                if shielded_sides(food) and _is_shut_in(game, food):
                    food.shields = ()

    def guards(self, game: Game, snake: Snake, food: Food, direction: Direction) -> bool:
        return direction.opposite.name in shielded_sides(food)

    def sketch(self, game: Game) -> list[tuple[str, Cell]]:
        marks = [
            ("|" if side.dx else "-", game.board.next_cell(food.cell, side))
            for food in game.food
            for side in DIRECTIONS
            if side.name in shielded_sides(food)
        ]
        return [mark for mark in marks if game.board.contains(mark[1])]


def shielded_sides(food: Food) -> tuple[str, ...]:
    """Such as `("up", "left")`: then it cannot be taken from above or from the left."""
    return getattr(food, "shields", ())


def _new_shields(game: Game, food: Food) -> tuple[str, ...]:
    if food.kind != APPLE or not bring_to_clearing(game, food):
        return ()
    sides = [side.name for side in DIRECTIONS]
    count = min(3, 1 + (game.apples_eaten + 2) // APPLES_FOR_A_SIDE)
    return tuple([sides.pop(game.roll(len(sides))) for _ in range(count)])


def _is_shut_in(game: Game, food: Food) -> bool:
    """Whether no open side is left with two cells to come in by."""
    for side in DIRECTIONS:
        door = game.board.next_cell(food.cell, side)
        if side.name not in shielded_sides(food) and _is_open(game, door, side.opposite):
            for way in (side, side.left, side.right):
                if _is_open(game, game.board.next_cell(door, way), way.opposite):
                    return False
    return True


def _is_open(game: Game, cell: Cell, way: Direction) -> bool:
    return not game.board.is_wall(cell) and not game.obstacle(game.snakes[0], cell, way)
