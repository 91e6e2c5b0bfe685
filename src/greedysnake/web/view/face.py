"""The head of a gliding snake. It is drawn facing right, and the canvas turns it."""

from math import atan2, cos, sin
from typing import TYPE_CHECKING

from ..dom import document
from .drawing import UNIT
from .pen import TURN, Pen, circle, path

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ..dom import Element
    from .skin import Skin

_DARK = "#20222e"
_LEAN = 0.22  # of a turn that is waiting in the queue
_GLANCE = 0.075
_FLICK_EVERY = 19
_MOST_EYED = 20


def _pair(x: float, y: float, radius: float) -> str:
    """Two circles, one each side of the middle line."""
    return circle(x, y, radius) + circle(x, -y, radius)


class Pose:
    """What a face is doing part of the way through a step."""

    def __init__(self, game: Game, snake: Snake, fraction: float, gaze: Direction | None) -> None:
        heading = snake.direction
        self.dead = not snake.alive
        self.angle = self.look = atan2(heading.dy, heading.dx)
        self.gape = self.tongue = 0.0
        if self.dead:
            return
        self._mind_the_food(game, snake, fraction)
        if gaze:
            self.look = atan2(gaze.dy, gaze.dx)
            self.angle += _LEAN * _quarter_turn(heading, gaze)
        if snake.stride and not (snake.stride.turned_round or snake.stride.waits):
            still_to_turn = (1 - _LEAN) * max(0, 1 - fraction / 0.6) ** 2
            self.angle += still_to_turn * _quarter_turn(heading, snake.stride.heading_before)
            if game.tick % _FLICK_EVERY < 2 and not self.gape:
                self.tongue = sin(TURN / 4 * (game.tick % _FLICK_EVERY + fraction))

    def _mind_the_food(self, game: Game, snake: Snake, fraction: float) -> None:
        x, y = snake.head
        heading = snake.direction
        if len(game.food) > _MOST_EYED:  # then it minds only what is in front of it
            near = [game.food_at((x + heading.dx, y + heading.dy))]
        else:
            near = list(game.food_seen_by(snake))
        wholesome = [food for food in near if food and food.points >= 0]
        if wholesome:
            offsets = [(food.cell[0] - x, food.cell[1] - y) for food in wholesome]
            distance, dx, dy = min([(abs(dx) + abs(dy), dx, dy) for dx, dy in offsets])
            self.look = atan2(dy, dx)
            if dx * heading.dx + dy * heading.dy == distance:
                self.gape = max(0, min(1, 2 - distance + fraction))
        if snake.stride and snake.stride.food:
            self.gape = min(1, 3 * (1 - fraction))


class Face:
    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._still: tuple[Skin | None, Element] = (None, None)
        brows = _pair(-0.06, 0.25, 0.235)
        self.skull = path("M-.1-.42C-.6-.42-.6.42-.1.42C.3.42.52.26.52 0S.3-.42-.1-.42" + brows)
        self._whites = path(_pair(-0.05, 0.245, 0.17))
        self._pupils = path(_pair(-0.05, 0.245, 0.092))
        self._glints = path(_pair(-0.075, 0.245, 0.028))
        self._nostrils = path(_pair(0.36, 0.1, 0.028))
        self._crosses = path("M-.13.165l.16.16m0-.16l-.16.16M-.13-.325l.16.16m0-.16l-.16.16")
        self._tongue = path("M.1 0H.68l.11-.08M.68 0l.11.08")

    def draw(self, point: tuple[float, float], pose: Pose, skin: Skin) -> None:
        pen, context, angle = self._pen, self._pen.context, pose.angle
        if pose.tongue:
            self._put(point, angle, 0)
            context.translate(0.3 * (pose.tongue - 1), 0)
            pen.stroke(self._tongue, "#ff4d6d", 0.055)
        self._put(point, angle, 0.06)
        pen.fill(self.skull, skin.belly)
        self._put(point, angle, 0)
        pen.fill(self.skull, skin.head)
        if pose.gape:
            pen.oval(0.36, 0, 0.17 * pose.gape, 0.12 + 0.12 * pose.gape, "#7a1f2b")
        else:
            pen.fill(self._nostrils, skin.belly)
        if skin.wears:
            context.scale(UNIT, UNIT)
            skin.wears.draw(pen)
            self._put(point, angle, 0)
        pen.fill(self._whites, skin.eyes)
        if pose.dead:
            pen.stroke(self._crosses, _DARK, 0.06)
        else:
            context.translate(_GLANCE * cos(pose.look - angle), _GLANCE * sin(pose.look - angle))
            pen.fill(self._pupils, _DARK)
            pen.fill(self._glints, "#ffffff")
        pen.place()

    def stamp(self, point: tuple[float, float], game: Game, snake: Snake, skin: Skin) -> None:
        """A face that is drawn once and then only turned, which costs far less."""
        pen, way = self._pen, snake.direction
        if self._still[0] is not skin:
            still, pose = Pen(document.createElement("canvas")), Pose(game, snake, 1, None)
            still.slide = (0.5, 0.5)
            still.resize(2, 2, pen.cell_pixels)
            pose.angle = pose.look = pose.gape = pose.tongue = 0
            Face(still).draw((0, 0), pose, skin)
            self._still = (skin, still.canvas)
        self._put(point, atan2(way.dy, way.dx), 0)
        pen.image(self._still[1], -1, -1, 2, 2)
        pen.place()

    def _put(self, point: tuple[float, float], angle: float, drop: float) -> None:
        self._pen.place(point[0], point[1], 1, drop)
        self._pen.rotate(angle)


def _quarter_turn(start: Direction, end: Direction) -> float:
    return TURN / 4 if end is start.right else -TURN / 4 if end is start.left else 0
