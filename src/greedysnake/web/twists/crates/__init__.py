"""How `crates` shows on the board."""

from typing import TYPE_CHECKING

from ...view.layer import Layer
from ...view.pen import path

if TYPE_CHECKING:
    from ...view.scene import Scene

_PLANKS = "M-.5-.3l.3-.2M.25-.55l.3.3M.55.25l-.25.3M-.2.55l-.35-.25"


class CratesLayer(Layer):
    """A crate that breaks flies apart."""

    def over(self, scene: Scene) -> None:
        for x, y in self.twist(scene).broken:
            self.pen.place(x, y, 1 + scene.fraction)
            self.pen.stroke(path(_PLANKS), "#4a2c12", 0.16, "square")
            self.pen.stroke(path(_PLANKS), "#e0a458", 0.1, "square")
        self.pen.place()
