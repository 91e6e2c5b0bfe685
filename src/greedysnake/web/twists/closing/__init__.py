"""How `closing` shows on the board."""

from typing import TYPE_CHECKING

from ...view.colours import BLACK, mix
from ...view.layer import Layer
from ...view.markings import dashed
from ...view.pen import path

if TYPE_CHECKING:
    from ...view.pen import Path
    from ...view.scene import Scene


class ClosingLayer(Layer):
    depth = 20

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
