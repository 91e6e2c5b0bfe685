"""What food and pieces share: a cell, and a look."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import as_cell

if TYPE_CHECKING:
    from typing import Self

    from .direction import Cell
    from .game import Game
    from .sketch import Sketch

LATEST_MOVE = [object()]  # replaced whenever any thing moves, which tells an index to look again
LATEST_CHANGE = [object()]  # and this whenever any attribute of one is set

_set = object.__setattr__


class Thing:
    """Something on a cell. Its look is plain values, or for more, a `draw` of its own."""

    kind = "thing"
    symbol = "?"  # in `print(game)`
    colour: str | None = None
    shape = ""  # "circle", "square", "diamond", "triangle" or "star"
    emoji = ""
    label = ""  # a few characters, written on top

    came_from: Cell | None = None
    moved_at = -1  # the tick

    def __init__(self, cell: Cell) -> None:
        self.cell = as_cell(self.kind, cell)

    def move(self, game: Game, cell: Cell) -> None:
        """Go to another cell. In the page it glides there during the step that has just ended."""
        self.came_from, self.moved_at, self.cell = self.cell, game.tick, cell

    def draw(self, pen: Sketch) -> None:
        """Food that draws nothing gets the player's choice of fruit."""
        if self.shape:
            pen.shape(self.shape, self.colour or "#9aa3a8")
        if self.emoji:
            pen.text(self.emoji, size=0.85)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            _set(twin, name, value)
        return twin

    def __setattr__(self, name: str, value: object) -> None:
        if name == "cell" and hasattr(self, "cell"):
            LATEST_MOVE[0] = object()
        LATEST_CHANGE[0] = object()
        _set(self, name, value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.cell})"
