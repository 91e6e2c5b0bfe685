"""How `dark` shows on the board."""

from typing import TYPE_CHECKING

from ...dom import document
from ...view.layer import Layer
from ...view.pen import Pen, path
from ...view.spine import Spine

if TYPE_CHECKING:
    from ....play.settings import Settings
    from ...view.scene import Scene

_NIGHT = "#05070c"
_CELL_PIXELS = 4  # the veil has no sharp edges, so it is drawn small and stretched


class DarkLayer(Layer):
    depth = 100

    def __init__(self, pen: Pen, settings: Settings, name: str) -> None:
        super().__init__(pen, settings, name)
        self._veil = veil = Pen(document.createElement("canvas"))
        veil.resize(pen.columns, pen.rows, _CELL_PIXELS)
        self._everything = path(f"M-1 -1h{pen.columns + 1}v{pen.rows + 1}H-1z")
        self._glow = veil.context.createRadialGradient(0, 0, 0.7, 0, 0, 1.05)
        self._glow.addColorStop(0, "#000000ff")
        self._glow.addColorStop(1, "#00000000")
        self._lamp = path("M-2-2h4v4h-4z")

    def over(self, scene: Scene) -> None:
        game, veil = scene.game, self._veil
        if game.over:
            return
        veil.place()
        veil.context.globalCompositeOperation = "source-over"
        veil.fill(self._everything, _NIGHT)
        veil.context.globalCompositeOperation = "destination-out"
        light, width, height = self.twist(scene).light, game.rules.width, game.rules.height
        for snake in scene.watchers():
            spine = Spine(snake, game.board)
            x, y = spine.points(spine.ends(scene.fraction_of(snake))[0])[0]
            across, down = [x], [y]
            if game.rules.wrap:
                across.append(x + width if 2 * x < width else x - width)
                down.append(y + height if 2 * y < height else y - height)
            for lamp_x in across:
                for lamp_y in down:
                    veil.place(lamp_x, lamp_y, light[snake.seat] / 10)
                    veil.fill(self._lamp, self._glow)
        self.pen.context.drawImage(veil.canvas, -0.5, -0.5, width, height)
