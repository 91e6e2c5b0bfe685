"""Food and pieces. Each look is drawn once to a small canvas, then stamped on the board."""

from typing import TYPE_CHECKING

from ...engine.sketch import marks_of
from ...engine.thing import Thing
from ..dom import document
from .colours import BLACK, WHITE, mix
from .marks import draw_marks
from .pen import Pen, path

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...play.settings import Settings
    from ..dom import Element
    from .layer import Layer

    Sprite = tuple[Element, float]  # and its side, in cells

_APPLE = (
    "M0-.25C.14-.37.4-.31.4.01C.4.27.22.44.08.41Q0 .38-.08.41"
    "C-.22.44-.4.27-.4.01C-.4-.31-.14-.37 0-.25"
)
_SQUARE = "M-.47-.47h.94v.94h-.94z"
_CIRCLE = "M-.47 0a.47.47 0 0 0 .94 0a.47.47 0 0 0-.94 0"
_ROOMY = 1.5  # cells, so that a drawing may reach a little past its own
_MOST_SPRITES = 400
_STALK = "M0-.22Q-.01-.35-.07-.43"
_LEAF = "M.01-.33Q.07-.52.29-.47Q.22-.28.01-.33"


class Sprites:
    def __init__(self, pen: Pen, settings: Settings, layers: Sequence[Layer] = ()) -> None:
        self._pen = pen
        self._pixels = max(2, round(pen.cell_pixels))
        self._settings = settings
        self._painters = {kind: layer for layer in layers for kind in layer.kinds}
        self._sprites: dict[object, Sprite] = {}  # by look

    def sprite(self, thing: Thing) -> Sprite:
        draws = thing.shape or thing.emoji or type(thing).draw is not Thing.draw
        marks = marks_of(thing) if draws else ()
        look = (thing.kind, thing.symbol, thing.colour, thing.label, marks)
        if look not in self._sprites:
            if len(self._sprites) > _MOST_SPRITES:
                self._sprites.clear()
            self._sprites[look] = self._paint(thing, marks)
        return self._sprites[look]

    def stamp(self, sprite: Sprite, point: tuple[float, float], size: float = 1) -> None:
        size *= sprite[1]
        self._pen.stamp(sprite[0], point[0], point[1], size, size)

    def _paint(self, thing: Thing, marks: Sequence[tuple[object, ...]]) -> Sprite:
        pen, layer = Pen(document.createElement("canvas")), self._painters.get(thing.kind)
        side = round(self._pixels * _ROOMY) / self._pixels if layer or marks else 1
        pen.slide = ((side - 1) / 2, (side - 1) / 2)
        # A drawing of a thing's own may point somewhere, so it turns with the board.
        points = thing.kind in layer.pointing if layer else type(thing).draw is not Thing.draw
        pen.resize(side, side, self._pixels, turned=points and self._pen.turned)
        colour = pen.hex_of(thing.colour, self._settings["food"])
        if layer:
            layer.paint(pen, thing)
        elif marks:
            draw_marks(pen, marks)
        elif self._settings["fruit"] == "apple":
            _paint_apple(pen, colour)
        else:
            _paint_cell(pen, colour, self._settings)
        if thing.label != "":
            text = str(thing.label)
            pen.label(0, 0, text, min(0.6, 1.15 / len(text)), WHITE, "#000000c0", drop=0.04)
        return pen.canvas, side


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


def _paint_cell(pen: Pen, colour: str, settings: Settings) -> None:
    """A cell like the snake's, with a line inside, to tell them apart without colour."""
    cell = path(_SQUARE if settings["shape"] == "square" else _CIRCLE)
    pen.fill(cell, colour)
    pen.place(scale=0.62)
    pen.stroke(cell, settings["board"], 0.14)
