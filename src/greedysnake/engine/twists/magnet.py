"""Food is pulled towards heads."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import may_move
from ..twist import Twist, twists_with

if TYPE_CHECKING:
    from ..direction import Cell
    from ..food import Food
    from ..game import Game
    from ..snake import Snake, Stride

REACH = 3
_AROUND = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))


class Magnet(Twist):
    """Each head draws its nearest food to the cell before it. Food that two heads want stays."""

    help = "Nearby apples fly to your mouth"
    emoji = "🧲"
    group = "food"
    order = 4  # when all else is in place

    def moved(self, game: Game, strides: list[Stride]) -> None:
        pulls = []
        for snake in game.living:
            food = pulled_by(game, snake)
            if food and food.moved_at != game.tick:
                pulls.append((food, _nearer_cell(game, food, snake)))
        for food, cell in pulls:
            if cell and len([1 for other, to in pulls if other is food or to == cell]) == 1:
                food.move(game, cell)


def pulled_by(game: Game, snake: Snake) -> Food | None:
    """Only food that is worth having, so nothing harmful is drawn into a mouth."""
    board, head = game.board, snake.body.head
    left, width, near = head[0] - REACH, board.width, []
    for food in game.food:
        cell = food.cell
        if (cell[0] - left) % width <= 2 * REACH and board.span(head, cell) <= REACH:
            near.append((board.distance(head, cell), cell))
    if not near:
        return None
    goals = game.goals(snake)
    for _, cell in sorted(near):
        if cell in goals:
            return game.food_at(cell)
    return None


def _nearer_cell(game: Game, food: Food, snake: Snake) -> Cell | None:
    board, (x, y) = game.board, food.cell
    mouth = board.next_cell(snake.head, snake.direction)

    def distance(cell: Cell) -> int:
        across, down = board.offset(cell, mouth)
        return across * across + down * down

    best, least = None, distance(food.cell)
    for across, down in _AROUND if least else ():
        cell = (x + across, y + down)
        if board.wrap:
            cell = (cell[0] % board.width, cell[1] % board.height)
        if distance(cell) < least and _is_open(game, food, cell):
            best, least = cell, distance(cell)
    return best


def _is_open(game: Game, food: Food, cell: Cell) -> bool:
    board, (x, y) = game.board, food.cell
    if not board.is_free(cell) or game.food_at(cell) or game.pieces_at(cell):
        return False
    squeezes = board.is_wall((x, cell[1])) and board.is_wall((cell[0], y))
    return not squeezes and may_move(game, food, cell, twists_with(game, "guards"))
