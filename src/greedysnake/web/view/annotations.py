"""Things drawn over the board to explain it."""

from typing import TYPE_CHECKING

import js

from .colours import contrasting
from .pen import path

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.direction import Cell
    from ...engine.snake import Snake
    from .pen import Pen
    from .skin import Skin

_LONGEST_ROUTE = 400
_TAG_PIXELS = 13


def draw_route(pen: Pen, start: Cell, route: Sequence[Cell], floor: str) -> None:
    x, y = start
    parts = [f"M{x} {y}"]
    for next_x, next_y in route[:_LONGEST_ROUTE]:
        is_next_door = abs(next_x - x) + abs(next_y - y) == 1
        x, y = next_x, next_y
        parts.append(("L" if is_next_door else "M") + f"{x} {y}")
    pen.stroke(path("".join(parts)), contrasting(floor) + "80", 0.14)


def draw_name(pen: Pen, snake: Snake, name: str, skin: Skin) -> None:
    """A tag above the head, or below it at the top edge, and never off the board."""
    context = pen.context
    size = max(_TAG_PIXELS * js.devicePixelRatio, 0.5 * pen.cell_pixels)
    unit = 1 / pen.cell_pixels  # text is measured in device pixels
    context.font = f"bold {size}px sans-serif"
    context.textAlign = "center"
    half = context.measureText(name).width / 2 + size / 2
    x, y = pen.on_screen(*snake.head)
    x = max(half * unit - 0.5, min(pen.across - 0.5 - half * unit, x))
    lift = 0.6 + 0.75 * size * unit
    x, y = pen.on_board(x, y - lift if y >= 2 * lift - 1 else y + lift)
    pen.place(x, y, unit, upright=True)
    context.fillStyle = skin.body
    context.beginPath()
    pen.round_rect(-half, -0.75 * size, 2 * half, 1.5 * size, size / 2)
    context.fill()
    context.fillStyle = skin.body_ink
    pen.text(name, 0, 0.35 * size)
    pen.place()
