"""Choosing how snakes are drawn."""

from typing import TYPE_CHECKING

from .cell_snake import CellSnake
from .smooth_snake import SmoothSnake

if TYPE_CHECKING:
    from ...play.settings import Settings
    from .pen import Pen

    Painter = SmoothSnake | CellSnake


def new_painter(pen: Pen, settings: Settings) -> Painter:
    """A painter for one snake."""
    return SmoothSnake(pen) if settings["shape"] == "smooth" else CellSnake(pen, settings)
