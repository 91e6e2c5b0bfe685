"""Laying snakes on a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..board import Board
from ..setup import fair_snake, lay_snake
from ..snake import Snake
from .errors import fault

if TYPE_CHECKING:
    from ..rules import Rules
    from .grid import Grid


def seat_snakes(grid: Grid, rules: Rules, lengths: list[int], shift: int) -> list[Snake]:
    """Snakes on the starts, then in fair places. `shift` moves each that many places on."""
    seats = len(lengths)
    board = Board(rules, seats)
    for cell in grid.food:
        if board.is_free(cell):
            board.block(cell)
    placed: list[Snake] = []
    for place in range(seats):
        length = lengths[(place - shift) % seats]
        if place < len(grid.starts):
            snake: Snake | None = _on_start(grid, board, place, length)
        else:
            snake = _in_a_fair_place(board, rules, placed, lengths, length)
        if snake is None:
            raise fault("no-room", count=seats)
        lay_snake(board, rules, snake, place)
        placed.append(snake)
    return [placed[(seat + shift) % seats] for seat in range(seats)]


def _on_start(grid: Grid, board: Board, place: int, length: int) -> Snake:
    (x, y), heading = grid.starts[place]
    body = [(x, y)]
    for back in range(1, length):
        cell = (x - back * heading.dx, y - back * heading.dy)
        if not (grid.is_plain_floor(cell) and board.is_free(cell)):
            break
        body.append(cell)
    return Snake(body, heading)


def _in_a_fair_place(
    board: Board, rules: Rules, placed: list[Snake], lengths: list[int], length: int
) -> Snake | None:
    try:
        return fair_snake(board, rules, placed, len(lengths), length, max(lengths))
    except ValueError:
        return None
