"""How Battlesnake's rules show on the board."""

from typing import TYPE_CHECKING

from ....engine.battlesnake import FULL_HEALTH
from ...view.layer import Layer
from ...view.pen import path
from ..hunger import HungerLayer

if TYPE_CHECKING:
    from ....engine.snake import Snake
    from ...view.scene import Scene

_DEEPEST_SHOWN = 4


class HazardLayer(Layer):
    """Hazards tint and hatch the floor, with a stripe for each that lies on a cell."""

    depth = 5
    _hazards: object = None

    def under(self, scene: Scene) -> None:
        twist = self.twist(scene)
        if twist.hazards is not self._hazards:
            self._hazards = twist.hazards
            self._trace(scene)
        colour = "#b061ff" if twist.damage >= 0 else "#2fc46b"
        self.pen.place()
        self.pen.fill(self._tint, colour + "48")
        self.pen.stroke(self._stripes, colour + "90", 0.05)

    def _trace(self, scene: Scene) -> None:
        twist, tint, stripes = self.twist(scene), [], []
        for x, y in twist.hazards.cells:
            tint.append(f"M{x} {y}m-.5-.5h1v1h-1z")
            count = min(twist.hazards.layers((x, y)), _DEEPEST_SHOWN)
            for n in range(count):
                shift = 0.3 * n - 0.15 * (count - 1)
                half = 0.36 - abs(shift) / 2
                stripes.append(
                    f"M{x + shift / 2 - half} {y + shift / 2 + half}l{2 * half} {-2 * half}"
                )
        self._tint, self._stripes = path("".join(tint)), path("".join(stripes))


class HealthLayer(HungerLayer):
    def health_of(self, scene: Scene, snake: Snake) -> tuple[int, int]:
        return snake.health, FULL_HEALTH  # type: ignore[attr-defined]
