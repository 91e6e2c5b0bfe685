"""A picture of a game, part of the way through a step."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from .cell_snake import CellSnake, draw_numbers
from .floor import paint_floor
from .fruit import Fruit
from .pen import Pen, path
from .skin import Skin, ghost_skin, skin_of
from .smooth_snake import SmoothSnake

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ...play.settings import Settings
    from ..dom import Element

_SMALLEST_WHOLE_CELL = 8  # below this many pixels, rounding a cell down would waste the window
_GHOST = -1  # its seat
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
        self,
        game: Game,
        settings: Settings,
        fraction: float = 1,
        gazes: Sequence[tuple[int, Direction]] = (),
        ghost: tuple[Game, float] | None = None,
    ) -> None:
        """Bring the picture up to date. `gazes` are the turns that seats have asked for."""
        layout = (game.rules, settings, self._room, len(game.snakes))
        if layout != self._layout:
            self._layout = layout
            self._lay_out(game, settings)
        if not self._glides:
            fraction, gazes, ghost = 1, (), ghost and (ghost[0], 1)
        picture = (game, game.tick, fraction, gazes, ghost, ghost and ghost[0].tick)
        if picture == self._picture:
            return
        self._picture = picture
        self._pen.clear()
        if ghost:
            shade = ghost[0].snakes[0]
            self._painter(_GHOST).draw(ghost[0], shade, self._ghost_skin, ghost[1], None)
        self._draw_snakes(game, [snake for snake in game.snakes if not snake.alive], 1, {})
        self._draw_food(game, fraction)
        self._draw_snakes(game, game.living, fraction, dict(gazes))

    def _draw_snakes(
        self, game: Game, snakes: list[Snake], fraction: float, gazes: dict[int, Direction]
    ) -> None:
        for snake in snakes:
            skin = self._skins.get((snake.seat, snake.alive))
            if skin is None:
                skin = skin_of(snake, len(game.snakes), self._settings)
                self._skins[snake.seat, snake.alive] = skin
            self._painter(snake.seat).draw(game, snake, skin, fraction, gazes.get(snake.seat))
            if self._settings["numbered"]:
                draw_numbers(self._pen, snake, skin)
            if not snake.alive:
                self._mark_crash(snake)

    def _painter(self, seat: int) -> SmoothSnake | CellSnake:
        if seat not in self._painters:
            pen, shape = self._pen, self._settings["shape"]
            self._painters[seat] = SmoothSnake(pen) if self._glides else CellSnake(pen, shape)
        return self._painters[seat]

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
        self._settings = settings
        self._painters: dict[int, SmoothSnake | CellSnake] = {}
        self._skins: dict[tuple[int, bool], Skin] = {}
        self._ghost_skin = ghost_skin(settings)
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
