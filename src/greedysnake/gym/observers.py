"""The kinds of observation, as NumPy arrays."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from ..engine.checks import one_of, whole_number
from ..engine.direction import DIRECTIONS
from ..engine.game import Game
from ..engine.rules import LONGEST_SIDE, Rules
from . import features, grid, planes
from .canvas import WALL, Canvas
from .picture import WALL_COLOUR, paint

Array = NDArray[Any]

USUAL_RADIUS = 5
PICTURE_SIDE = 84  # at least, as in Atari, for which the usual networks were made
FEWEST_PIXELS = 3  # for a cell, to show a body's path


def source_module(name: str) -> Any:
    return import_module(f"..{name}", __package__)


class Observer:
    """Gives the grid. The canvases of all its seats draw into one array."""

    canvas = ("gym.grid", "GridCanvas")  # by name, since the compiled engine has its own
    channels, highest = grid.CHANNELS, grid.ON
    reads_games = False

    def __init__(self, rules: Rules, seats: Sequence[int], radius: int) -> None:
        self._rules, self._seats, self._radius = rules, seats, radius
        self._shape = (rules.height, rules.width, self.channels)
        self._size = rules.height * rules.width * self.channels
        self._data = bytearray(len(seats) * self._size)  # NumPy takes longer to set one item
        self._share_data()

    def new_canvases(
        self, rules: Rules, load: Callable[[str], Any] = source_module
    ) -> list[Canvas]:
        """One for each seat."""
        kind = getattr(load(self.canvas[0]), self.canvas[1])
        return [kind(rules, seat, self._data, n * self._size) for n, seat in enumerate(self._seats)]

    def space(self) -> Box:
        return Box(0, self.highest, self._shape, np.uint8)

    def read(self, number: int, game: Game) -> Array:  # noqa: ARG002
        """A new array, because learners keep them."""
        return self._grids[number].copy()

    def read_all(self, games: Any) -> Array:  # noqa: ARG002
        """An array that the next step may overwrite."""
        return self._all

    def _share_data(self) -> None:
        self._all = np.frombuffer(self._data, np.uint8).reshape(-1, *self._shape)
        self._all.flags.writeable = False  # a stray mark would stay, since only changes are drawn
        self._grids: list[Array] = list(self._all)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """In a copy, the arrays would no longer be views of the bytes."""
        vars(self).update(state)
        self._share_data()


class PlanesObserver(Observer):
    canvas = ("gym.planes", "PlanesCanvas")
    channels, highest = planes.CHANNELS, 1


class DerivedObserver(Observer):
    """One whose observations are worked out afresh at each step."""

    reads_games = True

    def read_all(self, games: Any) -> Array:
        return np.stack([self.read(number, game) for number, game in enumerate(games)])


class WindowObserver(DerivedObserver):
    """The grid around the head, turned so that the snake faces up. Past an edge is wall."""

    def space(self) -> Box:
        side = 2 * self._radius + 1
        return Box(0, self.highest, (side, side, self.channels), np.uint8)

    def read(self, number: int, game: Game) -> Array:
        snake, rules = game.snakes[self._seats[number]], self._rules
        near = np.arange(-self._radius, self._radius + 1)
        columns, rows = near + snake.head[0], near + snake.head[1]
        window = self._grids[number].take(rows, 0, mode="wrap").take(columns, 1, mode="wrap")
        if not rules.wrap:
            outside = np.zeros(self.channels, np.uint8)
            outside[WALL] = self.highest
            window[(rows < 0) | (rows >= rules.height)] = outside
            window[:, (columns < 0) | (columns >= rules.width)] = outside
        turns = DIRECTIONS.index(snake.direction)
        ways = window[:, :, grid.WAY : grid.DANGER]
        ways[:] = np.roll(ways, -turns, axis=2)
        return np.rot90(window, turns).copy()


class FeaturesObserver(DerivedObserver):
    def space(self) -> Box:
        return Box(-1, 1, (features.COUNT,), np.float32)

    def read(self, number: int, game: Game) -> Array:
        return np.array(features.features(game, self._seats[number]), np.float32)


class PixelsObserver(DerivedObserver):
    """The board in the middle of a picture that is large enough for any usual network."""

    def space(self) -> Box:
        return Box(0, 255, self._picture_shape(), np.uint8)

    def read(self, number: int, game: Game) -> Array:  # noqa: ARG002
        board = paint(self._grids[number], self._cell_size())
        picture = np.empty(self._picture_shape(), np.uint8)
        picture[0], (height, width, _) = WALL_COLOUR, board.shape
        picture[1:] = picture[0]  # far sooner than spreading one colour over all
        top, left = (picture.shape[0] - height) // 2, (picture.shape[1] - width) // 2
        picture[top : top + height, left : left + width] = board
        return picture

    def _cell_size(self) -> int:
        return max(FEWEST_PIXELS, PICTURE_SIDE // max(self._shape[:2]))

    def _picture_shape(self) -> tuple[int, int, int]:
        height, width = (max(PICTURE_SIDE, side * self._cell_size()) for side in self._shape[:2])
        return height, width, 3


OBSERVERS = {
    "grid": Observer,
    "window": WindowObserver,
    "features": FeaturesObserver,
    "pixels": PixelsObserver,
    "planes": PlanesObserver,
}


def new_observer(kind: str, rules: Rules, seats: Sequence[int], radius: int) -> Observer:
    radius = whole_number("radius", radius, 1, LONGEST_SIDE)
    return OBSERVERS[one_of("observation", kind, list(OBSERVERS))](rules, seats, radius)


def observe(
    game: Game, seat: int = 0, observation: str = "grid", radius: int = USUAL_RADIUS
) -> Array:
    """What an environment would give the snake in a seat. `game` may be that seat's view."""
    seat = whole_number("seat", seat, 0, len(game.snakes) - 1)
    observer = new_observer(observation, game.rules, [seat], radius)
    observer.new_canvases(game.rules)[0].redraw(game)
    return observer.read(0, game)
