"""How `shields` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists.shields import shielded_sides
from ...view.layer import Layer
from ...view.pen import path

if TYPE_CHECKING:
    from ...view.scene import Scene

_PLATES = {
    "up": "M-.48-.48Q0-.66.48-.48",
    "right": "M.48-.48Q.66 0 .48.48",
    "down": "M-.48.48Q0 .66.48.48",
    "left": "M-.48-.48Q-.66 0-.48.48",
}


class ShieldsLayer(Layer):
    depth = 31

    def over(self, scene: Scene) -> None:
        for food in scene.game.food:
            if shielded_sides(food):
                plates = path("".join([_PLATES[side] for side in shielded_sides(food)]))
                self.pen.place(*scene.point_of(food))
                for colour, width in (("#1d2740", 0.27), ("#8fb4dc", 0.18), ("#f2f8ff", 0.06)):
                    self.pen.stroke(plates, colour, width)
        self.pen.place()
