"""How `rubble` shows on the board."""

from typing import TYPE_CHECKING

from ...view.layer import Layer

if TYPE_CHECKING:
    from ...view.scene import Scene

_ROCK = "m-.44 .3l-.02-.34.2-.34.36-.06.32.24.04.42-.2.18z"


class RubbleLayer(Layer):
    depth = 15

    def under(self, scene: Scene) -> None:
        blocks = self.twist(scene).blocks
        self.emboss(self.shape(scene, lambda: [f"M{x} {y}{_ROCK}" for x, y in blocks]), "#b9a48b")
