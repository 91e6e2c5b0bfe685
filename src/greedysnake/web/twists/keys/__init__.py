"""How `keys` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists.keys import INK, colour_of, lock_of
from ...view.layer import Layer
from ...view.pen import path

if TYPE_CHECKING:
    from ...view.scene import Scene

_CAGE = "M-.45-.45h.9v.9h-.9zM-.15-.45v.9M.15-.45v.9"
_SHACKLE = "M-.15 0v-.1a.15.15 0 0 1 .3 0v.1"
_LOCK = "M-.25.02h.5v.42h-.5z"


class KeysLayer(Layer):
    """A cage and a padlock, with the colour and the number of their key."""

    depth = 30

    def over(self, scene: Scene) -> None:
        pen = self.pen
        for food in scene.game.food:
            if lock_of(food):
                (x, y), colour = scene.point_of(food), colour_of(lock_of(food))
                pen.place(x, y)
                for shape in (path(_CAGE), path(_SHACKLE + _LOCK)):
                    pen.stroke(shape, INK, 0.13)
                    pen.stroke(shape, colour, 0.06)
                pen.fill(path(_LOCK), colour)
                pen.label(x, y + 0.23, lock_of(food), 0.48, INK)
