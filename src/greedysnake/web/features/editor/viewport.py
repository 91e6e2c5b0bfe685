"""The window onto the board. Zooming and scrolling are left to CSS, so nothing is drawn again."""

from math import floor
from typing import TYPE_CHECKING

import js

from ...dom import by_id, on_click

if TYPE_CHECKING:
    from ....engine.direction import Cell
    from ...dom import Element

    Point = tuple[float, float]

ZOOM_STEP = 1.6
_LARGEST_CELL = 64  # in CSS pixels
_SMALLEST_RULED_CELL = 7
_MARGIN = 6  # the board's, as in the style sheet


class Viewport:
    def __init__(self) -> None:
        self._window = by_id("editor-window")
        self._board = by_id("editor-board")
        self._size = (0, 0)
        self._zoom = 1.0  # at 1 the whole board is in sight
        self._fitting_cell = 1.0
        on_click("editor-zoom-in", lambda: self.zoom(ZOOM_STEP))
        on_click("editor-zoom-out", lambda: self.zoom(1 / ZOOM_STEP))
        self._observer = js.ResizeObserver.new(lambda *_details: self._lay_out())
        self._observer.observe(self._window.parentNode)

    def remove(self) -> None:
        self._observer.disconnect()

    def hold(self, columns: int, rows: int) -> None:
        if (columns, rows) != self._size:
            self._size, self._zoom = (columns, rows), 1
            self._board.style.setProperty("--columns", columns)
            self._board.style.setProperty("--rows", rows)
            self._lay_out()

    def cell_at(self, point: Point) -> Cell:
        """It may be off the board."""
        x, y = self._in_cells(point)
        return floor(x), floor(y)

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """Whatever is at the point, or else in the middle, stays where it is."""
        if about is None:
            box = self._window.getBoundingClientRect()
            about = (box.left + box.width / 2, box.top + box.height / 2)
        before = self._in_cells(about)
        self._zoom *= factor
        self._lay_out()
        after, cell = self._in_cells(about), self._fitting_cell * self._zoom
        self.scroll((before[0] - after[0]) * cell, (before[1] - after[1]) * cell)

    def scroll(self, across: float, down: float) -> None:
        self._window.scrollBy(round(across), round(down))

    def reveal(self, marker: Element) -> None:
        marker.scrollIntoView(js.JSON.parse('{"block": "nearest", "inline": "nearest"}'))

    def _in_cells(self, point: Point) -> Point:
        box = self._board.getBoundingClientRect()
        cell = max(box.width, 1) / self._size[0]
        return (point[0] - box.left) / cell, (point[1] - box.top) / cell

    def _lay_out(self) -> None:
        (columns, rows), room = self._size, self._window.parentNode
        width, height = room.clientWidth - 2 * _MARGIN - 1, room.clientHeight - 2 * _MARGIN - 1
        if not columns or min(width, height) <= 0:
            return
        self._fitting_cell = min(width / columns, height / rows)
        closest = max(1, _LARGEST_CELL / self._fitting_cell)
        self._zoom = max(1, min(self._zoom, closest))
        cell = self._fitting_cell * self._zoom
        self._board.style.setProperty("--cell", f"{cell}px")
        self._board.toggleAttribute("data-ruled", cell >= _SMALLEST_RULED_CELL)
        set_available("editor-zoom-in", available=self._zoom < closest)
        set_available("editor-zoom-out", available=self._zoom > 1)


def put_marker(marker: Element, cell: Cell) -> None:
    marker.style.setProperty("--x", cell[0])
    marker.style.setProperty("--y", cell[1])


def set_available(button: str, *, available: bool) -> None:
    """Unlike `disabled`, this lets a button keep the keyboard's focus."""
    by_id(button).setAttribute("aria-disabled", "false" if available else "true")
