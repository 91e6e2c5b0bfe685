"""Laying snakes on a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..board import Board
from ..setup import lay_snake, longest_start, usual_start
from ..start_finder import StartFinder
from .errors import fault

if TYPE_CHECKING:
    from ..rules import Rules
    from ..snake import Snake
    from .grid import LevelGrid


def seat_snakes(grid: LevelGrid, rules: Rules, lengths: list[int], shift: int) -> list[Snake]:
    """Snakes on the starts, then in fair places. `shift` moves each that many places on."""
    seats = len(lengths)
    board = Board(rules, seats)
    placed: list[Snake] = []
    by_place = [lengths[(place - shift) % seats] for place in range(seats)]
    for place, length in enumerate(by_place[: len(grid.starts)]):
        placed.append(grid.snake_on(place, length, board.is_free))
        lay_snake(board, rules, placed[place], place)
    if len(placed) < seats:
        finder = StartFinder(board, grid.food_map())
        longest = min(max(lengths), longest_start(rules, seats))
        for place in range(len(placed), seats):
            near, way = usual_start(rules, place, seats, longest)
            snake = finder.find(placed, near, way, min(by_place[place], longest))
            if snake is None:
                raise fault("no-room", count=seats)
            lay_snake(board, rules, snake, place)
            placed.append(snake)
    return [placed[(seat + shift) % seats] for seat in range(seats)]
