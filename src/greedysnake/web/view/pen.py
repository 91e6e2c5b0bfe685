"""A canvas to draw on, measured in cells."""

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from typing import Any

    from ..dom import Element

    Path = Any

TURN = 6.283185307179586


def path(svg: str = "") -> Path:
    return js.Path2D.new(svg)


def circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 0 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


class Pen:
    """One unit is one cell, and (x, y) is the centre of the cell (x, y)."""

    def __init__(self, canvas: Element) -> None:
        self.canvas = canvas
        self.context = context = canvas.getContext("2d")
        self.cell_pixels = 1.0
        self.turned_round = False  # half way, about the centre of the board
        self.slide: tuple[float, float] | None = None  # added to every place
        # Looking a method up costs as much as calling it, so the busiest are bound once.
        self.round_rect = context.roundRect.bind(context)
        self.text = context.fillText.bind(context)
        self._fill = context.fill.bind(context)
        self._stroke = context.stroke.bind(context)
        self._transform = context.setTransform.bind(context)

    def resize(self, columns: float, rows: float, cell_pixels: float) -> None:
        self.columns = columns
        self.rows = rows
        self.cell_pixels = cell_pixels
        self.canvas.width = round(columns * cell_pixels)
        self.canvas.height = round(rows * cell_pixels)
        self.place()

    def place(self, x: float = 0, y: float = 0, scale: float = 1) -> None:
        """Move the origin to a cell, and scale the unit. With no arguments, undo that."""
        pixels = self.cell_pixels
        unit = pixels * scale
        if self.slide:
            x, y = x + self.slide[0], y + self.slide[1]
        if self.turned_round:
            x, y, unit = self.columns - 1 - x, self.rows - 1 - y, -unit
        self._transform(unit, 0, 0, unit, (x + 0.5) * pixels, (y + 0.5) * pixels)

    def clear(self) -> None:
        self.context.clearRect(-1, -1, self.columns + 1, self.rows + 1)

    def fill(self, shape: Path, colour: str) -> None:
        self.context.fillStyle = colour
        self._fill(shape)

    def stroke(
        self, shape: Path, colour: str, width: float, cap: str = "round", join: str = "round"
    ) -> None:
        context = self.context
        context.strokeStyle = colour
        context.lineWidth = width
        context.lineCap = cap
        context.lineJoin = join
        self._stroke(shape)

    def hex_of(self, colour: str | None, usual: str) -> str:
        """Any colour that CSS knows, such as "teal", in the form that can be mixed."""
        if not colour:
            return usual
        self.context.fillStyle = usual
        self.context.fillStyle = str(colour)
        known: str = self.context.fillStyle
        return known if known.startswith("#") else usual

    def oval(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        context = self.context
        context.fillStyle = colour
        context.beginPath()
        context.ellipse(x, y, across, down, 0, 0, TURN)
        context.fill()

    def label(
        self, x: float, y: float, text: object, size: float, colour: str, outline: str = ""
    ) -> None:
        """Centred text. Browsers mangle tiny fonts, so it is set large and scaled down."""
        context = self.context
        self.place(x, y, size / 20)
        context.font = "bold 20px sans-serif"
        context.textAlign = "center"
        if outline:
            context.strokeStyle, context.lineWidth, context.lineJoin = outline, 5, "round"
            context.strokeText(text, 0, 7)
        context.fillStyle = colour
        self.text(text, 0, 7)
        self.place()
