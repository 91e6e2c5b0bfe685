"""A twist that has no layer of its own."""

from typing import TYPE_CHECKING

from ...engine.sketch import Sketch
from ...engine.twist import Twist
from ...engine.twists import BUILT_IN
from ..view.layer import Layer
from ..view.marks import draw_marks

if TYPE_CHECKING:
    from typing import Any

    from ..view.scene import Scene

_BLOCK = "m-.46-.46h.92v.84h-.92z"
_MOST_CHARACTERS = 500


class PlainLayer(Layer):
    """It shows the walls that have risen, what the twist sketches and draws, and what it hides."""

    depth = 5
    _step: object = None

    def under(self, scene: Scene) -> None:
        game, twist = scene.game, self.twist(scene)
        if (game, game.tick, scene.tick) != self._step:
            self._step = (game, game.tick, scene.tick)
            self._marks, self._characters = _marks_of(twist, scene), twist.sketch(game)
        if type(twist) not in BUILT_IN:
            self.emboss(self.shape(scene, lambda: _risen_walls(scene)), self.stone)
        for character, (x, y) in self._characters[:_MOST_CHARACTERS]:
            self.pen.label(x, y, character, 0.8, self.ink)

    def over(self, scene: Scene) -> None:
        draw_marks(self.pen, self._marks)


def _marks_of(twist: Twist, scene: Scene) -> list[tuple[Any, ...]]:
    game, sketch = scene.game, Sketch()
    twist.draw(game, sketch)
    for y in range(game.rules.height) if type(twist).hides is not Twist.hides else ():
        row = "".join([" " if scene.shows((x, y)) else "#" for x in range(game.rules.width)])
        x = 0
        for run in row.split(" "):
            if run:
                sketch.rectangle(x - 0.51, y - 0.51, len(run) + 0.02, 1.02, "#05070c")
            x += len(run) + 1
    return sketch.marks


def _risen_walls(scene: Scene) -> list[str]:
    walls, given, width = scene.game.board.walls, scene.game.rules.wall_map, scene.game.rules.width
    if bytes(walls) == given:
        return []
    return [f"M{i % width} {i // width}{_BLOCK}" for i, wall in enumerate(walls) if wall > given[i]]
