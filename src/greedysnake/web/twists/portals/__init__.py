"""How `portals` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists.portals import pair_of
from ...view.colours import mix
from ...view.layer import Layer
from ...view.markings import dashed
from ...view.pen import circle, path

if TYPE_CHECKING:
    from ...view.scene import Scene

_PAIR_COLOURS = ("#5ad1ff", "#ff8ae2", "#b6f05a", "#ffb05a", "#b69cff")
_MOST_THREADS = 12


class PortalsLayer(Layer):
    """Each pair has rings of one colour, and a dotted thread between them."""

    depth = 30

    def under(self, scene: Scene) -> None:
        ends: dict[int, list[tuple[float, float]]] = {}
        for food in scene.game.food:
            if pair_of(food) and scene.shows(food.cell):  # a thread would lead to a hidden apple
                ends.setdefault(pair_of(food), []).append(scene.point_of(food))
        for pair, points in ends.items():
            if len(points) > 1 and len(ends) <= _MOST_THREADS:
                thread = path("M" + "L".join([f"{x} {y}" for x, y in points]))
                dashed(self.pen, thread, "beads", self._colour(pair) + "c0", 0, 0.6)
            self._rings(points, pair, "30")
        for way_in, way_out, pair, _ in self.twist(scene).gates:
            self._rings([way_in, way_out], pair, "70")

    def _rings(self, points: list[tuple[float, float]], pair: int, opacity: str) -> None:
        rings = path("".join([circle(x, y, 0.58) for x, y in points]))
        self.pen.fill(rings, self._colour(pair) + opacity)
        self.pen.stroke(rings, self._colour(pair), 0.09)

    def _colour(self, pair: int) -> str:
        return mix(_PAIR_COLOURS[(pair - 1) % len(_PAIR_COLOURS)], self.ink, 0.3)
