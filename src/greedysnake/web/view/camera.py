"""Which part of a board is on the screen, when the whole of it would be too small to play on."""

from math import exp
from typing import TYPE_CHECKING

from ..dom import Slot
from .small_map import SmallMap

if TYPE_CHECKING:
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ...engine.thing import Thing
    from ..dom import Element
    from .pen import Pen
    from .scene import Scene

_LOOK_AHEAD = 3.5  # cells
_EAGERNESS = 0.4  # how quickly it closes on its aim, by the step
_SAFE_LEAD = 3  # points: so that close rivals do not have it jumping between them
_NEAR = 8  # cells
_MARGIN = 3  # cells beyond the edges that are drawn too
_LONGEST_SKIP = 8  # along a body, since it may leap
_SLACK = 1.5  # how far it moves before it looks again for what is in sight


class Camera:
    """It follows the scene's own choice of snake, or else the leader."""

    def __init__(self, pen: Pen, element: Element, density: float) -> None:
        """The element's floor and effects are moved by style.css, which costs the page nothing."""
        self._pen, self._cell = pen, pen.cell_pixels / density
        self._set_style = element.style.setProperty.bind(element.style)
        self._set_style("--across", f"{pen.across * self._cell}px")
        self._set_style("--down", f"{pen.down * self._cell}px")
        self._place = Slot(element, "data-camera")
        self.map = SmallMap(pen)
        self.seat = 0
        self.bounds = (0.0, 0.0, 0.0, 0.0)  # on the board: the least x and y in sight, and the most
        self._centre = self._looked_from = (-99.0, -99.0)
        self._game: Game | None = None
        self._step, self._time = -1, 0.0
        self._looked: object = None
        self._seats_in_sight: list[int] = []

    def follow(self, scene: Scene) -> None:
        game, pen = scene.game, self._pen
        if game is not self._game or game.tick != self._step:
            self._step, self.seat = game.tick, self._choose(scene)
        snake = game.snakes[self.seat]
        self._head, fraction = snake.head, scene.fraction_of(snake)
        x, y = scene.head_point(snake)
        ahead = _LOOK_AHEAD if snake.alive else 0
        aim_x, aim_y = pen.on_screen(x + ahead * snake.direction.dx, y + ahead * snake.direction.dy)
        (across, down), (old_x, old_y) = pen.window, self._centre
        aim_x = _within(aim_x, across / 2 - 0.5, pen.across - across / 2 - 0.5)
        aim_y = _within(aim_y, down / 2 - 0.5, pen.down - down / 2 - 0.5)
        share = 1 - exp(-_EAGERNESS * abs(game.tick + fraction - self._time))
        is_far = abs(aim_x - old_x) > across / 2 or abs(aim_y - old_y) > down / 2
        if is_far or game is not self._game:  # a long sweep would only be a blur
            share = 1
        self._game, self._time = game, game.tick + fraction
        self._centre = new_x, new_y = (
            old_x + share * (aim_x - old_x),
            old_y + share * (aim_y - old_y),
        )
        pen.pan_to(new_x + 0.5 - across / 2, new_y + 0.5 - down / 2)
        left, top = pen.corner
        self._set_style("--pan", f"translate({-left * self._cell}px,{-top * self._cell}px)")
        self._place.show("low" if pen.on_screen(x, y)[1] > new_y + down / 12 else "high")
        if max(abs(new_x - self._looked_from[0]), abs(new_y - self._looked_from[1])) > _SLACK:
            self._looked_from = self._centre
            x, y = pen.on_board(new_x, new_y)
            wide, high = (down, across) if pen.turned else (across, down)
            wide, high = wide / 2 + _MARGIN, high / 2 + _MARGIN
            self.bounds = (int(x - wide), int(y - high), int(x + wide), int(y + high))

    def is_near(self, snake: Snake) -> bool:
        """Whether its head is where the player is looking."""
        (x, y), (own_x, own_y) = snake.body.head, self._head
        return abs(x - own_x) + abs(y - own_y) <= _NEAR

    def things_in_sight(self, things: list[Thing]) -> list[Thing]:
        left, top, right, bottom = self.bounds
        return [it for it in things if left <= it.cell[0] <= right and top <= it.cell[1] <= bottom]

    def snakes_in_sight(self, scene: Scene) -> list[Snake]:
        snakes, moment = scene.game.snakes, (scene.game, scene.tick, self.bounds)
        if moment != self._looked:
            self._looked = moment
            self._seats_in_sight = [snake.seat for snake in snakes if self._sees(snake)]
        return [snakes[seat] for seat in self._seats_in_sight]

    def _sees(self, snake: Snake) -> bool:
        """A cell that is so far out of sight has no neighbours in sight, so those are skipped."""
        left, top, right, bottom = self.bounds
        body, index = snake.body, 0
        while index < body.length:
            x, y = body[index]
            beyond = max(left - x, x - right, top - y, y - bottom)
            if beyond <= 0:
                return True
            index += min(beyond, _LONGEST_SKIP)
        return False

    def _choose(self, scene: Scene) -> int:
        game = scene.game
        for snake in scene.still_in(scene.followed):
            return snake.seat
        if not game.living:
            return self.seat if game is self._game else 0
        score, seat = max([(snake.score, -snake.seat) for snake in game.living])
        last = game.snakes[self.seat] if game is self._game else None
        return last.seat if last and last.alive and last.score + _SAFE_LEAD > score else -seat


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))
