"""The plain look: a snake as a row of cells, which jump from step to step."""

from math import atan2
from typing import TYPE_CHECKING

import jsffi

from ..dom import document
from .colours import BLACK, WHITE, mix
from .drawing import UNIT
from .markings import mark
from .outline import Outline
from .pen import Pen, path
from .spine import Spine

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ...play.settings import Settings
    from ..dom import Element
    from .pen import Path
    from .skin import Skin

    Coat = tuple[float, float, str]  # how far down the screen, how wide, and the colour

_DARK = "#20222e"
_HEAD_CELLS = 3  # the side of its picture, with room for a glow or a hat
_DOTS, _SOLID = jsffi.to_js([0.001, 0.999]), jsffi.to_js([])


class CellSnake:
    """The cells are the dots of a dotted line, so a few strokes draw a body of any length."""

    is_sketchy = False  # it is cheap enough as it is

    def __init__(self, pen: Pen, settings: Settings) -> None:
        self._pen = pen
        self._cap, self._glows = settings["shape"], settings["glow"]
        self._is_numbered = settings["numbered"]
        self.outline = Outline(joined=False)
        self._coats: dict[str, tuple[str, list[Coat]]] = {}  # by colour
        self._heads: dict[object, Element] = {}

    def draw(
        self, game: Game, snake: Snake, skin: Skin, fraction: float, gaze: Direction | None
    ) -> None:
        pen, (x, y), last = self._pen, snake.body.head, snake.body.length - 1
        self.outline.follow(Spine(snake, game.board))
        pen.place()
        if last > 0:
            line = self.outline.path(last)
            self._draw_cells(pen, line, skin.body)
            if skin.pattern is not None:
                mark(pen, line, skin)
        way = snake.direction.right if pen.turned else snake.direction
        look = (skin, way.opposite if pen.turned_round else way, snake.alive)
        if look not in self._heads:
            self._heads[look] = self._paint_head(*look)
        pen.stamp(self._heads[look], x, y, _HEAD_CELLS, _HEAD_CELLS)

    def _paint_head(self, skin: Skin, way: Direction, is_alive: bool) -> Element:
        pen = Pen(document.createElement("canvas"))
        pen.slide = (1, 1)
        pen.resize(_HEAD_CELLS, _HEAD_CELLS, max(1, self._pen.cell_pixels))
        self._draw_cells(pen, path("M0 0h.001"), skin.head)
        if skin.wears:
            pen.place(scale=UNIT)
            pen.rotate(atan2(way.dy, way.dx))
            skin.wears.draw(pen)
        pen.place()
        pen.rotate(atan2(way.dy, way.dx))
        # A number takes the middle of the face, and so pushes the eyes to the rim.
        x, apart, size = (0.36, 0.27, 0.14) if self._is_numbered else (0.16, 0.235, 0.17)
        for y in (apart, -apart):
            pen.oval(x, y, size + 0.025, size + 0.025, _DARK)
            pen.oval(x, y, size, size, skin.eyes)
            if is_alive:
                pen.oval(x + 0.06, y, 0.58 * size, 0.58 * size, _DARK)
            else:
                pen.stroke(path(f"M{x} {y}m-.08-.08l.16.16m0-.16l-.16.16"), _DARK, 0.06)
        return pen.canvas

    def _draw_cells(self, pen: Pen, line: Path, colour: str) -> None:
        if colour not in self._coats:
            self._coats[colour] = self._coats_of(colour)
        (thread, coats), cap, context = self._coats[colour], self._cap, pen.context
        if self._glows:
            context.shadowColor, context.shadowBlur = colour, pen.cell_pixels
            pen.stroke(line, thread, 0.65, cap)
            context.shadowBlur = 0
        else:
            pen.stroke(line, thread, 0.4, cap)
        pen.dash(_DOTS)
        for drop, width, shade in coats:
            if drop:
                pen.place(0, 0, 1, drop)
            pen.stroke(line, shade, width, cap)
            if drop:
                pen.place()
        pen.dash(_SOLID)

    def _coats_of(self, colour: str) -> tuple[str, list[Coat]]:
        """A thread that shows how a coil runs, and beads or tiles, lit from above or within."""
        light, dark = mix(colour, WHITE, 0.55), mix(colour, BLACK, 0.3)
        if self._glows:
            return mix(colour, BLACK, 0.6), [(0, 0.9, light), (0, 0.72, colour)]
        return dark, [(0, 0.94, dark), (-0.04, 0.84, light), (0, 0.8, colour)]
