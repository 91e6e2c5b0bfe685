"""Food. It is drawn once to a small canvas, then stamped on the board."""

from typing import TYPE_CHECKING

from ..dom import document
from .colours import BLACK, WHITE, mix
from .pen import Pen, path

if TYPE_CHECKING:
    from ...engine.food import Food
    from ...play.settings import Settings
    from ..dom import Element

_APPLE = (
    "M0-.25C.14-.37.4-.31.4.01C.4.27.22.44.08.41Q0 .38-.08.41"
    "C-.22.44-.4.27-.4.01C-.4-.31-.14-.37 0-.25"
)
_SQUARE = "M-.47-.47h.94v.94h-.94z"
_CIRCLE = "M-.47 0a.47.47 0 0 0 .94 0a.47.47 0 0 0-.94 0"
_STAR = "M0-.5.17-.22.48-.14.28.1.3.42 0 .3-.3.42-.28.1-.48-.14-.17-.22z"
_PRIZE_SIZE = 1.25
_STALK = "M0-.22Q-.01-.35-.07-.43"
_LEAF = "M.01-.33Q.07-.52.29-.47Q.22-.28.01-.33"


class Fruit:
    def __init__(self, pen: Pen, settings: Settings) -> None:
        self._stamp = pen.context.drawImage.bind(pen.context)
        self._pixels = max(2, round(pen.cell_pixels))
        self._settings = settings
        self._sprites: dict[str, Element] = {}  # by kind

    def draw(self, food: Food, point: tuple[float, float], size: float = 1) -> None:
        if food.kind not in self._sprites:
            self._sprites[food.kind] = self._paint(food.kind)
        x, y = point
        size *= _PRIZE_SIZE if food.kind == "prize" else 1
        self._stamp(self._sprites[food.kind], x - size / 2, y - size / 2, size, size)

    def _paint(self, kind: str) -> Element:
        sprite = Pen(document.createElement("canvas"))
        sprite.resize(1, 1, self._pixels * (2 if kind == "prize" else 1))
        if kind == "poison":
            _paint_toadstool(sprite)
        elif kind == "prize":
            sprite.place(scale=0.92)
            sprite.stroke(path(_STAR), "#7a5200", 0.08)  # for light boards
            sprite.fill(path(_STAR), "#ffd23c")
        elif self._settings["fruit"] == "apple":
            _paint_apple(sprite, self._settings["food"])
        else:
            _paint_cell(sprite, self._settings)
        return sprite.canvas


def _paint_toadstool(pen: Pen) -> None:
    stem = path("M-.15 0h.3l.05.44h-.4z")
    pen.stroke(stem, "#5b4a6b", 0.09)
    pen.fill(stem, "#d9cfb8")
    pen.fill(path("M-.47 .1C-.47-.6.47-.6.47 .1z"), "#a445e8")
    pen.stroke(path("M-.12-.27l.24.24m0-.24l-.24.24"), WHITE, 0.09)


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
