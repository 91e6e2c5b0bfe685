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


def draw_name(
    pen: Pen, snake: Snake, name: str, skin: Skin, others: Sequence[tuple[float, float]] = ()
) -> None:
    """A tag by the head, on the board, and cut short where it would meet the tags at `others`."""
    context = pen.context
    size = _tag_size(pen)
    unit = 1 / pen.cell_pixels  # text is measured in device pixels
    context.font = f"bold {size}px sans-serif"
    context.textAlign = "center"
    height = 1.5 * size / pen.cell_pixels
    x, y = _tag_centre(pen, snake, height)
    left, right = -0.5, pen.across - 0.5
    for other_x, other_y in others:
        if abs(other_y - y) < height:
            if other_x < x:
                left = max(left, (x + other_x) / 2)
            elif other_x > x:
                right = min(right, (x + other_x) / 2)
    letters = name
    while True:
        half = context.measureText(name).width / 2 + size / 2
        if 2 * half * unit <= right - left or len(letters) <= 1:
            break
        letters = letters[:-1]
        name = letters.rstrip() + "…"
    x, y = pen.on_board(max(left + half * unit, min(right - half * unit, x)), y)
    pen.place(x, y, unit, upright=True)
    context.fillStyle = skin.body
    context.beginPath()
    pen.round_rect(-half, -0.75 * size, 2 * half, 1.5 * size, size / 2)
    context.fill()
    context.fillStyle = skin.body_ink
    pen.text(name, 0, 0.35 * size)
    pen.place()


def tag_centres(pen: Pen, snakes: Sequence[Snake]) -> list[tuple[float, float]]:
    return [_tag_centre(pen, snake, 1.5 * _tag_size(pen) / pen.cell_pixels) for snake in snakes]


def _tag_size(pen: Pen) -> float:
    size: float = max(_TAG_PIXELS * js.devicePixelRatio, 0.5 * pen.cell_pixels)
    return size


def _tag_centre(pen: Pen, snake: Snake, height: float) -> tuple[float, float]:
    """On the screen: over the head, or under it if the top edge or the snake's neck is there."""
    x, y = pen.on_screen(*snake.head)
    lift = 0.6 + height / 2
    heads_down = snake.direction.name == ("right" if pen.turned else "down")
    fits_over, fits_under = y >= 2 * lift - 1, y <= pen.down - 2 * lift
    return (x, y + lift if not fits_over or (heads_down and fits_under) else y - lift)
