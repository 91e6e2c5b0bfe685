"""Where a twist may put something dangerous, so that it is fair."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .direction import DIRECTIONS

if TYPE_CHECKING:
    from .direction import Cell, Direction
    from .food import Food
    from .game import Game
    from .twist import Twist

WARNING_CELLS = 3  # so near to a head, nothing dangerous appears
MOST_TRIED = 20  # of the food that one step serves, so that a crowded board stays quick
_TRIES = 16
_MOST_SCANNED = 100  # among more food, it is quicker to look the cells up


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
    if len(game.food) <= _MOST_SCANNED:
        for food in game.food:
            x, y = food.cell
            if -2 < x - cell[0] < 2 and -2 < y - cell[1] < 2 and food is not but:
                return False
        return _stands_apart(game, cell)
    around = [game.food_at((cell[0] + i, cell[1] + j)) for i in (-1, 0, 1) for j in (-1, 0, 1)]
    return all(food in (None, but) for food in around) and _stands_apart(game, cell)


def has_room(game: Game, cells: list[Cell]) -> bool:
    """Whether something solid may stand on all of some cells, with food perhaps beside it."""
    return all(_stands_apart(game, cell) and not game.food_at(cell) for cell in cells)


def row_through(cell: Cell, way: Direction) -> list[Cell]:
    """A cell between its two neighbours."""
    x, y = cell
    return [(x - way.dx, y - way.dy), cell, (x + way.dx, y + way.dy)]


def touches_wall(game: Game, cell: Cell) -> bool:
    """Walls that came later may have taken a clearing's room away."""
    sides = (-1, 0, 1)
    return any(game.board.is_wall((cell[0] + i, cell[1] + j)) for i in sides for j in sides)


def _stands_apart(game: Game, cell: Cell) -> bool:
    (x, y), width, load = cell, game.board.width, game.board.load
    if not (0 < x < width - 1 and 0 < y < game.board.height - 1):
        return False
    for row in range(y - 1, y + 2):
        middle = row * width + x
        if load[middle - 1] or load[middle] or load[middle + 1]:
            return False
    if not is_far(game, cell):
        return False
    for piece in game.pieces:
        other_x, other_y = piece.cell
        if -2 < other_x - x < 2 and -2 < other_y - y < 2:
            return False
    for twist in game.twists:
        for snake in game.living:
            if twist.threatens(game, snake, cell):
                return False
    return True


def find_clearing(game: Game) -> Cell | None:
    return game.find_cell(_TRIES, lambda cell: is_clear(game, cell))


def bring_to_clearing(game: Game, food: Food) -> bool:
    """Serve new food again unless it stands clear. False if it cannot, or was placed by hand."""
    if is_clear(game, food.cell, food):
        return True
    is_placed = not game.rules.apples or (game.start.food and not game.tick)
    cell = None if is_placed else find_clearing(game)
    if cell:
        food.cell = cell
    return cell is not None


def may_move(game: Game, food: Food, cell: Cell, guards: list[Twist]) -> bool:
    """Food that can kill keeps to clearings, and holds still while a head is near."""
    for twist in guards:
        for snake in game.living[:1]:  # which stands for all, as there may be a lot of food
            for way in DIRECTIONS:
                if twist.guards(game, snake, food, way):
                    return is_far(game, food.cell) and is_clear(game, cell, food)
    return True
