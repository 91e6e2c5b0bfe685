"""How `gates` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.food import APPLE
from ...view.colours import WHITE
from ...view.layer import Layer
from ...view.pen import path

if TYPE_CHECKING:
    from ....engine.thing import Thing
    from ...view.pen import Pen
    from ...view.scene import Scene

_DARK = "#2b2438"
_CONE = "M-.09-.44h.18L.3 .26h.14v.17h-.88V.26h.14z"
_CAGE = "m-.42-.44h.84v.88h-.84zm.28 0v.88m.28 0v-.88"


class GatesLayer(Layer):
    """A finish line painted between two cones, and a cage round each apple that is shut."""

    kinds = ("gate", "post")
    pointing = ("gate",)

    def paint(self, pen: Pen, thing: Thing) -> None:
        if thing.kind == "post":
            pen.stroke(path(_CONE), _DARK, 0.08)
            pen.fill(path(_CONE), "#ff6b2c")
            pen.fill(path("M-.16-.2h.32l.07.24h-.46z"), WHITE)
            return
        if thing.symbol == "G":
            pen.context.rotate(1.5708)
        pen.fill(path("M-.34-.7h.68v1.4h-.68z"), "#ffd23c38")
        checks = [f"M{-0.14 * (row % 2)} {0.14 * row}h.14v.14h-.14z" for row in range(-5, 5)]
        pen.fill(path("".join(checks)), self.ink + "50")
        pen.stroke(path("M.48-.17l.17.17-.17.17M-.48-.17l-.17.17.17.17"), self.ink + "b0", 0.07)

    def over(self, scene: Scene) -> None:
        if self.twist(scene).shuts_apples:
            cells = [self.pen.on_screen(*it.cell) for it in scene.game.food if it.kind == APPLE]
            cages = self.shape(scene, lambda: [f"M{x} {y}{_CAGE}" for x, y in cells])
            self.pen.face_screen()
            self.pen.stroke(cages, _DARK, 0.13)
            self.pen.stroke(cages, "#ffe27a", 0.06)
            self.pen.place()
