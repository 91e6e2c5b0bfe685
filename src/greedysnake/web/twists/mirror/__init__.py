"""How `mirror` shows on the board."""

from typing import TYPE_CHECKING

from ...view.colours import mix, visible
from ...view.layer import Layer
from ...view.painters import new_painter
from ...view.pen import Pen, path
from ...view.scene import CROWD
from ...view.skin import Skin

if TYPE_CHECKING:
    from ....play.settings import Settings
    from ...view.painters import Painter
    from ...view.scene import Scene


class MirrorLayer(Layer):
    """The same snake, drawn with the pen turned half way round."""

    depth = 55

    def __init__(self, pen: Pen, settings: Settings, name: str) -> None:
        super().__init__(pen, settings, name)
        self._twins: dict[int, tuple[Painter, Skin]] = {}

    def under(self, scene: Scene) -> None:
        game, pen = scene.game, self.pen
        pen.place((game.rules.width - 1) / 2, (game.rules.height - 1) / 2)
        pen.stroke(path("M0-.22.22 0 0 .22-.22 0z"), self.stone, 0.07)
        pen.turned_round = True
        for snake in game.living if scene.lineup else game.snakes:
            if snake.seat not in self._twins:
                self._twins[snake.seat] = (
                    new_painter(pen, self.settings),
                    self._skin(scene, snake.seat),
                )
            painter, skin = self._twins[snake.seat]
            painter.is_sketchy = len(scene.lineup) > CROWD
            painter.draw(scene.game_of(snake), snake, skin, scene.fraction_of(snake), None)
        pen.turned_round = False
        pen.place()

    def _skin(self, scene: Scene, seat: int) -> Skin:
        if not scene.lineup:
            return Skin(visible("#9fb4ff", self.floor), visible("#7f95e8", self.floor), self.floor)
        colour, pattern = scene.lineup[seat].look
        colour = mix(self.floor, colour, 0.5)
        return Skin(colour, colour, self.floor, pattern)
