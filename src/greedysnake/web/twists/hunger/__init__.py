"""How `hunger` shows on the board."""

from typing import TYPE_CHECKING

from ...view.layer import Layer
from ...view.pen import TURN, circle, path
from ...view.spine import Spine

if TYPE_CHECKING:
    from ....engine.snake import Snake
    from ...view.scene import Scene

_COUNTED_STEPS = 9


class HungerLayer(Layer):
    """A ring round each head runs down, and the last steps are counted down."""

    depth = 200  # above the dark

    def health_of(self, scene: Scene, snake: Snake) -> tuple[int, int]:
        """What is left, and of how much."""
        twist = self.twist(scene)
        return twist.left[snake.seat], twist.full[snake.seat]

    def over(self, scene: Scene) -> None:
        game, pen = scene.game, self.pen
        for snake in [snake for snake in game.living if scene.shows(snake.head)]:
            left, full = self.health_of(scene, snake)
            share = left / full
            colour = "#2fc46b" if share > 0.5 else "#ffb020" if share > 0.25 else "#ff4545"
            spine = Spine(snake, game.board)
            for x, y in spine.points(spine.ends(scene.fraction_of(snake))[0]):
                arc = path()
                arc.arc(0, 0, 0.7, -TURN / 4, TURN * (share - 0.25))
                pen.place(x, y, upright=True)
                pen.stroke(path(circle(0, 0, 0.7)), self.ink + "28", 0.12)
                pen.stroke(arc, "#00000080", 0.18)
                pen.stroke(arc, colour, 0.12)
                pen.place()
                if left <= _COUNTED_STEPS and share <= 0.5:
                    drop = 1.3 if pen.on_screen(x, y)[1] < 2 else -1.3
                    pen.label(x, y, left, 0.9, colour, "#000", drop)
            if scene.watchers() == [snake]:
                self.meter(-0.3, share, colour)
