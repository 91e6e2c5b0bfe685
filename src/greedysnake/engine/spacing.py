"""Where a twist may put something solid, so that it seals nothing off and surprises nobody."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .direction import Cell, Direction
    from .game import Game

CLEARANCE = 2  # cells from any head
RUN_UP = 5  # cells straight ahead of one


def row_through(cell: Cell, way: Direction) -> list[Cell]:
    """A cell between its two neighbours."""
    x, y = cell
    return [(x - way.dx, y - way.dy), cell, (x + way.dx, y + way.dy)]


def has_room(game: Game, cells: list[Cell]) -> bool:
    """Whether a row of cells is empty, out of every head's way, and can be walked right round."""
    (left, top), (right, bottom) = min(cells), max(cells)
    load, width = game.board.load, game.board.width
    if left < 1 or top < 1 or right > width - 2 or bottom > game.board.height - 2:
        return False
    for first in range((top - 1) * width, (bottom + 2) * width, width):
        if any(load[first + left - 1 : first + right + 2]):
            return False
    for piece in game.pieces:
        x, y = piece.cell
        if left - 1 <= x <= right + 1 and top - 1 <= y <= bottom + 1:
            return False
    return not any(game.food_at(cell) or _is_in_the_way(game, cell) for cell in cells)


def touches_wall(game: Game, cell: Cell) -> bool:
    """Walls that came later may have taken the room away. The cell is not on an edge."""
    (x, y), walls, width = cell, game.board.lasting_walls, game.board.width
    spots = [(y + down) * width + x for down in (-1, 0, 1)]
    return game.board.is_wall(cell) or any(any(walls[spot - 1 : spot + 2]) for spot in spots)


def _is_in_the_way(game: Game, cell: Cell) -> bool:
    for snake in game.living:
        across, down = game.board.offset(snake.body.head, cell)
        ahead, aside = (across, down) if snake.direction.dx else (down, across)
        if aside <= CLEARANCE and ahead <= (CLEARANCE if aside else RUN_UP):
            return True
    return False
