"""Head and tail swap at each apple."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..body import Body
from ..twist import Twist, eaters

if TYPE_CHECKING:
    from ..direction import Direction
    from ..game import Game
    from ..snake import Snake, Stride


class Flip(Twist):
    order = 1  # after statues have copied the body, and poison has shortened it

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for snake in eaters(game, strides):
            snake.body = Body(list(snake.body)[::-1])
            snake.direction = _way_out(game, snake)
            if snake.stride:
                snake.stride.turned_round = True


def _way_out(game: Game, snake: Snake) -> Direction:
    """Away from the new neck, or to one side if that is blocked: a flip alone never kills."""
    board, head = game.board, snake.head
    neck = snake.body[1] if len(snake.body) > 1 else head
    ahead = board.direction_between(neck, head) or snake.direction.opposite
    for way in (ahead, ahead.left, ahead.right):
        if board.is_free(board.next_cell(head, way)):
            return way
    return ahead
