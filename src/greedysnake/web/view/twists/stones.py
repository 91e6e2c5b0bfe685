"""Twists that add walls."""

from typing import TYPE_CHECKING

from ..colours import BLACK, mix
from ..markings import dashed
from ..pen import circle, path
from .layer import Layer

if TYPE_CHECKING:
    from ..pen import Path
    from ..scene import Scene

_CRUMBLING_STEPS = 6
_ROCK = "m-.44 .3l-.02-.34.2-.34.36-.06.32.24.04.42-.2.18z"


class _Stones(Layer):
    def _raise(self, shape: Path, colour: str) -> None:
        self.pen.place(0, 0.08)
        self.pen.fill(shape, mix(colour, BLACK, 0.45))
        self.pen.place(0, -0.04)
        self.pen.fill(shape, colour)
        self.pen.place()


class RubbleLayer(_Stones):
    def under(self, scene: Scene) -> None:
        blocks = self.twist(scene).blocks
        self._raise(self.shape(scene, lambda: [f"M{x} {y}{_ROCK}" for x, y in blocks]), "#b9a48b")


class StatuesLayer(_Stones):
    """Grey beads, which wear away as their end comes near."""

    def under(self, scene: Scene) -> None:
        def beads() -> list[str]:
            tick = scene.game.tick
            return [
                circle(x, y, 0.2 + 0.04 * min(_CRUMBLING_STEPS, end - tick))
                for (x, y), end in self.twist(scene).stones
            ]

        self._raise(self.shape(scene, beads), "#9aa3a8")


class StudsLayer(Layer):
    """Stone under a body is a wall already, so it shows through."""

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


class ClosingLayer(Layer):
    def under(self, scene: Scene) -> None:
        twist, rules = self.twist(scene), scene.game.rules

        def ring(depth: float) -> Path:
            width, height = rules.width - 1 - 2 * depth, rules.height - 1 - 2 * depth
            return path(f"M{depth} {depth}h{width}v{height}h{-width}z")

        def sealed() -> list[str]:
            width = rules.width
            return [f"M{i % width - 0.5} {i // width - 0.5}h1v1h-1z" for i in twist.sealed]

        if twist.rings:
            self.pen.stroke(ring(twist.rings / 2 - 1), self.stone, twist.rings + 1, join="miter")
            self.pen.stroke(ring(twist.rings - 0.56), mix(self.stone, BLACK, 0.4), 0.12)
            self.pen.fill(self.shape(scene, sealed), self.stone)
        if twist.is_warning(scene.game):
            self.pen.stroke(ring(twist.rings), "#ff3b3040", 1, join="miter")
            dashed(self.pen, ring(twist.rings), "bands", "#ff3b30", 0, 1.4)
        else:
            dashed(self.pen, ring(twist.rings - 0.4), "dashes", "#ff3b30", 0, 0.6)
