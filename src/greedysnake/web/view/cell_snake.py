"""The plain look: a snake as a row of cells, which jump from step to step."""

from math import atan2
from typing import TYPE_CHECKING

import jsffi

from .colours import BLACK, WHITE, mix
from .drawing import UNIT
from .markings import mark
from .outline import Outline
from .pen import circle, path
from .spine import Spine

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ...play.settings import Settings
    from .pen import Path, Pen
    from .skin import Skin

    Coat = tuple[float, float, str]  # how far down the screen, how wide, and the colour

_DARK = "#20222e"
_DOTS, _SOLID = jsffi.to_js([0.001, 0.999]), jsffi.to_js([])


class CellSnake:
    """The cells are the dots of a dotted line, so a few strokes draw a body of any length."""

    def __init__(self, pen: Pen, settings: Settings) -> None:
        self._pen = pen
        self._cap = settings["shape"]
        self._glows = settings["glow"]
        self.outline = Outline(joined=False)
        self._coats: dict[str, list[Coat]] = {}  # by colour
        self._dot = path("M0 0h.001")
        # The face looks right. A number takes its middle, and so pushes the eyes to the rim.
        x, y, size = (0.36, 0.27, 0.14) if settings["numbered"] else (0.16, 0.235, 0.17)
        self._whites = path(circle(x, y, size) + circle(x, -y, size))
        self._pupils = path(circle(x + 0.06, y, 0.58 * size) + circle(x + 0.06, -y, 0.58 * size))
        self._crosses = path(
            "".join([f"M{x} {side}m-.08-.08l.16.16m0-.16l-.16.16" for side in (y, -y)])
        )

    def draw(
        self, game: Game, snake: Snake, skin: Skin, fraction: float, gaze: Direction | None
    ) -> None:
        pen, (x, y), last = self._pen, snake.head, snake.body.length - 1
        self.outline.follow(Spine(snake, game.board))
        if self._glows:
            self._glow(path(f"M{x} {y}h.001"), skin.head)
        if last > 0:
            line = self.outline.path(last)
            if self._glows:
                self._glow(line, skin.body)
            self._draw_cells(line, 0, 0, skin.body)
            if skin.pattern is not None:
                mark(pen, line, skin, 0)
        self._draw_cells(self._dot, x, y, skin.head)
        angle = atan2(snake.direction.dy, snake.direction.dx)
        if skin.wears:
            pen.place(x, y, UNIT)
            pen.context.rotate(angle)
            skin.wears.draw(pen)
        pen.place(x, y)
        pen.context.rotate(angle)
        pen.stroke(self._whites, _DARK, 0.05)
        pen.fill(self._whites, skin.eyes)
        if snake.alive:
            pen.fill(self._pupils, _DARK)
        else:
            pen.stroke(self._crosses, _DARK, 0.06)
        pen.place()

    def _glow(self, line: Path, colour: str) -> None:
        pen, context = self._pen, self._pen.context
        pen.place()
        context.shadowColor, context.shadowBlur = colour, pen.cell_pixels
        pen.stroke(line, colour, 0.7)
        context.shadowBlur = 0

    def _draw_cells(self, line: Path, x: int, y: int, colour: str) -> None:
        pen = self._pen
        pen.place(x, y)
        if colour not in self._coats:
            self._coats[colour] = self._coats_of(colour)
        coats = self._coats[colour]
        pen.stroke(line, coats[0][2], 0.4)  # a thread, which shows the way that a coil runs
        pen.context.setLineDash(_DOTS)
        for drop, width, shade in coats:
            pen.place(x, y, 1, drop)
            pen.stroke(line, shade, width, self._cap)
        pen.context.setLineDash(_SOLID)
        pen.place()

    def _coats_of(self, colour: str) -> list[Coat]:
        """A bead or a tile, lit from above, or else from within."""
        light = mix(colour, WHITE, 0.55)
        if self._glows:
            return [(0, 0.9, light), (0, 0.72, colour)]
        return [(0, 0.94, mix(colour, BLACK, 0.3)), (-0.04, 0.84, light), (0, 0.8, colour)]
