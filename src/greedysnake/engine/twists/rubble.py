"""Every second apple leaves a block."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import is_far
from ..direction import DIRECTIONS
from ..twist import Twist, eaters

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game
    from ..snake import Snake, Stride

_TRIES = 24


class Rubble(Twist):
    help = "Every second apple leaves a rock"
    group = "board"
    order = 2  # after twists that move heads or walls

    def __init__(self) -> None:
        self.apples = 0
        self.blocks: list[Cell] = []

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for _ in eaters(game, strides):
            self.apples += 1
            if self.apples % 2 == 0:
                self._drop_block(game)

    def conceal(self, game: Game, snake: Snake) -> None:
        self.blocks = [cell for cell in self.blocks if game.is_seen_by(snake, cell)]

    def _drop_block(self, game: Game) -> None:
        cell = game.find_cell(_TRIES, lambda cell: is_far(game, cell) and _stands_clear(game, cell))
        if cell:
            game.board.add_wall(cell)
            self.blocks.append(cell)


def _stands_clear(game: Game, cell: Cell) -> bool:
    """A block that touches no wall seals nothing off. Nor may it make a dead end."""
    board = game.board
    for way in DIRECTIONS:
        beside = board.next_cell(cell, way)
        if not board.contains(beside):
            continue
        corner = board.next_cell(beside, way.right)
        if board.is_wall(beside) or (board.contains(corner) and board.is_wall(corner)):
            return False
        exits = [board.next_cell(beside, onward) for onward in (way, way.left, way.right)]
        if sum([not board.is_wall(exit_cell) for exit_cell in exits]) < 2:
            return False
    return True
