"""Food and pieces. Each look is drawn once to a small canvas, then stamped on the board."""

from typing import TYPE_CHECKING

from ...engine.sketch import marks_of
from ...engine.thing import Thing
from ..dom import document
from .colours import WHITE, contrast, mix, opposite, visible
from .drawing import UNIT, Drawing
from .marks import draw_marks
from .pen import Pen

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...play.settings import Settings
    from ..dom import Element
    from .layer import Layer

    Sprite = tuple[Element, float]  # and its side, in cells

_MARGIN = 0.25  # of a cell, so that a drawing may reach a little past its own
_MOST_SPRITES = 400
_NEEDS_NO_RIM = 2  # contrast with the floor


class Sprites:
    def __init__(self, pen: Pen, settings: Settings, layers: Sequence[Layer] = ()) -> None:
        self._pen = pen
        self._pixels = max(2, round(pen.cell_pixels))
        self._settings = settings
        self._painters = {kind: layer for layer in layers for kind in layer.kinds}
        self._sprites: dict[object, Sprite] = {}  # by look

    def crumb(self, colour: str) -> Sprite:
        """What is left of a snake of that colour."""
        if colour not in self._sprites:
            pen = Pen(document.createElement("canvas"))
            pen.resize(1, 1, self._pixels)
            shade = visible(colour, self._settings["board"])
            pen.oval(0, 0, 0.42, 0.42, shade + "40")
            pen.oval(0, 0, 0.26, 0.26, shade)
            pen.oval(-0.07, -0.08, 0.08, 0.08, mix(shade, WHITE, 0.7))
            self._sprites[colour] = (pen.canvas, 1)
        return self._sprites[colour]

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
        side = (self._pixels + 2 * round(self._pixels * _MARGIN)) / self._pixels
        pen.slide = ((side - 1) / 2, (side - 1) / 2)
        # A drawing of a thing's own may point somewhere, so it turns with the board.
        points = thing.kind in layer.pointing if layer else type(thing).draw is not Thing.draw
        pen.resize(side, side, self._pixels, turned=points and self._pen.turned)
        colour = pen.hex_of(thing.colour, self._settings["food"])
        floor = self._settings["board"]
        colours = [pen.hex_of(str(mark[1]), colour) for mark in marks] or [colour]
        is_faint = max([contrast(each, floor) for each in colours]) < _NEEDS_NO_RIM
        if layer:
            layer.paint(pen, thing)
        elif marks:
            draw_marks(pen, marks)
        else:
            pen.place(scale=UNIT)
            Drawing(self._settings["fruit"], colour, solid=is_faint).draw(pen)
        if is_faint and (thing.colour or not layer):
            _add_rim(pen, mix(floor, opposite(floor), 0.65))
        if thing.label != "":
            text = str(thing.label)
            pen.label(0, 0, text, min(0.6, 1.15 / len(text)), WHITE, "#000000c0", drop=0.04)
        return pen.canvas, side


def _add_rim(pen: Pen, colour: str) -> None:
    """Outline all that has been drawn, with its own shadows."""
    context, width = pen.context, max(1, round(pen.cell_pixels / 28))
    context.save()
    context.resetTransform()
    context.globalCompositeOperation, context.shadowColor = "destination-over", colour
    for x, y in ((width, 0), (-width, 0), (0, width), (0, -width)):
        context.shadowOffsetX, context.shadowOffsetY = x, y
        context.drawImage(pen.canvas, 0, 0)
    context.restore()
