"""A canvas to draw on, measured in cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from typing import Any

    from ..dom import Element

    Path = Any

TURN = 6.283185307179586


def path(svg: str = "") -> Path:
    return js.Path2D.new(svg)


class Pen:
    """One unit is one cell, and (x, y) is the centre of the cell (x, y)."""

    def __init__(self, canvas: Element) -> None:
        self.canvas = canvas
        self.context = context = canvas.getContext("2d")
        self.cell_pixels = 1.0
        # Looking a method up costs as much as calling it, so the busiest are bound once.
        self.round_rect = context.roundRect.bind(context)
        self.text = context.fillText.bind(context)
        self._fill = context.fill.bind(context)
        self._stroke = context.stroke.bind(context)
        self._transform = context.setTransform.bind(context)

    def resize(self, columns: int, rows: int, cell_pixels: float) -> None:
        self._columns = columns
        self._rows = rows
        self.cell_pixels = cell_pixels
        self.canvas.width = round(columns * cell_pixels)
        self.canvas.height = round(rows * cell_pixels)
        self.place()

    def place(self, x: float = 0, y: float = 0, scale: float = 1) -> None:
        """Move the origin to a cell, and scale the unit. With no arguments, undo that."""
        pixels = self.cell_pixels
        unit = pixels * scale
        self._transform(unit, 0, 0, unit, (x + 0.5) * pixels, (y + 0.5) * pixels)

    def clear(self) -> None:
        self.context.clearRect(-1, -1, self._columns + 1, self._rows + 1)

    def fill(self, shape: Path, colour: str) -> None:
        self.context.fillStyle = colour
        self._fill(shape)

    def stroke(self, shape: Path, colour: str, width: float, cap: str = "round") -> None:
        context = self.context
        context.strokeStyle = colour
        context.lineWidth = width
        context.lineCap = cap
        context.lineJoin = "round"
        self._stroke(shape)

    def oval(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        context = self.context
        context.fillStyle = colour
        context.beginPath()
        context.ellipse(x, y, across, down, 0, 0, TURN)
        context.fill()
