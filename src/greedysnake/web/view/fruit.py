"""Food. It is drawn once to a small canvas, then stamped on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import document
from .colours import BLACK, WHITE, mix
from .pen import Pen, path

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from ...play.settings import Settings

_APPLE = (
    "M0-.25C.14-.37.4-.31.4.01C.4.27.22.44.08.41Q0 .38-.08.41"
    "C-.22.44-.4.27-.4.01C-.4-.31-.14-.37 0-.25"
)
_SQUARE = "M-.47-.47h.94v.94h-.94z"
_CIRCLE = "M-.47 0a.47.47 0 0 0 .94 0a.47.47 0 0 0-.94 0"
_STALK = "M0-.22Q-.01-.35-.07-.43"
_LEAF = "M.01-.33Q.07-.52.29-.47Q.22-.28.01-.33"


class Fruit:
    def __init__(self, pen: Pen, settings: Settings) -> None:
        self._stamp = pen.context.drawImage.bind(pen.context)
        sprite = Pen(document.createElement("canvas"))
        sprite.resize(1, 1, max(2, round(pen.cell_pixels)))
        self._sprite = sprite.canvas
        if settings["fruit"] == "apple":
            _paint_apple(sprite, settings["food"])
        else:
            _paint_cell(sprite, settings)

    def draw(self, cell: Cell, size: float = 1) -> None:
        self._stamp(self._sprite, cell[0] - size / 2, cell[1] - size / 2, size, size)


def _paint_apple(pen: Pen, colour: str) -> None:
    pen.oval(0, 0.38, 0.32, 0.1, "#00000040")
    pen.stroke(path(_STALK), "#8a5a33", 0.07)
    apple = path(_APPLE)
    pen.fill(apple, mix(colour, BLACK, 0.2))
    pen.context.save()
    pen.context.clip(apple)
    pen.oval(-0.06, -0.06, 0.42, 0.4, colour)
    pen.context.restore()
    pen.oval(-0.2, -0.08, 0.06, 0.1, mix(colour, WHITE, 0.65))
    pen.fill(path(_LEAF), "#7ddc5a")


def _paint_cell(pen: Pen, settings: Settings) -> None:
    """A cell like the snake's, with a line inside, to tell them apart without colour."""
    cell = path(_SQUARE if settings["shape"] == "square" else _CIRCLE)
    pen.fill(cell, settings["food"])
    pen.place(scale=0.62)
    pen.stroke(cell, settings["board"], 0.14)
