"""Whether a start leaves a snake any first step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..food import Food
from ..game import Game
from ..rules import Rules

if TYPE_CHECKING:
    from ..snake import Snake
    from .grid import LevelGrid
    from .keys import Parameters


def can_move(grid: LevelGrid, snake: Snake, parameters: Parameters) -> bool:
    """Asks the rules, since a twist can kill or spare. Only what touches the head is laid out."""
    neighbours, way = grid.neighbours, snake.direction
    around = neighbours.around(neighbours.index(snake.head))
    # A piece may send a head, or be sent, further off.
    meets_a_piece = any(index in around for index, _ in grid.placed)
    laid_out = range(len(grid.walls)) if meets_a_piece else around
    rules = Rules(
        grid.width,
        grid.height,
        wrap=neighbours.wrap,
        apples=0,
        walls=[neighbours.cell(index) for index in laid_out if grid.walls[index]],
        twists=grid.twists,
        parameters=parameters,
    )
    near = [index for index in around if index in grid.food]
    apples = near + [grid.portals[index] for index in near if index in grid.portals]
    # In reading order, with a last apple that has no partner still last, the pairs stay the same.
    food = [Food(neighbours.cell(index)) for index in sorted(set(apples))]
    for move in (way, way.left, way.right):
        game = Game(rules, snakes=[snake.copy()], food=food, pieces=grid.pieces(len(grid.starts)))
        game.step(move)
        if game.living:
            return True
    return False
