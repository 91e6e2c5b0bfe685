"""Drawing what a `Sketch` has noted."""

from typing import TYPE_CHECKING

from .pen import path

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .pen import Pen


def draw_marks(pen: Pen, marks: Iterable[tuple[Any, ...]], x: float = 0, y: float = 0) -> None:
    """With their origin on a point of the board."""
    for mark in marks:
        name, colour = mark[0], mark[1]
        pen.place(x, y)
        if name == "circle":
            pen.oval(mark[2], mark[3], mark[4], mark[4], colour)
        elif name == "text":
            pen.label(x + mark[2], y + mark[3], mark[5], mark[4], colour)
        else:
            outline = path("M" + "L".join([f"{across} {down}" for across, down in mark[2]]))
            if name == "line":
                pen.stroke(outline, colour, mark[3])
            else:
                pen.fill(outline, colour)
    pen.place()
