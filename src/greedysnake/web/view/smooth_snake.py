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
    from .spine import Run

RADIUS = 0.37
TIP_RADIUS = 0.15
TAPER_CELLS = 4
BULGE = 0.14
BULGE_CELLS_A_STEP = 1.25
BULGE_STEPS = 9
_QUARTER, _HALF = TURN / 4, TURN / 2


class SmoothSnake:
    """Draws one snake. The trunk stands still during a step, so only its ends cost time a frame."""

    is_sketchy = False  # far off in a crowd, with less shading and a face that keeps still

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
        self._taper = min(TAPER_CELLS, self._tip - self._head)
        ends, narrowing = path(), self._tip - self._taper
        self._add_stretch(ends, self._neck, self._head, min(1, self._tip))
        if not self.is_sketchy:
            self._add_stretch(ends, self._tail, self._trunk_end, narrowing)
        self._add_stretch(
            ends, self._tail, self._trunk_end if self.is_sketchy else narrowing, self._tip
        )
        for tick in self._meals:
            self._add_bulge(ends, game.tick - tick + fraction - 1)
        coats = ((0.15, skin.shadow), (0.06, skin.belly), (0, skin.body))
        for drop, colour in (coats[0], coats[2]) if self.is_sketchy else coats:
            pen.place(0, 0, 1, drop)
            pen.fill(ends, colour)
            pen.stroke(self._trunk, colour, 2 * RADIUS)
        self._draw_markings(skin)
        if self.is_sketchy:
            for point in spine.points(self._head):
                self._face.stamp(point, game, snake, skin)
            return
        pose = Pose(game, snake, fraction, gaze)
        for point in spine.points(self._head):
            self._face.draw(point, pose, skin)

    def _begin_step(self, game: Game, snake: Snake) -> None:
        self._moment = (snake.stride, snake.body, snake.body.length)
        self._spine = spine = Spine(snake, game.board)
        self._trunk_end = max(1, spine.last - 1 - TAPER_CELLS)
        self.outline.follow(spine)
        self._trunk = self.outline.path(self._trunk_end) if self._trunk_end > 1 else path()
        self._neck, self._tail = spine.runs(0, 1), spine.runs(self._trunk_end, spine.last)
        self._meals = [tick for tick in self._meals if 0 < game.tick - tick < BULGE_STEPS]
        if not snake.alive:
            self._meals = []
        elif snake.stride and snake.stride.food:
            self._meals.append(game.tick)

    def _radius(self, place: float) -> float:
        taper, left = self._taper, self._tip - place
        if left >= taper:
            return RADIUS
        tip = max(TIP_RADIUS, RADIUS - 0.09 * taper)
        return tip + (RADIUS - tip) * left / taper

    def _add_stretch(self, shape: Path, runs: list[Run], start: float, end: float) -> None:
        """Add the body between two places, as one round-ended piece for each straight run."""
        for first, last, x, y, dx, dy in runs:
            near, far = max(start, first), min(end, last)
            if near < far:
                side = atan2(dy, dx) + _QUARTER
                wide, narrow = self._radius(near), self._radius(far)
                near_x, near_y = x + dx * (near - first), y + dy * (near - first)
                far_x, far_y = x + dx * (far - first), y + dy * (far - first)
                shape.moveTo(near_x, near_y)
                shape.arc(near_x, near_y, wide, side, side + _HALF)
                shape.arc(far_x, far_y, narrow, side - _HALF, side + 0.01)
                shape.arc(near_x, near_y, wide, side, side + 0.01)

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
        if end <= 1 or skin.pattern == "plain":
            return
        tail = path()
        for first, last, x, y, dx, dy in self._tail:
            reach = min(last, end) - first
            if reach > 0:
                tail.moveTo(x, y)
                tail.lineTo(x + dx * reach, y + dy * reach)
        mark(self._pen, self._trunk, skin, self._head, tail)
