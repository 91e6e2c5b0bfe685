"""What is drawn round the heads of several snakes, to say who is who and how they stand."""

from math import ceil
from typing import TYPE_CHECKING

import js

from ..dom import document
from .annotations import draw_name, tag_centres
from .pen import Pen, circle, path
from .scene import CROWD

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.snake import Snake
    from ..dom import Element
    from .scene import Scene
    from .skin import Skin

_NAME_PIXELS = 11
_NAME_WIDTH = 10  # times its height
_FADING_STEPS = 5  # the last of a snake's protection
_INK = "#14231f"


class Signs:
    def __init__(self, pen: Pen, skin: Callable[[Scene, Snake], Skin]) -> None:
        self._pen, self._skin = pen, skin
        self._bubble = path(circle(0, 0, 1))
        self._pointers = (path("M0-.8l-.42-.6h.84z"), path("M0 .8l-.42.6h.84z"))  # over, under
        self._crown = path("M-.36-.62l-.08-.5.26.2.18-.32.18.32.26-.2-.08.5z")
        self._names: dict[str, Element] = {}
        self._leader: tuple[object, int] = (None, -1)

    def draw(self, scene: Scene, snakes: list[Snake]) -> None:
        """`snakes` are the living ones that the camera sees."""
        is_crowd = len(scene.lineup) > CROWD
        if scene.game.twists and scene.own_snakes():
            snakes = [snake for snake in snakes if scene.shows(snake.head)]
        if scene.game.terms:
            self._draw_protection(scene, snakes)
            self._draw_own(scene, is_lost_easily=is_crowd or bool(scene.lineup[0].team))
        if is_crowd:
            self._draw_crowd(scene, snakes)
        elif scene.shows_names:
            centres = tag_centres(self._pen, snakes)
            for snake in snakes:
                name = scene.lineup[snake.seat].name or str(snake.seat + 1)
                draw_name(self._pen, snake, name, self._skin(scene, snake), centres)

    def _draw_protection(self, scene: Scene, snakes: list[Snake]) -> None:
        """A bubble, which shrinks away as the protection runs out."""
        pen, game = self._pen, scene.game
        for snake in snakes:
            left = game.seats[snake.seat].safe_until - game.tick + 1 - scene.fraction
            if left > 0 and game.is_protected(snake):
                x, y = scene.head_point(snake)
                pen.place(x, y, 0.55 + 0.6 * min(1, left / _FADING_STEPS))
                pen.fill(self._bubble, "#ffffff38")
                pen.stroke(self._bubble, _INK + "80", 0.18)
                pen.stroke(self._bubble, "#e6fbff", 0.1)
        pen.place()

    def _draw_own(self, scene: Scene, *, is_lost_easily: bool) -> None:
        """The seconds until a snake is back, or a pointer at it."""
        pen = self._pen
        for snake in scene.still_in(scene.followed):
            x, y = scene.head_point(snake)
            back_at = scene.game.seats[snake.seat].back_at
            if not snake.alive and snake.stride and back_at:
                seconds = ceil((back_at - scene.game.tick) * scene.settings["speed"] / 1000)
                drop = 1.5 if pen.on_screen(x, y)[1] < 2 else -1.5
                pen.label(x, y, max(1, seconds), 1.5, "#ffffff", _INK, drop)
            elif snake.alive and is_lost_easily:
                heads_down = snake.direction.name == ("right" if pen.turned else "down")
                lift = 0.5 * (self._leader[1] == snake.seat)  # over its crown
                self._stamp(
                    self._pointers[heads_down], (x, y), "#ffffff", 0 if heads_down else lift
                )

    def _draw_crowd(self, scene: Scene, snakes: list[Snake]) -> None:
        """The leader wears a crown. People are named, and the bots are too many for that."""
        pen, game = self._pen, scene.game
        if (game, game.tick) != self._leader[0]:
            score, seat = max([(snake.score, -snake.seat) for snake in game.snakes])
            self._leader = ((game, game.tick), -seat if score else -1)
        height = 1.5 * max(_NAME_PIXELS * js.devicePixelRatio / pen.cell_pixels, 0.5)
        for snake in snakes:
            contestant = scene.lineup[snake.seat]
            if snake.seat == self._leader[1]:
                self._stamp(self._crown, scene.head_point(snake), "#ffd84a")
            if contestant.name and not contestant.is_bot and snake.seat not in scene.followed:
                across, down = pen.on_screen(*scene.head_point(snake))
                x, y = pen.on_board(across, down + 0.5 + height / 2)
                pen.stamp(self._name(contestant.name, height), x, y, _NAME_WIDTH * height, height)

    def _stamp(
        self, shape: object, head: tuple[float, float], colour: str, lift: float = 0
    ) -> None:
        pen = self._pen
        pen.place(head[0], head[1], 1, -lift, True)
        pen.stroke(shape, _INK, 0.16)
        pen.fill(shape, colour)
        pen.place()

    def _name(self, name: str, height: float) -> Element:
        if name not in self._names:
            pen = Pen(document.createElement("canvas"))
            pen.resize(_NAME_WIDTH, 1, height * self._pen.cell_pixels)
            pen.label((_NAME_WIDTH - 1) / 2, 0, name, 1 / 1.5, "#ffffff", _INK)
            self._names[name] = pen.canvas
        return self._names[name]
