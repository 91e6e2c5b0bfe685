"""How `keys` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists.keys import INK, colour_of, lock_of
from ...view.layer import Layer
from ...view.pen import path

if TYPE_CHECKING:
    from ...view.scene import Scene

_FRAME = "M-.48-.48h.96v.96h-.96z"
_SHACKLE = "M-.14.1v-.08a.14.14 0 0 1 .28 0v.08"
_LOCK = "M-.24.12h.48v.42h-.48z"


class KeysLayer(Layer):
    """A frame and a padlock, with the colour and the number of their key."""

    depth = 30

    def over(self, scene: Scene) -> None:
        pen = self.pen
        for food in scene.game.food:
            if lock_of(food):
                (x, y), colour = scene.point_of(food), colour_of(lock_of(food))
                pen.place(x, y, upright=True)
                for shape in (path(_FRAME), path(_SHACKLE + _LOCK)):
                    pen.stroke(shape, INK, 0.13)
                    pen.stroke(shape, colour, 0.06)
                pen.fill(path(_LOCK), colour)
                pen.label(x, y, lock_of(food), 0.48, INK, drop=0.33)
