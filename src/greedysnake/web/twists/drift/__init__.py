"""How `drift` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists.drift import velocity_of
from ...view.layer import Layer
from ...view.pen import path

if TYPE_CHECKING:
    from ...view.scene import Scene


class DriftLayer(Layer):
    """An arrowhead shows where each is going."""

    depth = 35

    def under(self, scene: Scene) -> None:
        arrows = []
        for food in scene.game.food:
            (x, y), (dx, dy) = scene.point_of(food), velocity_of(food)
            arrows.append(f"M{x + 0.28 * dx} {y + 0.56 * dy}h{0.28 * dx}v{-0.28 * dy}")
        self.pen.stroke(path("".join(arrows)), self.ink + "c0", 0.09)
