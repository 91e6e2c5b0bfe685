"""The editor's keys."""

from typing import TYPE_CHECKING

from ...dom import by_id
from .tool import TOOLS
from .viewport import ZOOM_STEP

if TYPE_CHECKING:
    from ...dom import Event
    from .tool import Tool
    from .viewport import Viewport

_FAR = 200  # to any edge
_STEPS = {
    "ArrowUp": (0, -1),
    "ArrowDown": (0, 1),
    "ArrowLeft": (-1, 0),
    "ArrowRight": (1, 0),
    "Home": (-_FAR, 0),
    "End": (_FAR, 0),
    "PageUp": (0, -_FAR),
    "PageDown": (0, _FAR),
}
_LEAP = 10  # cells, with Ctrl or Cmd
_TOOL_KEYS = {f"Digit{index + 1}": tool for index, tool in enumerate(TOOLS)}
_ZOOMS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP}
_DRAWING_KEYS = (" ", "Enter")
_ERASING_KEYS = ("Delete", "Backspace")


class EditorKeys:
    def __init__(self, tool: Tool, viewport: Viewport) -> None:
        self._tool = tool
        self._viewport = viewport
        surface = by_id("editor-window")
        surface.addEventListener("keydown", self._on_board)
        surface.addEventListener("keyup", self._on_up)
        surface.addEventListener("focus", lambda _event: self._speak())
        surface.addEventListener("blur", lambda _event: tool.lift())

    def _on_board(self, event: Event) -> None:
        key, tool = event.key, self._tool
        if event.altKey:
            return
        if key in _STEPS:
            self._step(event, *_STEPS[key])
        elif key in _DRAWING_KEYS + _ERASING_KEYS:
            if not event.repeat:
                tool.press(tool.cursor, erases=key in _ERASING_KEYS)
        else:
            return
        event.preventDefault()
        self._viewport.reveal(tool.marker)
        self._speak()

    def _step(self, event: Event, dx: int, dy: int) -> None:
        tool, cells = self._tool, _LEAP if event.ctrlKey or event.metaKey else 1
        x, y = tool.cursor
        if event.shiftKey and not tool.is_down:
            tool.press(tool.cursor)
        tool.hover((x + dx * cells, y + dy * cells))  # which stops at the edge
        tool.drag(tool.cursor)

    def _on_up(self, event: Event) -> None:
        if event.key in _DRAWING_KEYS + _ERASING_KEYS + ("Shift",):
            self._tool.lift()

    def on_shortcut(self, event: Event) -> None:
        if by_id("sharing") or not getattr(event, "key", ""):
            return
        if event.altKey or event.target.closest("[type=text], [type=number]"):
            return
        key = event.key.lower()
        if event.ctrlKey or event.metaKey:
            if key not in ("z", "y"):
                return
            by_id("editor-redo" if key == "y" or event.shiftKey else "editor-undo").click()
            self._speak()
        elif key in _ZOOMS:
            self._viewport.zoom(_ZOOMS[key])
            self._viewport.reveal(self._tool.marker)
        elif event.code in _TOOL_KEYS:
            self._tool.take(_TOOL_KEYS[event.code])
            by_id("editor-spoken").textContent = by_id("editor-tip").textContent
        elif event.code == "KeyT":
            by_id("editor-test").click()
        else:
            return
        event.preventDefault()

    def _speak(self) -> None:
        by_id("editor-spoken").textContent = self._tool.describe()
