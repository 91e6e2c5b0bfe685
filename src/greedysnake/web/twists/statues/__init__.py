"""How `statues` shows on the board."""

from typing import TYPE_CHECKING

from ...view.layer import Layer
from ...view.pen import circle

if TYPE_CHECKING:
    from ...view.scene import Scene

_CRUMBLING_STEPS = 6


class StatuesLayer(Layer):
    """Grey beads, which wear away as their end comes near."""

    depth = 10

    def under(self, scene: Scene) -> None:
        def beads() -> list[str]:
            tick = scene.game.tick
            return [
                circle(x, y, 0.2 + 0.04 * min(_CRUMBLING_STEPS, end - tick))
                for (x, y), end in self.twist(scene).stones
            ]

        self.emboss(self.shape(scene, beads), "#9aa3a8")


class StudsLayer(Layer):
    """Stone under a body is a wall already, so it shows through."""

    depth = 70

    def over(self, scene: Scene) -> None:
        def studs() -> list[str]:
            game = scene.game
            heads = [snake.head for snake in game.living]
            heads += [snake.stride.origin for snake in game.living if snake.stride]
            load, width = game.board.load, game.rules.width
            covered = [(x, y) for (x, y), _ in self.twist(scene).stones if load[y * width + x] > 1]
            return [circle(x, y, 0.2) for x, y in covered if (x, y) not in heads]

        shape = self.shape(scene, studs)
        self.pen.stroke(shape, "#555a5c", 0.08)
        self.pen.fill(shape, "#9aa3a8")
