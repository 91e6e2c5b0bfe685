"""A picture as plain data, so that the engine needs no pixels."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import one_of

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Point = tuple[float, float]

_CORNERS = {
    "square": ((-44, -44), (44, -44), (44, 44), (-44, 44)),
    "diamond": ((0, -48), (48, 0), (0, 48), (-48, 0)),
    "triangle": ((0, -44), (46, 40), (-46, 40)),
    "star": (
        (0, -50), (17, -22), (48, -14), (28, 10), (30, 42),
        (0, 30), (-30, 42), (-28, 10), (-48, -14), (-17, -22),
    ),
}  # fmt: skip
SHAPES = ("circle",) + tuple(sorted(_CORNERS))


class Sketch:
    """The pen that `draw(pen)` gets. One unit is one cell, and (0, 0) is the cell's centre."""

    def __init__(self) -> None:
        self.marks: list[tuple[Any, ...]] = []  # a name and a colour, then numbers or text

    def circle(self, x: float, y: float, radius: float, colour: str) -> None:
        self.marks.append(("circle", str(colour), float(x), float(y), abs(float(radius))))

    def rectangle(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        """(x, y) is its top left corner."""
        self.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], colour)

    def polygon(self, points: Iterable[Point], colour: str) -> None:
        self.marks.append(("polygon", str(colour), _pairs(points)))

    def line(self, points: Iterable[Point], colour: str, width: float = 0.1) -> None:
        self.marks.append(("line", str(colour), _pairs(points), abs(float(width))))

    def text(
        self, text: object, x: float = 0, y: float = 0, size: float = 0.6, colour: str = "white"
    ) -> None:
        self.marks.append(("text", str(colour), float(x), float(y), abs(float(size)), str(text)))

    def shape(self, name: str, colour: str) -> None:
        """One of SHAPES, as large as the cell."""
        if one_of("shape", name, SHAPES) == "circle":
            self.circle(0, 0, 0.44, colour)
        else:
            self.polygon([(x / 100, y / 100) for x, y in _CORNERS[name]], colour)


def marks_of(thing: Any) -> tuple[tuple[Any, ...], ...]:
    """What food, a piece or a snake draws. Equal looks give equal marks."""
    sketch = Sketch()
    thing.draw(sketch)
    return tuple(sketch.marks)


def _pairs(points: Iterable[Point]) -> tuple[Point, ...]:
    return tuple([(float(x), float(y)) for x, y in points])
