"""What the board view asks of a twist's picture."""

from typing import TYPE_CHECKING

from .colours import BLACK, contrasting, mix, visible
from .floor import wall_colour
from .pen import path

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...engine.thing import Thing
    from ...play.settings import Settings
    from .pen import Path, Pen
    from .scene import Scene


class Layer:
    depth = 50  # of two layers, the one with more is drawn later
    kinds: tuple[str, ...] = ()  # of the food and pieces that it paints
    pointing: tuple[str, ...] = ()  # those of them that turn with the board; the rest stay upright

    def __init__(self, pen: Pen, settings: Settings, name: str) -> None:
        self.pen = pen
        self.settings = settings
        self.floor: str = settings["board"]
        self.ink = contrasting(self.floor)
        self.stone = wall_colour(settings)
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

    def emboss(self, shape: Path, colour: str) -> None:
        """Fill a shape so that it stands on the floor."""
        colour = visible(colour, self.floor)
        self.pen.place(drop=0.08)
        self.pen.fill(shape, mix(colour, BLACK, 0.45))
        self.pen.place(drop=-0.04)
        self.pen.fill(shape, colour)
        self.pen.place()

    def meter(self, y: float, share: float, colour: str) -> None:
        """A thin bar across the window, filled from the left."""
        width = self.pen.window[0] - 0.5
        self.pen.place(*self.pen.on_board(*self.pen.corner), upright=True)
        self.pen.stroke(path(f"M-.25 {y}h{width}"), self.ink + "30", 0.2)
        self.pen.stroke(path(f"M-.25 {y}h{width * min(1, share)}"), colour, 0.2)
        self.pen.place()

    def paint(self, pen: Pen, thing: Thing) -> None:
        """Paint one of `kinds` round (0, 0). It is kept until its look or symbol changes."""

    def under(self, scene: Scene) -> None:
        """Draw beneath the pieces, the food and the snakes."""

    def over(self, scene: Scene) -> None:
        """Draw on top of them."""
