"""Floor that can be crossed only one way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import is_clear, row_through
from ..direction import DIRECTIONS, RIGHT
from ..piece import Piece
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell, Direction
    from ..game import Game
    from ..sketch import Sketch

ROWS_AT_FIRST = 3
MOST_ROWS = 12
_CELLS_FOR_A_ROW = 32  # of free floor, so the arrows are gone before the board is full
_STEPS_BETWEEN = 10  # at least, however fast the apples go
_TRIES = 12


class Arrow(Piece):
    """A one-way street: it may be joined from the side, but never entered against the arrow."""

    direction = RIGHT
    variants = {way.name[0].upper(): {"direction": way} for way in DIRECTIONS}

    @property
    def symbol(self) -> str:  # type: ignore[override]
        return self.direction.name[0].upper()

    def always_blocks(self, direction: Direction) -> bool:
        return direction is self.direction.opposite

    def draw(self, pen: Sketch) -> None:
        dx, dy = self.direction.dx, self.direction.dy

        def turned(*points: tuple[float, float]) -> list[tuple[float, float]]:
            return [(x * dx - y * dy, x * dy + y * dx) for x, y in points]

        pen.rectangle(-0.47, -0.47, 0.94, 0.94, "#2f6fd0")
        pen.line(turned((-0.3, 0), (0.18, 0)), "white", 0.12)
        pen.line(turned((-0.02, -0.22), (0.2, 0), (-0.02, 0.22)), "white", 0.12)
        pen.polygon(turned((0.35, -0.5), (0.5, -0.5), (0.5, 0.5), (0.35, 0.5)), "#ff4d4d")


class Arrows(Twist):
    """Each apple lays three arrows side by side, with room to go round. The oldest make way."""

    help = "Never go against an arrow"
    emoji = "➡️"
    group = "board"
    pieces = (Arrow,)

    def begin(self, game: Game) -> None:
        self.is_placed = any(isinstance(piece, Arrow) for piece in game.pieces)
        self.apples = -1  # eaten when the last row was laid
        self.due_at = 0

    def served(self, game: Game) -> None:
        if self.is_placed or game.apples_eaten == self.apples:
            return
        rows = min(MOST_ROWS, game.board.free_cells // _CELLS_FOR_A_ROW)
        if game.tick >= self.due_at or not rows:
            self.apples, self.due_at = game.apples_eaten, game.tick + _STEPS_BETWEEN
            for _ in range(min(rows, 1 if game.tick else ROWS_AT_FIRST)):
                _lay_row(game)
            arrows = [piece for piece in game.pieces if isinstance(piece, Arrow)]
            for arrow in arrows[: max(0, len(arrows) - 3 * rows)]:
                game.pieces.remove(arrow)


def _lay_row(game: Game) -> None:
    way = DIRECTIONS[game.roll(len(DIRECTIONS))]
    across = DIRECTIONS[-1 - way.number]  # with x and y swapped
    middle = game.find_cell(_TRIES, lambda cell: _has_clear_ends(game, row_through(cell, across)))
    if middle:
        game.pieces.extend([Arrow(cell, direction=way) for cell in row_through(middle, across)])


def _has_clear_ends(game: Game, row: list[Cell]) -> bool:
    return is_clear(game, row[0]) and is_clear(game, row[-1])
