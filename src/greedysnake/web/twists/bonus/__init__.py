"""How `bonus` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists import bonus
from ...view.colours import mix
from ...view.layer import Layer
from ...view.pen import TURN, Pen, path

if TYPE_CHECKING:
    from ....engine.thing import Thing
    from ...view.scene import Scene

_STAR = "M0-.5.17-.22.48-.14.28.1.3.42 0 .3-.3.42-.28.1-.48-.14-.17-.22z"


class BonusLayer(Layer):
    """A ring runs down round the prize, whose worth is written on it."""

    depth = 40
    kinds = (bonus.KIND,)

    def paint(self, pen: Pen, thing: Thing) -> None:
        pen.place(scale=1.15)
        pen.stroke(path(_STAR), "#7a5200", 0.08)  # for light boards
        pen.fill(path(_STAR), "#ffd23c")

    def over(self, scene: Scene) -> None:
        pen = self.pen
        for food in scene.game.food:
            if food.kind == bonus.KIND:
                x, y = scene.point_of(food)
                left = (self.twist(scene).steps_left - scene.fraction + 1) / (bonus.LIFETIME + 1)
                ring = path()
                ring.arc(0, 0, 0.68, -TURN / 4, TURN * (left - 0.25))
                pen.place(x, y, upright=True)
                pen.stroke(ring, mix("#ffd23c", self.ink, 0.35), 0.1)
                pen.label(x, y, food.points, 0.42, "#3a2600", drop=0.03)
