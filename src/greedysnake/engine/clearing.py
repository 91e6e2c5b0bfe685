"""Where a twist may put something dangerous, so that it is fair."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .direction import DIRECTIONS

if TYPE_CHECKING:
    from .direction import Cell
    from .food import Food
    from .game import Game

WARNING_CELLS = 3  # so near to a head, nothing dangerous appears
_TRIES = 16


def is_far(game: Game, cell: Cell) -> bool:
    for snake in game.living:
        across, down = game.board.offset(cell, snake.body.head)
        if across <= WARNING_CELLS and down <= WARNING_CELLS:
            return False
    return True


def is_clear(game: Game, cell: Cell, but: Food | None = None) -> bool:
    """Whether a cell is far from every head, and the eight around it are empty floor.

    A snake can go all the way round such a cell, so what stands on it seals nothing off.
    """
    (x, y), width, load = cell, game.board.width, game.board.load
    if not (0 < x < width - 1 and 0 < y < game.board.height - 1):
        return False
    for middle in range((y - 1) * width + x, (y + 2) * width, width):
        if load[middle - 1] or load[middle] or load[middle + 1]:
            return False
    for thing in game.pieces + game.food:
        if -2 < thing.cell[0] - x < 2 and -2 < thing.cell[1] - y < 2 and thing is not but:
            return False
    return is_far(game, cell) and not any(
        twist.threatens(game, snake, cell) for twist in game.twists for snake in game.living
    )


def find_clearing(game: Game) -> Cell | None:
    return game.find_cell(_TRIES, lambda cell: is_clear(game, cell))


def bring_to_clearing(game: Game, food: Food) -> bool:
    """Serve new food again unless it stands clear. False if it cannot, or was placed by hand."""
    if is_clear(game, food.cell, food):
        return True
    cell = None if game.start.food and not game.tick else find_clearing(game)
    if cell:
        food.cell = cell
    return cell is not None


def may_move(game: Game, food: Food, cell: Cell) -> bool:
    """Food that can kill keeps to clearings, and holds still while a head is near."""
    for twist in game.twists:
        for snake in game.living:
            for way in DIRECTIONS:
                if twist.guards(game, snake, food, way):
                    return is_far(game, food.cell) and is_clear(game, cell, food)
    return True
