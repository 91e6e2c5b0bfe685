"""How `zen` shows on the board."""

from typing import TYPE_CHECKING

from ...view.layer import Layer
from ...view.pen import circle, path
from ...view.spine import Spine

if TYPE_CHECKING:
    from ...view.scene import Scene


class ZenLayer(Layer):
    """A halo, and a snore while it waits."""

    depth = 80

    def under(self, scene: Scene) -> None:
        for snake in scene.game.living:
            spine = Spine(snake, scene.game.board)
            points = spine.points(spine.ends(scene.fraction_of(snake))[0])
            halo = path("".join([circle(x, y, 0.72) for x, y in points]))
            self.pen.fill(halo, self.ink + "28")
            self.pen.stroke(halo, self.ink + "a0", 0.05)

    def over(self, scene: Scene) -> None:
        rules = scene.game.rules
        for snake in scene.game.living:
            if snake.stride and snake.stride.waits:
                x, y = snake.head
                inward_x = 0.9 if 2 * x < rules.width else -0.9
                inward_y = 0.9 if 2 * y < rules.height else -0.9
                self.pen.label(x + inward_x, y + inward_y, "zZ", 0.7, self.ink)
