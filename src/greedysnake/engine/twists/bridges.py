"""Cells where a snake passes over a body."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..direction import DIRECTIONS
from ..piece import Piece
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game

CELLS_FOR_EACH = 20
MOST = 100
_TRIES = 4  # for each


class Bridge(Piece):
    symbol = "b"
    shape = "square"
    colour = "#8fd0f5"


class Bridges(Twist):
    """Any head may cross any body on a bridge. Heads still collide."""

    help = "Cross any body on a bridge"
    group = "board"
    pieces = (Bridge,)

    def begin(self, game: Game) -> None:
        if not any(isinstance(piece, Bridge) for piece in game.pieces):
            wanted = min(MOST, 1 + game.board.open_cells // CELLS_FOR_EACH)
            cells = game.draw_cells(_TRIES * wanted, lambda drawn: _spaced(game, drawn, wanted))
            game.pieces.extend([Bridge(cell) for cell in cells])

    def is_gap(self, game: Game, cell: Cell) -> bool:
        return any(isinstance(piece, Bridge) for piece in game.pieces_at(cell))


def _spaced(game: Game, drawn: list[Cell], wanted: int) -> list[Cell]:
    """The first crossroads among some cells, but none that touches an earlier one."""
    board, kept = game.board, []
    near = bytearray(len(board.load))
    for x, y in drawn:
        if near[y * board.width + x]:
            continue
        around = [board.next_cell((x, y), way) for way in DIRECTIONS]
        if not any(board.is_wall(cell) for cell in around):
            kept.append((x, y))
            for near_x, near_y in around:
                near[near_y * board.width + near_x] = 1
            if len(kept) == wanted:
                break
    return kept
