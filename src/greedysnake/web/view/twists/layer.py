"""What the board view asks of a twist's picture."""

from typing import TYPE_CHECKING

from ..colours import contrasting, mix
from ..pen import path

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ....play.settings import Settings
    from ..pen import Path, Pen
    from ..scene import Scene


class Layer:
    def __init__(self, pen: Pen, settings: Settings, name: str) -> None:
        self.pen = pen
        self.settings = settings
        self.floor: str = settings["board"]
        self.ink = contrasting(self.floor)
        self.stone = mix(self.floor, self.ink, 0.5)
        self._name = name
        self._moment: object = None

    def twist(self, scene: Scene) -> Any:
        return next(twist for twist in scene.game.twists if twist.name() == self._name)

    def shape(self, scene: Scene, svg: Callable[[], list[str]]) -> Path:
        """A path that is worked out once a step, however many frames show it."""
        if (scene.game, scene.game.tick, scene.tick) != self._moment:
            self._moment = (scene.game, scene.game.tick, scene.tick)
            self._shape = path("".join(svg()))
        return self._shape

    def under(self, scene: Scene) -> None:
        """Draw beneath the food and the snakes."""

    def over(self, scene: Scene) -> None:
        """Draw on top of them."""
