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
        self.turned = False  # a quarter, clockwise, to fill an upright screen
        self.turned_round = False  # half way, about the centre of the board
        self.slide: tuple[float, float] | None = None  # added to every place
        # Looking a method up costs as much as calling it, so the busiest are bound once.
        self.round_rect = context.roundRect.bind(context)
        self.text = context.fillText.bind(context)
        self.image = context.drawImage.bind(context)
        self.dash = context.setLineDash.bind(context)
        self.rotate = context.rotate.bind(context)
        self._clear = context.clearRect.bind(context)
        self._fill = context.fill.bind(context)
        self._stroke = context.stroke.bind(context)
        self._transform = context.setTransform.bind(context)

    def resize(
        self,
        columns: float,
        rows: float,
        cell_pixels: float,
        *,
        turned: bool = False,
        window: tuple[float, float] | None = None,  # the cells across and down, if not all show
    ) -> None:
        self.columns, self.rows, self.cell_pixels, self.turned = columns, rows, cell_pixels, turned
        self.across, self.down = (rows, columns) if turned else (columns, rows)  # on the screen
        self.window = window or (self.across, self.down)
        self.canvas.width = round(self.window[0] * cell_pixels)
        self.canvas.height = round(self.window[1] * cell_pixels)
        self._cap = self._join = ""
        self.pan_to(0, 0)

    def pan_to(self, left: float, top: float) -> None:
        """Put the window's corner so many cells from the board's, to the nearest pixel."""
        pixels = self.cell_pixels
        self._left, self._top = round(left * pixels), round(top * pixels)
        self.corner = (self._left / pixels, self._top / pixels)
        self.place()

    def on_screen(self, x: float, y: float) -> tuple[float, float]:
        """A point of the board, in cells from the one that is top left on the screen."""
        return (self.rows - 1 - y, x) if self.turned else (x, y)

    def on_board(self, across: float, down: float) -> tuple[float, float]:
        return (down, self.rows - 1 - across) if self.turned else (across, down)

    def place(
        self, x: float = 0, y: float = 0, scale: float = 1, drop: float = 0, upright: bool = False
    ) -> None:
        """Move the origin to a cell, and scale the unit. With no arguments, undo that.

        However the board is turned, a shadow's `drop` is down the screen, and `upright` keeps
        the axes true to the screen, as text and fruit must be.
        """
        pixels = self.cell_pixels
        unit = pixels * scale
        if self.slide:
            x, y = x + self.slide[0], y + self.slide[1]
        if self.turned_round:
            x, y, unit = self.columns - 1 - x, self.rows - 1 - y, unit if upright else -unit
        if self.turned:
            x, y = self.on_screen(x, y)
        x, y = (x + 0.5) * pixels - self._left, (y + drop + 0.5) * pixels - self._top
        if self.turned and not upright:
            self._transform(0, unit, -unit, 0, x, y)
        else:
            self._transform(unit, 0, 0, unit, x, y)

    def face_screen(self) -> None:
        """Measure as `on_screen` does, until the next `place`."""
        x, y = self.on_board(0, 0)
        self.place(x, y, upright=True)

    def stamp(self, canvas: Element, x: float, y: float, across: float, down: float) -> None:
        """Draw a picture upright, with its centre on a point."""
        if self.turned:
            self.place(x, y, upright=True)
            x = y = 0
        self.image(canvas, x - across / 2, y - down / 2, across, down)
        if self.turned:
            self.place()

    def lay(self, other: "Pen") -> None:
        """Draw all that a pen for the same board has drawn."""
        self.stamp(
            other.canvas, (self.columns - 1) / 2, (self.rows - 1) / 2, self.across, self.down
        )

    def clear(self) -> None:
        self._clear(-1, -1, self.columns + 1, self.rows + 1)

    def fill(self, shape: Path, colour: str) -> None:
        self.context.fillStyle = colour
        self._fill(shape)

    def stroke(
        self, shape: Path, colour: str, width: float, cap: str = "round", join: str = "round"
    ) -> None:
        context = self.context
        context.strokeStyle = colour
        context.lineWidth = width
        if cap != self._cap or join != self._join:  # each word to the canvas takes time
            context.lineCap = self._cap = cap
            context.lineJoin = self._join = join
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
        self,
        x: float,
        y: float,
        text: object,
        size: float,
        colour: str,
        outline: str = "",
        drop: float = 0,
    ) -> None:
        """Centred text. Browsers mangle tiny fonts, so it is set large and scaled down."""
        context = self.context
        self.place(x, y, size / 20, drop, True)
        context.font = "bold 20px sans-serif"
        context.textAlign = "center"
        if outline:
            context.strokeStyle, context.lineWidth = outline, 5
            context.lineJoin = self._join = "round"
            context.strokeText(text, 0, 7)
        context.fillStyle = colour
        self.text(text, 0, 7)
        self.place()
