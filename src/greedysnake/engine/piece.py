"""Things on the board that are not eaten."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import as_cell
from .thing import Thing

if TYPE_CHECKING:
    from typing import Any

    from .direction import Cell, Direction
    from .game import Game
    from .sketch import Sketch
    from .snake import Snake

_WARP_COLOURS = ("#5ad1ff", "#ff8ae2", "#b6f05a", "#ffb05a", "#b69cff")
_SET = object.__setattr__


class Piece(Thing):
    """It may block a snake, act when it is entered, and carry plain state in its attributes.

    No food is served on a piece. Keywords set attributes: `Piece((3, 4), solid=True)`.
    """

    solid = False
    # For levels: each character, and the attributes that it sets. With none, `symbol` is the one.
    variants: dict[str, dict[str, Any]] = {}

    def __init__(self, cell: Cell, **state: object) -> None:
        _SET(self, "cell", as_cell("a piece", cell))  # new, so nothing has changed
        for name, value in state.items():
            _SET(self, name, value)

    @property
    def kind(self) -> str:  # type: ignore[override]
        """Also the cause of a death that it brings."""
        return type(self).__name__.lower()

    def blocks(self, game: Game, snake: Snake, direction: Direction) -> bool:
        """Whether a head that comes in that way dies, as at a wall. Bots ask this too."""
        return self.solid or self.always_blocks(direction)

    def always_blocks(self, direction: Direction) -> bool:
        """Whether it bars that way for good, so that a level's check can count on it."""
        return False

    def leads_to(self, game: Game, direction: Direction) -> Cell:
        """Where a head that comes in that way lands."""
        return self.cell

    def entered(self, game: Game, snake: Snake) -> None:
        """A head has landed here. All snakes have moved, and `game.tick` counts this step."""

    def draw(self, pen: Sketch) -> None:
        """One with no look of its own is still seen."""
        if not (self.shape or self.emoji):
            pen.shape("diamond", self.colour or "#9aa3a8")
        super().draw(pen)


class Warp(Piece):
    """A head that enters comes out past the other warp of the same number, heading the same way."""

    symbol = "@"
    number = 1
    variants = {str(n): {"number": n} for n in range(1, 10)}

    def leads_to(self, game: Game, direction: Direction) -> Cell:
        for other in game.pieces:
            if isinstance(other, Warp) and other.number == self.number and other is not self:
                return game.board.next_cell(other.cell, direction)
        return self.cell

    def draw(self, pen: Sketch) -> None:
        pen.circle(0, 0, 0.48, _WARP_COLOURS[self.number % len(_WARP_COLOURS)])
        pen.circle(0, 0, 0.34, "#171a2b")
        pen.text(self.number, size=0.45)
