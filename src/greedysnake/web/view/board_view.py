"""A picture of a game, part of the way through a step."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from .cell_snake import CellSnake, draw_numbers
from .floor import paint_floor
from .fruit import Fruit
from .pen import Pen, path
from .skin import Skin
from .smooth_snake import SmoothSnake

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ...play.settings import Settings
    from ..dom import Element

_SMALLEST_WHOLE_CELL = 8  # below this many pixels, rounding a cell down would waste the window
_BURST = "M0-.42.09-.17.35-.28.2-.04.42.12.15.15.14.42-.02.2-.26.36-.19.08-.43-.05-.16-.12-.2-.36z"


class BoardView:
    """Two canvases: the floor, painted once, and above it everything that moves."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._floor, self._pen = [Pen(canvas) for canvas in element.querySelectorAll("canvas")]
        self._burst = path(_BURST)
        self._room = (1.0, 1.0, 1.0)
        self._layout: object = None
        self._picture: object = None

    def fit(self, width: float, height: float) -> None:
        """Say how much room there is, in CSS pixels."""
        self._room = (max(width, 1), max(height, 1), js.devicePixelRatio)

    def draw(
        self, game: Game, settings: Settings, fraction: float = 1, gaze: Direction | None = None
    ) -> None:
        """Bring the picture up to date. `gaze` is the turn that the player has asked for."""
        layout = (game.rules, settings, self._room)
        if layout != self._layout:
            self._layout = layout
            self._lay_out(game, settings)
        if not self._glides:
            fraction, gaze = 1, None
        picture = (game, game.tick, fraction, gaze)
        if picture == self._picture:
            return
        self._picture = picture
        self._pen.clear()
        self._draw_food(game, fraction)
        for snake in game.snakes:
            skin = self._skin if snake.alive else self._dead_skin
            self._painter.draw(game, snake, skin, fraction, gaze)
            if settings["numbered"]:
                draw_numbers(self._pen, snake, skin)
            if not snake.alive:
                self._mark_crash(snake)

    def _lay_out(self, game: Game, settings: Settings) -> None:
        columns, rows = game.rules.width, game.rules.height
        width, height, density = self._room
        cell = min(width / columns, height / rows) * density
        if cell >= _SMALLEST_WHOLE_CELL:
            cell = int(cell)  # whole device pixels keep the edges sharp
        self._element.style.width = f"{round(columns * cell) / density}px"
        self._element.style.height = f"{round(rows * cell) / density}px"
        self._floor.resize(columns, rows, cell)
        self._pen.resize(columns, rows, cell)
        paint_floor(self._floor, game.rules, settings)
        self._fruit = Fruit(self._pen, settings)
        self._glides = settings["shape"] == "smooth"
        self._painter: SmoothSnake | CellSnake = (
            SmoothSnake(self._pen) if self._glides else CellSnake(self._pen, settings["shape"])
        )
        floor, dead = settings["board"], settings["dead"]
        self._skin = Skin(settings["head"], settings["body"], floor)
        self._dead_skin = Skin(dead, dead, floor) if dead else self._skin
        self._picture = None

    def _draw_food(self, game: Game, fraction: float) -> None:
        """Food is eaten as a step begins, so here it lasts until the mouth gets to it."""
        meals = [snake.stride.food for snake in game.living if snake.stride and snake.stride.food]
        older = len(game.food) - len(meals)
        for index, food in enumerate(game.food):
            self._fruit.draw(food.cell, 1 if index < older else _pop(fraction))
        if fraction < 1:
            for food in meals:
                self._fruit.draw(food.cell, 1 - fraction**2)

    def _mark_crash(self, snake: Snake) -> None:
        pen, heading = self._pen, snake.direction
        x, y = snake.head
        pen.place(x + 0.42 * heading.dx, y + 0.42 * heading.dy, max(0.62, 16 / pen.cell_pixels))
        pen.stroke(self._burst, "#d92b2b", 0.14)
        pen.fill(self._burst, "#fff6d6")
        pen.place()


def _pop(fraction: float) -> float:
    """Grow from nothing, overshoot a little, and settle at 1."""
    left = fraction - 1
    return 1 + 3 * left**3 + 2 * left**2
