"""How `planes` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists.planes import COLOURS, DAY, NIGHT, Fence
from ...view.colours import BLACK, mix
from ...view.layer import Layer
from ...view.pen import circle, path
from ...view.spine import Spine

if TYPE_CHECKING:
    from ....engine.direction import Cell
    from ....engine.thing import Thing
    from ...view.pen import Path, Pen
    from ...view.scene import Scene

_SIGNS = (  # by plane: a sun and a moon, from a cell's centre
    "m-.11 0a.11.11 0 0 0 .22 0a.11.11 0 0 0-.22 0m.11-.29v.05m0 .48v.05m-.29-.29h.05m.48 0h.05",
    "m.05-.24a.24.24 0 1 0 .19.32a.2.2 0 0 1-.19-.32z",
)
_BLOCK = "m-.45-.45h.9v.9h-.9z"


class PlanesLayer(Layer):
    """What is on a watcher's plane is solid. The rest is faded."""

    kinds = ("fence",)
    depth = 62
    _step: object = None

    def paint(self, pen: Pen, thing: Thing) -> None:
        """Faded. `over` fills in those that are solid."""
        plane = NIGHT if thing.symbol == "W" else DAY
        colour = mix(COLOURS[plane], self.ink, 0.2)
        corners = [f"M{x * 0.2} {y * 0.4}H{x * 0.4}V{y * 0.2}" for x in (1, -1) for y in (1, -1)]
        pen.stroke(path("".join(corners)), colour + "a0", 0.05)
        pen.stroke(path("M0 0" + _SIGNS[plane]), colour + "80", 0.05)

    def over(self, scene: Scene) -> None:
        if (scene.game, scene.game.tick, scene.tick) != self._step:
            self._step = (scene.game, scene.game.tick, scene.tick)
            self._begin_step(scene)
        pen, context = self.pen, self.pen.context
        context.globalCompositeOperation = "destination-out"
        pen.fill(self._faded, "#000000bb")
        context.globalCompositeOperation = "source-over"
        pen.face_screen()
        for plane, blocks, signs in self._solid:
            pen.stroke(blocks, mix(COLOURS[plane], BLACK, 0.45), 0.08)
            pen.fill(blocks, COLOURS[plane])
            pen.stroke(signs, mix(COLOURS[plane], BLACK, 0.55), 0.07)
            pen.fill(signs, "#fff6d6" if plane else "#ffe27a")
        pen.place()
        for snake in scene.game.living if len(scene.game.snakes) > 1 else ():
            spine, plane = Spine(snake, scene.game.board), self.twist(scene).on[snake.seat]
            for x, y in spine.points(spine.ends(scene.fraction_of(snake))[0]):
                pen.stroke(path(circle(x, y, 0.54)), COLOURS[plane], 0.12)
        if len(self._solid) == 1:
            context.globalCompositeOperation = "destination-over"
            edge = path(f"M-.5-.5h{pen.columns}v{pen.rows}H-.5z")
            pen.stroke(edge, COLOURS[self._solid[0][0]], 0.2)
            pen.fill(edge, COLOURS[self._solid[0][0]] + ("30" if self._solid[0][0] else "14"))
            context.globalCompositeOperation = "source-over"

    def _begin_step(self, scene: Scene) -> None:
        game, twist = scene.game, self.twist(scene)
        planes = sorted({twist.on[snake.seat] for snake in scene.watchers() or game.snakes})
        faded, signs = [], ["", ""]
        for snake in game.living:
            for x, y in list(snake.body)[2:]:  # the head glides over the first two
                plane = twist.plane_of(game, snake, (x, y))
                if len(planes) > 1:  # people on both planes share this picture
                    signs[plane] += self._move_to((x, y)) + _SIGNS[plane]
                elif plane != planes[0] and game.board.load[y * game.board.width + x] == 1:
                    faded.append(f"M{x - 0.5} {y - 0.5}h1v1h-1z")
            left = snake.stride and snake.stride.vacated  # the tail's tip is still gliding off it
            is_faded = twist.plane_of(game, snake, snake.body.tail) not in planes
            if left and is_faded and game.board.is_free(left) and not game.food_at(left):
                faded.append(f"M{left[0] - 0.5} {left[1] - 0.5}h1v1h-1z")
        self._faded = path("".join(faded))
        self._solid: list[tuple[int, Path, Path]] = []
        heads = [snake.head for snake in game.snakes]
        fences = [p for p in game.pieces if isinstance(p, Fence) and p.cell not in heads]
        for plane in planes:
            starts = [self._move_to(p.cell) for p in fences if p.plane == plane]
            blocks = "".join([start + _BLOCK for start in starts])
            marks = "".join([start + _SIGNS[plane] for start in starts])
            self._solid.append((plane, path(blocks), path(marks + signs[plane])))

    def _move_to(self, cell: Cell) -> str:
        """Suns and moons stand upright."""
        return "M{} {}".format(*self.pen.on_screen(*cell))
