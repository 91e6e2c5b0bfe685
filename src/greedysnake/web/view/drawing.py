"""Pictures that are data: fruit, what a snake wears, and the pattern of a floor."""

from typing import TYPE_CHECKING

from ...play.options import read_drawing
from .colours import BLACK, WHITE, mix
from .pen import path

if TYPE_CHECKING:
    from .pen import Pen

UNIT = 0.01  # of a cell


class Drawing:
    """Text that `read_drawing` understands, in shades of one colour."""

    def __init__(self, text: str, main: str, *, solid: bool = False) -> None:
        """`solid` leaves out what can be seen through, such as a shadow."""
        shapes = [(path(d), _shade(main, c), width) for c, width, d in read_drawing(text)]
        self._shapes = [it for it in shapes if not solid or len(it[1]) == len(main)]

    def draw(self, pen: Pen) -> None:
        """The pen must have been placed, with a scale of UNIT."""
        for shape, colour, width in self._shapes:
            if width:
                pen.stroke(shape, colour, width)
            else:
                pen.fill(shape, colour)


def _shade(main: str, colour: str | int) -> str:
    if isinstance(colour, str):
        return colour
    return mix(main, WHITE if colour > 0 else BLACK, abs(colour) / 100)
