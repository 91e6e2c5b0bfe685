"""The gliding look: one continuous body that tapers to its tail."""

from math import atan2
from typing import TYPE_CHECKING

from .face import Face, Pose
from .markings import mark
from .outline import Outline
from .pen import TURN, path
from .spine import Spine

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.snake import Snake
    from .pen import Path, Pen
    from .skin import Skin

RADIUS = 0.37
TIP_RADIUS = 0.15
TAPER_CELLS = 4
BULGE = 0.14
BULGE_CELLS_A_STEP = 1.25
BULGE_STEPS = 9


class SmoothSnake:
    """Draws one snake. The trunk stands still during a step, so only its ends cost time a frame."""

    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._face = Face(pen)
        self.outline = Outline(joined=True)
        self._moment: object = None
        self._meals: list[int] = []  # the ticks of the apples still on their way down

    def draw(
        self, game: Game, snake: Snake, skin: Skin, fraction: float, gaze: Direction | None
    ) -> None:
        if (snake.stride, snake.body, snake.body.length) != self._moment:
            self._begin_step(game, snake)
        pen, spine = self._pen, self._spine
        self._head, self._tip = spine.ends(fraction)
        ends = path()
        self._add_stretch(ends, self._head, min(1, self._tip))
        self._add_stretch(ends, self._trunk_end, self._tip)
        for tick in self._meals:
            self._add_bulge(ends, game.tick - tick + fraction - 1)
        for drop, colour in ((0.15, skin.shadow), (0.06, skin.belly), (0, skin.body)):
            pen.place(0, 0, 1, drop)
            pen.fill(ends, colour)
            pen.stroke(self._trunk, colour, 2 * RADIUS)
        self._draw_markings(skin)
        pose = Pose(game, snake, fraction, gaze)
        for point in spine.points(self._head):
            self._face.draw(point, pose, skin)

    def _begin_step(self, game: Game, snake: Snake) -> None:
        self._moment = (snake.stride, snake.body, snake.body.length)
        self._spine = spine = Spine(snake, game.board)
        self._trunk_end = max(1, spine.last - 1 - TAPER_CELLS)
        self.outline.follow(spine)
        self._trunk = self.outline.path(self._trunk_end) if self._trunk_end > 1 else path()
        self._meals = [tick for tick in self._meals if 0 < game.tick - tick < BULGE_STEPS]
        if not snake.alive:
            self._meals = []
        elif snake.stride and snake.stride.food:
            self._meals.append(game.tick)

    def _radius(self, place: float) -> float:
        taper = min(TAPER_CELLS, self._tip - self._head)
        if self._tip - place >= taper:
            return RADIUS
        tip = max(TIP_RADIUS, RADIUS - 0.09 * taper)
        return tip + (RADIUS - tip) * (self._tip - place) / taper

    def _add_stretch(self, shape: Path, start: float, end: float) -> None:
        """Add the body between two places, as one round-ended piece for each cell."""
        while start < end:
            index = int(start)
            stop = min(end, index + 1)
            (dx, dy), corners = self._spine.link(index)
            side = atan2(dy, dx) + TURN / 4
            near, far = start - index, stop - index
            wide, narrow = self._radius(start), self._radius(stop)
            for x, y in corners:
                shape.moveTo(x + dx * near, y + dy * near)
                shape.arc(x + dx * near, y + dy * near, wide, side, side + TURN / 2)
                shape.arc(x + dx * far, y + dy * far, narrow, side - TURN / 2, side + 0.01)
                shape.arc(x + dx * near, y + dy * near, wide, side, side + 0.01)
            start = stop

    def _add_bulge(self, shape: Path, age: float) -> None:
        place = self._head + max(0, age) * BULGE_CELLS_A_STEP
        if place < self._tip:
            left = min(2 - 2 * age / (BULGE_STEPS - 1), (self._tip - place) / 2, 1)
            radius = self._radius(place) + BULGE * left
            for x, y in self._spine.points(place):
                shape.moveTo(x, y)
                shape.arc(x, y, radius, 0, TURN)

    def _draw_markings(self, skin: Skin) -> None:
        end = self._tip - 0.6
        if end <= 1:
            return
        pen, spine = self._pen, self._spine
        tail = path()
        for index in range(self._trunk_end, int(end) + 1):
            (dx, dy), corners = spine.link(index)
            reach = min(1, end - index)
            for x, y in corners:
                tail.moveTo(x, y)
                tail.lineTo(x + dx * reach, y + dy * reach)
        mark(pen, self._trunk, skin, self._head)
        mark(pen, tail, skin, self._head, 0.75)
