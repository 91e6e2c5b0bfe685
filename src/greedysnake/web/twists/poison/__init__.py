"""How `poison` shows on the board."""

from typing import TYPE_CHECKING

from ...view.colours import WHITE
from ...view.layer import Layer
from ...view.pen import Pen, path

if TYPE_CHECKING:
    from ....engine.thing import Thing


class PoisonLayer(Layer):
    kinds = ("poison",)

    def paint(self, pen: Pen, thing: Thing) -> None:
        stem = path("M-.15 0h.3l.05.44h-.4z")
        pen.stroke(stem, "#5b4a6b", 0.09)
        pen.fill(stem, "#d9cfb8")
        pen.fill(path("M-.47 .1C-.47-.6.47-.6.47 .1z"), "#a445e8")
        pen.stroke(path("M-.12-.27l.24.24m0-.24l-.24.24"), WHITE, 0.09)
