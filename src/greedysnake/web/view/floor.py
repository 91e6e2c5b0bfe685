"""The part of the picture that never moves."""

from typing import TYPE_CHECKING

from ...play.settings import TILE
from .colours import BLACK, contrasting, mix, visible
from .drawing import UNIT, Drawing
from .pen import path

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from ...engine.rules import Rules
    from ...play.settings import Settings
    from .pen import Pen

_FEWEST_PIXELS = 4  # a cell, for a floor's drawing to be more than dirt


def paint_floor(pen: Pen, rules: Rules, settings: Settings) -> None:
    width, height = rules.width, rules.height
    colour = settings["board"]
    ink = contrasting(colour)
    whole = path(f"M-1 -1h{width + 1}v{height + 1}H-1z")
    pen.fill(whole, colour)
    if settings["checks"]:
        _checks(pen, width, height, mix(colour, ink, settings["checks"] / 1000))
    if settings["sheen"]:
        light = pen.context.createLinearGradient(0, 0, width / 4, height)
        light.addColorStop(0, settings["sheen"] + "38")
        light.addColorStop(1, settings["sheen"] + "00")
        pen.fill(whole, light)
    if settings["floor"] and pen.cell_pixels >= _FEWEST_PIXELS:
        _tile(pen, width, height, Drawing(settings["floor"], colour))
    if settings["ruled"]:
        _rule(pen, width, height, mix(colour, ink, settings["ruled"] / 1000))
    border = settings["border"]
    if border:  # a line, and its light on the floor
        edge = path(f"M-.5 -.5h{width}v{height}H-.5z")
        line = max(0.16, max(width, height) / 130)
        for reach in range(8, 1, -1):
            pen.stroke(edge, border + "0b", line * reach * 0.7)
        pen.stroke(edge, border, line)
    stone = wall_colour(settings)
    for cell in rules.walls:
        paint_block(pen, cell, stone)


def wall_colour(settings: Settings) -> str:
    floor = settings["board"]
    return visible(settings["wall"] or mix(floor, contrasting(floor), 0.5), floor)


def paint_block(pen: Pen, cell: Cell, colour: str) -> None:
    """A stone that stands on a cell, lit from above."""
    context = pen.context
    pen.place(cell[0], cell[1], upright=True)
    for shade, height in ((mix(colour, BLACK, 0.4), 0.96), (colour, 0.8)):
        context.fillStyle = shade
        context.beginPath()
        pen.round_rect(-0.48, -0.48, 0.96, height, 0.14)
        context.fill()
    pen.place()


def _checks(pen: Pen, width: int, height: int, colour: str) -> None:
    # Stripes both ways, filled even-odd, cancel where they cross: a chequerboard in one fill.
    stripes = [f"M{x - 0.5} -.5h1v{height}h-1z" for x in range(0, width, 2)]
    stripes += [f"M-.5 {y - 0.5}v1h{width}v-1z" for y in range(0, height, 2)]
    pen.context.fillStyle = colour
    pen.context.fill(path("".join(stripes)), "evenodd")


def _rule(pen: Pen, width: int, height: int, colour: str) -> None:
    lines = [f"M{x - 0.5} -.5v{height}" for x in range(width + 1)]
    lines += [f"M-.5 {y - 0.5}h{width}" for y in range(height + 1)]
    pen.stroke(path("".join(lines)), colour, max(0.03, 1 / pen.cell_pixels))


def _tile(pen: Pen, width: int, height: int, drawing: Drawing) -> None:
    for y in range(0, height, TILE):
        for x in range(0, width, TILE):
            pen.place(x - 0.5, y - 0.5, UNIT)
            drawing.draw(pen)
    pen.place()
