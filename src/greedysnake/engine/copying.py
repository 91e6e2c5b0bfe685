"""A game of its own in the same state, perhaps of another class."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cell_index import CellIndex
from .clone import clone, recast
from .state import StateCopier

if TYPE_CHECKING:
    from typing import TypeVar

    from .game import Game

    G = TypeVar("G", bound=Game)


def copy_as(game: Game, kind: type[G]) -> G:
    twin = recast(game, kind)
    twin._random = clone(game._random)
    twin.board = game.board.copy()
    twin.referee = game.referee and game.referee.copy()
    twin.snakes = [snake.copy() for snake in game.snakes]
    twin.living = [twin.snakes[snake.seat] for snake in game.living]
    twin.food = [food.copy() for food in game.food]
    twin.pieces = [piece.copy() for piece in game.pieces]
    twin._food_index, twin._piece_index = CellIndex(), CellIndex()
    twin.twists = [twist.copy() for twist in game.twists]
    twin.turns = [log.copy() for log in game.turns]
    others = twin.twists + twin.food + twin.pieces
    copier = StateCopier(game.twists + game.food + game.pieces, others, twin)
    copier.separate(twin.snakes, but=("body", "stride"))
    copier.separate(others)
    return twin
