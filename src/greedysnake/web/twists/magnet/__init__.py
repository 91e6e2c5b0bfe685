"""How `magnet` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists.magnet import REACH
from ...view.layer import Layer
from ...view.pen import circle, path
from ...view.spine import Spine

if TYPE_CHECKING:
    from ...view.scene import Scene


class MagnetLayer(Layer):
    """Rings close in on each head, and food that is being pulled leaves a streak."""

    depth = 25

    def under(self, scene: Scene) -> None:
        pen, phase = self.pen, (scene.tick + scene.fraction) % 4 / 4
        for snake in scene.game.living:
            spine = Spine(snake, scene.game.board)
            for x, y in spine.points(spine.ends(scene.fraction_of(snake))[0]):
                pen.oval(x, y, REACH + 0.5, REACH + 0.5, self.ink + "0c")
                rings = [circle(x, y, REACH + 0.5 - ring - phase) for ring in range(REACH)]
                pen.stroke(path("".join(rings)), self.ink + "24", 0.05)
        for food in scene.game.food:
            if food.came_from and food.moved_at == scene.tick:
                (old_x, old_y), (x, y) = food.came_from, scene.point_of(food)
                if abs(old_x - x) < 2 and abs(old_y - y) < 2:
                    pen.stroke(path(f"M{old_x} {old_y}L{x} {y}"), self.ink + "38", 0.45)
