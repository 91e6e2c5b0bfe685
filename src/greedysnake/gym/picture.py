"""A grid in colour, for people and for convolutional networks."""

import colorsys

import numpy as np
from numpy.typing import NDArray

from ..engine.direction import DIRECTIONS
from ..engine.food import Food
from .canvas import BODY, FOOD, HEAD, WALL
from .grid import DANGER, RIVAL, SYMBOL, TAIL, WAY

Bytes = NDArray[np.uint8]
Colour = tuple[int, int, int]

FLOOR_COLOUR = (24, 24, 32)
WALL_COLOUR = (128, 128, 140)
DANGER_COLOUR = (110, 30, 40)
APPLE_COLOUR = (230, 70, 60)
# Body, tail and head.
OWN_COLOURS = ((60, 170, 90), (40, 120, 65), (190, 250, 160))
RIVAL_COLOURS = ((70, 120, 230), (50, 85, 165), (175, 205, 255))


def paint(grid: Bytes, size: int) -> Bytes:
    """`size` pixels a cell, 3 at least. Bodies are narrower than cells, to show their paths."""
    floor = np.full((*grid.shape[:2], 3), FLOOR_COLOUR, np.uint8)
    floor[grid[:, :, DANGER] > 0] = DANGER_COLOUR
    floor[grid[:, :, WALL] > 0] = WALL_COLOUR
    picture = floor.repeat(size, axis=0).repeat(size, axis=1)
    gap = max(1, size // 5)

    def fill(left: int, top: int, inset: int, colour: Colour) -> None:
        rows = slice(max(0, top + inset), max(0, top + size - inset))
        picture[rows, max(0, left + inset) : max(0, left + size - inset)] = colour

    for x, y, cell in _cells(grid, grid[:, :, SYMBOL]):
        inset = size // 8 if cell[FOOD] else size // 4
        fill(x * size, y * size, inset, _colour_of(cell[SYMBOL]))
    segments = _cells(grid, grid[:, :, BODY] | grid[:, :, RIVAL])
    height, width = grid.shape[:2]
    for x, y, cell in segments:
        colour = (OWN_COLOURS if cell[BODY] else RIVAL_COLOURS)[0]
        fill(x * size, y * size, gap, colour)
        for way, points in zip(DIRECTIONS, cell[WAY:], strict=False):
            if points and not cell[HEAD]:  # each half of the joint apart, since the board may wrap
                to_x, to_y = (x + way.dx) % width * size, (y + way.dy) % height * size
                fill(x * size + way.dx * gap, y * size + way.dy * gap, gap, colour)
                fill(to_x - way.dx * gap, to_y - way.dy * gap, gap, colour)
    for x, y, cell in segments:
        _, tail_colour, head_colour = OWN_COLOURS if cell[BODY] else RIVAL_COLOURS
        if cell[HEAD]:
            fill(x * size, y * size, size // 16, head_colour)
            way = DIRECTIONS[cell.index(max(cell[WAY:DANGER]), WAY) - WAY]
            eye, reach = max(1, size // 5), size / 4.5
            for side in (way.left, way.right):
                left = x * size + round((size - eye) / 2 + (way.dx + side.dx) * reach)
                top = y * size + round((size - eye) / 2 + (way.dy + side.dy) * reach)
                picture[top : top + eye, left : left + eye] = FLOOR_COLOUR
        elif cell[TAIL]:
            fill(x * size, y * size, gap, tail_colour)
    return picture


def _cells(grid: Bytes, where: Bytes) -> list[tuple[int, int, list[int]]]:
    rows, columns = where.nonzero()
    return list(zip(columns.tolist(), rows.tolist(), grid[rows, columns].tolist(), strict=True))


def _colour_of(code: int) -> Colour:
    """A hue for each symbol, but no green. The golden ratio keeps neighbouring codes apart."""
    if code == ord(Food.symbol):
        return APPLE_COLOUR
    red, green, blue = colorsys.hsv_to_rgb((0.45 + code * 0.618 % 1 * 0.72) % 1, 0.6, 255)
    return round(red), round(green), round(blue)
