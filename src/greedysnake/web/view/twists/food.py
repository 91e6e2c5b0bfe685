"""Twists that change the food."""

from typing import TYPE_CHECKING

from ....engine.twists import bonus
from ....engine.twists.drift import velocity_of
from ....engine.twists.portals import pair_of
from ..colours import mix
from ..markings import dashed
from ..pen import TURN, circle, path
from .layer import Layer

if TYPE_CHECKING:
    from ..scene import Scene

_PAIR_COLOURS = ("#5ad1ff", "#ff8ae2", "#b6f05a", "#ffb05a", "#b69cff")
_MOST_THREADS = 12


class PortalsLayer(Layer):
    """Each pair has rings of one colour, and a dotted thread between them."""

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


class DriftLayer(Layer):
    """An arrowhead shows where each is going."""

    def under(self, scene: Scene) -> None:
        arrows = []
        for food in scene.game.food:
            (x, y), (dx, dy) = scene.point_of(food), velocity_of(food)
            arrows.append(f"M{x + 0.28 * dx} {y + 0.56 * dy}h{0.28 * dx}v{-0.28 * dy}")
        self.pen.stroke(path("".join(arrows)), self.ink + "c0", 0.09)


class BonusLayer(Layer):
    """A ring runs down round the prize, whose worth is written on it."""

    def over(self, scene: Scene) -> None:
        pen = self.pen
        for food in scene.game.food:
            if food.kind == bonus.KIND:
                x, y = scene.point_of(food)
                left = (self.twist(scene).steps_left - scene.fraction + 1) / (bonus.LIFETIME + 1)
                ring = path()
                ring.arc(x, y, 0.68, -TURN / 4, TURN * (left - 0.25))
                pen.stroke(ring, mix("#ffd23c", self.ink, 0.35), 0.1)
                pen.label(x, y + 0.03, food.points, 0.42, "#3a2600")
