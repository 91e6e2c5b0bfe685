"""Choosing how snakes are drawn."""

from typing import TYPE_CHECKING

from .smooth_snake import SmoothSnake

if TYPE_CHECKING:
    from ...play.settings import Settings
    from .cell_snake import CellSnake
    from .pen import Pen

    Painter = SmoothSnake | CellSnake


def new_painter(pen: Pen, settings: Settings) -> Painter:
    """A painter for one snake."""
    if settings["shape"] == "smooth":
        return SmoothSnake(pen)
    from .cell_snake import CellSnake  # only now, so that a first visit starts sooner

    return CellSnake(pen, settings)
