"""How `flip` shows on the board."""

from typing import TYPE_CHECKING

from ...view.layer import Layer
from ...view.pen import path
from ...view.spine import Spine

if TYPE_CHECKING:
    from ...view.scene import Scene


class FlipLayer(Layer):
    """The tail has eyes too, since it is the next head. Where heads have none, it has an arrow."""

    depth = 75

    def over(self, scene: Scene) -> None:
        mark = self._eyes if self.settings["shape"] == "smooth" else self._arrow
        for snake in scene.game.living:
            spine = Spine(snake, scene.game.board)
            _, tip = spine.ends(scene.fraction_of(snake))
            if len(snake.body) > 1:
                (dx, dy), _ = spine.link(min(int(tip), spine.last - 1))
                for x, y in spine.points(tip):
                    mark(x, y, dx, dy)

    def _eyes(self, x: float, y: float, dx: int, dy: int) -> None:
        for side in (-0.16, 0.16):
            eye_x, eye_y = x + side * dy, y + side * dx
            self.pen.oval(eye_x, eye_y, 0.15, 0.15, "#ffffff")
            self.pen.oval(eye_x + 0.05 * dx, eye_y + 0.05 * dy, 0.07, 0.07, "#20222e")

    def _arrow(self, x: float, y: float, dx: int, dy: int) -> None:
        one, other = 0.22 * (dx + dy), 0.22 * (dx - dy)
        start = f"M{x + 0.12 * dx - one} {y + 0.12 * dy + other}"
        arrow = path(f"{start}l{one} {-other}l{-other} {-one}")
        self.pen.stroke(arrow, "#20222e", 0.2)
        self.pen.stroke(arrow, "#ffffff", 0.09)
