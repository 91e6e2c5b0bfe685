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
    by_place = [lengths[(place - shift) % seats] for place in range(seats)]
    longest = min(max(lengths), longest_start(rules, seats))
    placed = _placed(grid, rules, by_place, longest) or _placed(grid, rules, by_place, 1)
    if not placed:
        raise fault("no-room", count=seats)
    return [placed[(seat + shift) % seats] for seat in range(seats)]


def _placed(grid: LevelGrid, rules: Rules, lengths: list[int], longest: int) -> list[Snake]:
    """Empty unless all fit. `longest` limits the snakes that have no start."""
    seats = len(lengths)
    board = Board(rules)
    placed: list[Snake] = []
    for place, length in enumerate(lengths[: len(grid.starts)]):
        placed.append(grid.snake_on(place, length, board.is_free))
        lay_snake(board, rules, placed[place], place)
    if len(placed) < seats:
        for piece in grid.pieces(seats):  # so that nobody lies on one, or sets out into one
            board.block(piece.cell)
        finder = StartFinder(board, grid.food_map())
        for place in range(len(placed), seats):
            near, way = usual_start(rules, place, seats, longest)
            snake = finder.find(placed, near, way, min(lengths[place], longest))
            if snake is None:
                return []
            lay_snake(board, rules, snake, place)
            placed.append(snake)
    return placed
