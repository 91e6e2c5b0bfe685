"""Every other body cell is a gap that can be crossed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game


class Sieve(Twist):
    """The gaps lie on one colour of a chessboard, and stay there as the body slides by.

    Gaps that travelled with the body would be useless: a head meets its own body only an even
    number of cells back.
    """

    help = "Cross your body at the faint gaps"
    group = "snake"

    def is_gap(self, game: Game, cell: Cell) -> bool:
        return (cell[0] + cell[1]) % 2 == 1
