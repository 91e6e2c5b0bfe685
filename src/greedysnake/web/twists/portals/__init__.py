"""How `portals` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists.portals import pair_of
from ...view.colours import mix
from ...view.layer import Layer
from ...view.markings import dashed
from ...view.pen import path

if TYPE_CHECKING:
    from ...view.scene import Scene

_PAIR_COLOURS = ("#5ad1ff", "#ff8ae2", "#b6f05a", "#ffb05a", "#b69cff")
_MOST_THREADS = 12
_RING = "m-.58 0a.58 .58 0 0 0 1.16 0a.58 .58 0 0 0-1.16 0"


class PortalsLayer(Layer):
    """Each pair has rings of one colour, and a dotted thread between them."""

    depth = 30

    def under(self, scene: Scene) -> None:
        game = scene.game
        if (game, game.tick, scene.tick) != self._moment:  # a field has too many for every frame
            self._moment, hides = (game, game.tick, scene.tick), scene.hides_anything()
            # A thread would lead to a hidden apple.
            self._apples = [
                f for f in game.food if pair_of(f) and (not hides or scene.shows(f.cell))
            ]
            self._glides = any(food.moved_at == scene.tick for food in self._apples)
            self._trace(scene)
        elif self._glides:
            self._trace(scene)
        for thread, colour in self._threads:
            dashed(self.pen, thread, "beads", colour + "c0", 0, 0.6)
        for rings, colour, opacity in self._rings:
            self.pen.fill(rings, colour + opacity)
            self.pen.stroke(rings, colour, 0.09)

    def _trace(self, scene: Scene) -> None:
        colours = [mix(colour, self.ink, 0.3) for colour in _PAIR_COLOURS]
        ends: dict[int, list[tuple[float, float]]] = {}
        for food in self._apples:
            ends.setdefault(pair_of(food), []).append(scene.point_of(food))
        pairs = [(pair, points, "30") for pair, points in ends.items()]
        gates = [(pair, [into, out], "70") for into, out, pair, _ in self.twist(scene).gates]
        self._threads = [
            (path("M" + "L".join([f"{x} {y}" for x, y in points])), _of_pair(colours, pair))
            for pair, points in ends.items()
            if len(points) > 1 and len(ends) <= _MOST_THREADS
        ]
        alike: dict[tuple[str, str], list[str]] = {}
        for pair, points, opacity in pairs + gates:
            circles = alike.setdefault((_of_pair(colours, pair), opacity), [])
            circles += [f"M{x} {y}{_RING}" for x, y in points]
        self._rings = [(path("".join(svg)), key[0], key[1]) for key, svg in alike.items()]


def _of_pair(colours: list[str], pair: int) -> str:
    return colours[(pair - 1) % len(colours)]
