"""The dead turn into food."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .food import Food

if TYPE_CHECKING:
    from .game import Game
    from .snake import Snake

REMAINS = "remains"
MOST = 200
_CELLS_FOR_EACH = 8  # of floor, so that a small board is not smothered


class Remains(Food):
    kind = REMAINS
    symbol = ","
    seat = 0  # whose they were


def leave_remains(game: Game, snakes: list[Snake], spacing: int) -> None:
    """On every so many of their cells, from the head, where those are empty. The oldest go."""
    board, most = game.board, min(MOST, game.board.open_cells // _CELLS_FOR_EACH)
    taken = {y * board.width + x for x, y in game._taken_cells()}
    for snake in snakes:
        for x, y in list(snake.body)[: most * spacing : spacing]:
            if board.is_free((x, y)) and y * board.width + x not in taken:
                taken.add(y * board.width + x)
                food = Remains((x, y))
                food.seat = snake.seat
                game.food.append(food)
    for oldest in remains_in(game)[: -most or None]:
        game.food.remove(oldest)


def remains_in(game: Game) -> list[Food]:
    return [food for food in game.food if food.kind == REMAINS]
