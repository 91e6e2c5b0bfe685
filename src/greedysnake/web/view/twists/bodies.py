"""Twists that change the snakes."""

from typing import TYPE_CHECKING

from ....engine.twists.mirror import reflect
from ..colours import mix
from ..painters import new_painter
from ..pen import circle, path
from ..skin import Skin
from ..spine import Spine
from .layer import Layer

if TYPE_CHECKING:
    from ....play.settings import Settings
    from ..painters import Painter
    from ..pen import Pen
    from ..scene import Scene


class MirrorLayer(Layer):
    """The same snake, drawn with the pen turned half way round."""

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
            painter.draw(scene.game_of(snake), snake, skin, scene.fraction_of(snake), None)
        pen.turned_round = False
        pen.place()

    def _skin(self, scene: Scene, seat: int) -> Skin:
        if not scene.lineup:
            return Skin("#9fb4ff", "#7f95e8", self.floor)
        colour = mix(self.floor, scene.lineup[seat].colour, 0.5)
        return Skin(colour, colour, self.floor, scene.lineup[seat].pattern)


class SieveLayer(Layer):
    """The gaps are rubbed almost out."""

    def over(self, scene: Scene) -> None:
        game, twist = scene.game, self.twist(scene)

        def gaps() -> list[str]:
            heads = [snake.head for snake in game.snakes]
            heads += [snake.stride.origin for snake in game.living if snake.stride]
            cells = [cell for snake in game.living for cell in snake.body]
            open_cells = [cell for cell in cells if twist.is_gap(game, cell) and cell not in heads]
            if "mirror" in game.rules.twists:  # a twin has the same gaps
                images = [reflect(game, cell) for cell in open_cells]
                open_cells += [c for c in images if game.board.is_free(c) and not game.food_at(c)]
            open_cells = [cell for cell in open_cells if not game.board.is_wall(cell)]
            return [f"M{x - 0.5} {y - 0.5}h1v1h-1z" for x, y in open_cells]

        context = self.pen.context
        context.globalCompositeOperation = "destination-out"
        self.pen.fill(self.shape(scene, gaps), "#000000cc")
        context.globalCompositeOperation = "source-over"


class FlipLayer(Layer):
    """The tail has eyes too, since it is the next head. Where heads have none, it has an arrow."""

    def over(self, scene: Scene) -> None:
        mark = self._eyes if self.settings["shape"] == "smooth" else self._arrow
        for snake in scene.game.living:
            spine = Spine(snake, scene.game.board)
            _, tip = spine.ends(scene.fraction_of(snake))
            if len(snake.body) > 1:
                (dx, dy), _ = spine.link(min(int(tip), spine.last - 1))
                for x, y in spine.points(tip):
                    mark(x, y, dx, dy)

    def _eyes(self, x: float, y: float, dx: int, dy: int) -> None:
        for side in (-0.16, 0.16):
            eye_x, eye_y = x + side * dy, y + side * dx
            self.pen.oval(eye_x, eye_y, 0.15, 0.15, "#ffffff")
            self.pen.oval(eye_x + 0.05 * dx, eye_y + 0.05 * dy, 0.07, 0.07, "#20222e")

    def _arrow(self, x: float, y: float, dx: int, dy: int) -> None:
        one, other = 0.22 * (dx + dy), 0.22 * (dx - dy)
        start = f"M{x + 0.12 * dx - one} {y + 0.12 * dy + other}"
        arrow = path(f"{start}l{one} {-other}l{-other} {-one}")
        self.pen.stroke(arrow, "#20222e", 0.2)
        self.pen.stroke(arrow, "#ffffff", 0.09)


class ZenLayer(Layer):
    """A halo, and a snore while it waits."""

    def under(self, scene: Scene) -> None:
        for snake in scene.game.living:
            spine = Spine(snake, scene.game.board)
            points = spine.points(spine.ends(scene.fraction_of(snake))[0])
            halo = path("".join([circle(x, y, 0.72) for x, y in points]))
            self.pen.fill(halo, self.ink + "28")
            self.pen.stroke(halo, self.ink + "a0", 0.05)

    def over(self, scene: Scene) -> None:
        rules = scene.game.rules
        for snake in scene.game.living:
            if snake.stride and snake.stride.waits:
                x, y = snake.head
                inward_x = 0.9 if 2 * x < rules.width else -0.9
                inward_y = 0.9 if 2 * y < rules.height else -0.9
                self.pen.label(x + inward_x, y + inward_y, "zZ", 0.7, self.ink)
