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
    """A tail with no way out stays the tail, so a flip alone never kills."""

    help = "Head and tail swap at each apple"
    group = "snake"
    order = 1  # after statues have copied the body
    leaves_dead_ends = True

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for snake in eaters(game, strides):
            way = _way_out(game, snake)
            if way and snake.stride:
                snake.body = Body(list(snake.body)[::-1])
                snake.direction = way
                snake.stride.turned_round = True


def _way_out(game: Game, snake: Snake) -> Direction | None:
    """Straight on from the tail, or else to one side. Best of all where no twist threatens."""
    board, tail = game.board, snake.body.tail
    neck = snake.body[-2] if len(snake.body) > 1 else tail
    ahead = board.direction_between(neck, tail) or snake.direction.opposite
    ways = (ahead, ahead.left, ahead.right, ahead.opposite)
    free = [way for way in ways if board.is_free(board.next_cell(tail, way))]
    free = [way for way in free if not game.obstacle(snake, board.next_cell(tail, way), way)]
    for way in free:
        cell = board.next_cell(tail, way)
        if not any(twist.threatens(game, snake, cell) for twist in game.twists):
            return way
    return free[0] if free else None
