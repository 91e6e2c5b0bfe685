"""How `sequence` shows on the board."""

from typing import TYPE_CHECKING

from ...view.layer import Layer
from ...view.pen import circle, path

if TYPE_CHECKING:
    from ....engine.thing import Thing
    from ...view.pen import Pen
    from ...view.scene import Scene

_STONE = "M0-.27L.2-.37.42-.2.44.14.24.44H-.24L-.44.14-.42-.2-.2-.37z"


class SequenceLayer(Layer):
    """Those that wait are carved in stone. Dots lead from the ripe apple to the next."""

    kinds = ("unripe",)
    depth = 20

    def paint(self, pen: Pen, thing: Thing) -> None:
        pen.stroke(path(_STONE + "M0-.27l.08-.2"), "#2f353d", 0.09)
        pen.fill(path(_STONE), "#77828e")
        pen.fill(path("M0-.27L.2-.37.42-.2.2-.14H-.2L-.42-.2-.2-.37z"), "#a3adb8")
        if not thing.label:  # in the editor
            pen.label(0, 0.06, getattr(thing, "turn", ""), 0.6, "#ffffff")

    def under(self, scene: Scene) -> None:
        game, pen = scene.game, self.pen
        ripe = [scene.point_of(f) for f in game.food if f.label and scene.shows(f.cell)]
        halos = path("".join([circle(x, y, 0.62) for x, y in ripe]))
        pen.fill(halos, "#ffd23c50")
        pen.stroke(halos, "#e8b000", 0.06)
        waiting = [piece.cell for piece in game.pieces if piece.kind == "unripe"]
        if ripe and waiting and scene.shows(waiting[0]):
            (x, y), (next_x, next_y) = ripe[0], waiting[0]
            count = int(2 * max(abs(next_x - x), abs(next_y - y)))
            shares = [dot / count for dot in range(2, count)]
            dots = [f"M{x + (next_x - x) * share} {y + (next_y - y) * share}h0" for share in shares]
            pen.stroke(path("".join(dots)), self.ink + "60", 0.1)
