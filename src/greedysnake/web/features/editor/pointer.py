"""Mouse, pen and fingers on the board. One finger draws; two scroll and zoom."""

from math import sqrt
from typing import TYPE_CHECKING

from ...dom import by_id

if TYPE_CHECKING:
    from ...dom import Event
    from .tool import Tool
    from .viewport import Point, Viewport

_MIDDLE_BUTTON, _RIGHT_BUTTON = 1, 2
_WHEEL_ZOOM = 1.01  # for each pixel that the wheel turns
_MOST_WHEEL_PIXELS = 30


class EditorPointer:
    def __init__(self, tool: Tool, viewport: Viewport) -> None:
        self._tool = tool
        self._viewport = viewport
        self._held: dict[int, Point] = {}  # by pointer
        self._scrolls = False
        self._surface = surface = by_id("editor-window")
        surface.addEventListener("pointerdown", self._on_down)
        surface.addEventListener("pointermove", self._on_move)
        surface.addEventListener("pointerup", self._on_up)
        surface.addEventListener("pointercancel", self._on_up)
        surface.addEventListener("wheel", self._on_wheel)
        surface.addEventListener("contextmenu", lambda event: event.preventDefault())

    def _on_down(self, event: Event) -> None:
        surface, point = self._surface, (event.clientX, event.clientY)
        on_scrollbar = event.offsetX >= surface.clientWidth or event.offsetY >= surface.clientHeight
        if on_scrollbar and event.target.id == surface.id:
            return
        if event.isPrimary:
            self._held = {}  # in case a lift was never reported
        self._held[event.pointerId] = point
        surface.setPointerCapture(event.pointerId)
        if len(self._held) > 1:
            self._tool.cancel()  # the first finger of a pinch did not mean to draw
        self._scrolls = (
            len(self._held) > 1 or event.button == _MIDDLE_BUTTON or self._tool.name == "scroll"
        )
        if not self._scrolls:
            erases = event.button == _RIGHT_BUTTON
            self._tool.press(self._viewport.cell_at(point), erases=erases, joins=event.shiftKey)

    def _on_move(self, event: Event) -> None:
        pointer, point = event.pointerId, (event.clientX, event.clientY)
        if pointer in self._held and self._scrolls:
            self._scroll(pointer, point)
        elif pointer in self._held:
            self._tool.drag(self._viewport.cell_at(point))
        else:
            self._tool.hover(self._viewport.cell_at(point))

    def _on_up(self, event: Event) -> None:
        if self._held.pop(event.pointerId, None):
            self._tool.lift()

    def _scroll(self, pointer: int, point: Point) -> None:
        last, count = self._held.pop(pointer), len(self._held) + 1
        self._viewport.scroll((last[0] - point[0]) / count, (last[1] - point[1]) / count)
        for other in list(self._held.values())[:1]:
            middle = ((point[0] + other[0]) / 2, (point[1] + other[1]) / 2)
            self._viewport.zoom(_distance(point, other) / _distance(last, other), middle)
        self._held[pointer] = point

    def _on_wheel(self, event: Event) -> None:
        if event.ctrlKey or event.metaKey:  # which is also how a trackpad reports a pinch
            event.preventDefault()
            pixels = max(-_MOST_WHEEL_PIXELS, min(event.deltaY, _MOST_WHEEL_PIXELS))
            self._viewport.zoom(_WHEEL_ZOOM**-pixels, (event.clientX, event.clientY))


def _distance(one: Point, other: Point) -> float:
    return max(1, sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2))
