"""The part of the picture that never moves."""

from typing import TYPE_CHECKING

from .colours import BLACK, contrasting, mix
from .pen import path

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from ...engine.rules import Rules
    from ...play.settings import Settings
    from .pen import Pen


def paint_floor(pen: Pen, rules: Rules, settings: Settings) -> None:
    width, height = rules.width, rules.height
    colour = settings["board"]
    ink = contrasting(colour)
    pen.fill(path(f"M-1 -1h{width + 1}v{height + 1}H-1z"), colour)
    if settings["floor"] != "plain":
        _PATTERNS[settings["floor"]](pen, width, height, colour, ink)
    edge = path(f"M-.5 -.5h{width}v{height}H-.5z")
    if settings["border"]:
        pen.stroke(edge, settings["border"], 0.5)
    for cell in rules.walls:
        paint_block(pen, cell, mix(colour, ink, 0.5))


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


def _checks(pen: Pen, width: int, height: int, colour: str, ink: str) -> None:
    # Stripes both ways, filled even-odd, cancel where they cross: a chequerboard in one fill.
    stripes = [f"M{x - 0.5} -.5h1v{height}h-1z" for x in range(0, width, 2)]
    stripes += [f"M-.5 {y - 0.5}v1h{width}v-1z" for y in range(0, height, 2)]
    pen.context.fillStyle = mix(colour, ink, 0.045)
    pen.context.fill(path("".join(stripes)), "evenodd")


def _ruled(pen: Pen, width: int, height: int, colour: str, ink: str) -> None:
    lines = [f"M{x - 0.5} -.5v{height}" for x in range(width + 1)]
    lines += [f"M-.5 {y - 0.5}h{width}" for y in range(height + 1)]
    pen.stroke(path("".join(lines)), mix(colour, ink, 0.35), max(0.03, 1 / pen.cell_pixels))


def _weave(pen: Pen, width: int, height: int, colour: str, ink: str) -> None:
    starts = range(-height - height % 2, width + 1, 2)
    lines = [f"M{x - 0.5} -.5l{height} {height}m{-height} 0l{height} {-height}" for x in starts]
    pen.stroke(path("".join(lines)), mix(colour, ink, 0.08), 0.08)


_PATTERNS = {"checks": _checks, "ruled": _ruled, "weave": _weave}
