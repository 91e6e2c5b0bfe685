"""The plain look: a snake as a row of cells, which jump from step to step."""

from typing import TYPE_CHECKING

from .markings import mark
from .pen import path
from .spine import Spine

if TYPE_CHECKING:
    from ...engine.direction import Cell, Direction
    from ...engine.game import Game
    from ...engine.snake import Snake
    from .pen import Path, Pen
    from .skin import Skin

# Whole numbers reach the canvas faster than fractions, so cells are drawn in fortieths.
_UNITS = 40
_SIDE = 38
_KEPT_STEPS = 48
_CORNERS = {"round": _SIDE // 2, "square": 0}


class CellSnake:
    def __init__(self, pen: Pen, shape: str) -> None:
        self._pen = pen
        self._corner = _CORNERS[shape]
        # The middle of a long snake stays put for many steps, so its shape is kept.
        self._middle: list[Cell] = []
        self._middle_shape = path()
        self._middle_tick = 0

    def draw(
        self, game: Game, snake: Snake, skin: Skin, fraction: float, gaze: Direction | None
    ) -> None:
        cells = list(snake.body)
        offset = -_SIDE / 2 / _UNITS
        self._pen.place(offset, offset, 1 / _UNITS)
        start, end = self._find_middle(cells, game.tick)
        self._pen.fill(self._middle_shape, skin.body)
        self._pen.fill(self._shape(cells[1:start] + cells[end:]), skin.body)
        self._pen.fill(self._shape(cells[:1]), skin.head)
        self._pen.place()
        if skin.pattern is not None and len(cells) > 1:
            mark(self._pen, path(Spine(snake, game.board).outline(1, len(cells) - 1)), skin, 0)
        if skin.head == skin.body:
            self._draw_eyes(snake, skin)

    def _draw_eyes(self, snake: Snake, skin: Skin) -> None:
        """A head that has its body's colour needs another sign."""
        (x, y), dx, dy = snake.head, snake.direction.dx, snake.direction.dy
        for side in (-0.22, 0.22):
            eye_x, eye_y = x + 0.2 * dx + side * dy, y + 0.2 * dy + side * dx
            self._pen.oval(eye_x, eye_y, 0.1, 0.1, skin.head_ink)

    def _find_middle(self, cells: list[Cell], tick: int) -> tuple[int, int]:
        """Where the kept middle lies in the body. One that is no longer in it is made anew."""
        start = 1 + tick - self._middle_tick
        end = start + len(self._middle)
        if not 1 <= start <= _KEPT_STEPS or cells[start:end] != self._middle:
            start, self._middle_tick = 1, tick
            self._middle = cells[1:-_KEPT_STEPS]
            self._middle_shape = self._shape(self._middle)
        return start, start + len(self._middle)

    def _shape(self, cells: list[Cell]) -> Path:
        shape = path()
        add, corner = shape.roundRect.bind(shape), self._corner
        units, side = _UNITS, _SIDE  # MicroPython reads a local much faster than a global
        for x, y in cells:
            add(x * units, y * units, side, side, corner)
        return shape


def draw_numbers(pen: Pen, snake: Snake, skin: Skin) -> None:
    """Write each segment's index on it, the head's being 0."""
    context, write, units = pen.context, pen.text, _UNITS
    pen.place(0, 0, 1 / _UNITS, 0.2, upright=True)
    size = 22 if len(snake.body) <= 100 else 18
    context.font = f"bold {size}px sans-serif"
    context.textAlign = "center"
    context.fillStyle = skin.head_ink
    index = 0  # `enumerate` would allocate a tuple for each segment
    for x, y in snake.body:
        if pen.turned:
            x, y = -y, x  # noqa: PLW2901
        write(index, x * units, y * units)
        if index == 0:
            context.fillStyle = skin.body_ink
        index += 1  # noqa: SIM113
    pen.place()
