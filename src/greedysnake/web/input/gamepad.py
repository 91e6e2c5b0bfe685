"""Gamepads. They send no events, so they are asked once a frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DOWN, LEFT, RIGHT, UP
from ..browser import BrowserError, attempt
from ..dom import document, window

if TYPE_CHECKING:
    from typing import Any

    from ...engine.direction import Direction
    from ...play.cabinet import Cabinet

# Button numbers in the browser's standard layout.
_CROSS = {12: UP, 13: DOWN, 14: LEFT, 15: RIGHT}
_SOUTH, _BACK, _START = 0, 8, 9
_BUTTONS = (12, 13, 14, 15, _SOUTH, _BACK, _START)
_TILT = 0.55
_RELEASE = 0.35
_FRAMES_BETWEEN_SEARCHES = 20
FIRST_CONTROL = 4  # after the four sets of keys


class Gamepads:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self._commands = {
            _SOUTH: cabinet.start,
            _START: cabinet.pause_or_start,
            _BACK: cabinet.escape,
        }
        self._held: dict[int, list[int]] = {}  # by gamepad
        self._tilts: dict[int, Direction | None] = {}
        self._frames_to_skip = 0
        window.addEventListener("gamepadconnected", lambda _event: self._search_now())
        window.addEventListener("gamepaddisconnected", lambda _event: cabinet.pause())

    def poll(self) -> None:
        if self._frames_to_skip:
            self._frames_to_skip -= 1
            return
        try:
            pads = [pad for pad in attempt(window.navigator, "getGamepads") if pad]
        except BrowserError:  # some browsers keep gamepads from plain HTTP and from frames
            pads = []
        self._frames_to_skip = 0 if pads else _FRAMES_BETWEEN_SEARCHES
        if pads and not document.querySelector("dialog[open]"):
            for number, pad in enumerate(pads):
                self._read_buttons(number, pad.buttons)
                self._read_stick(number, pad.axes)

    def _search_now(self) -> None:
        self._frames_to_skip = 0

    def _read_buttons(self, number: int, buttons: Any) -> None:
        count = buttons.length
        held = [button for button in _BUTTONS if button < count and buttons[button].pressed]
        for button in held:
            if button in self._held.get(number, ()):
                continue
            if button in _CROSS:
                self._cabinet.turn(_CROSS[button], FIRST_CONTROL + number)
            else:
                self._commands[button]()
        self._held[number] = held

    def _read_stick(self, number: int, axes: Any) -> None:
        x, y = (axes[0], axes[1]) if axes.length > 1 else (0, 0)
        held = self._tilts.get(number)
        if held and x * held.dx + y * held.dy > max(_RELEASE, 0.7 * max(abs(x), abs(y))):
            return  # a stick that trembles on a diagonal does not zigzag
        tilt = (RIGHT if x > 0 else LEFT) if abs(x) > abs(y) else (DOWN if y > 0 else UP)
        self._tilts[number] = tilt if max(abs(x), abs(y)) > _TILT else None
        if self._tilts[number]:
            self._cabinet.turn(tilt, FIRST_CONTROL + number)
