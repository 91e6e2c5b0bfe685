"""Gamepads. They send no events, so they are asked once a frame."""

from typing import TYPE_CHECKING

from ...engine.direction import DOWN, LEFT, RIGHT, UP
from ..browser import BrowserError, attempt
from ..dom import document, top_dialog, window
from .steering import steer

if TYPE_CHECKING:
    from typing import Any

    from ...engine.direction import Direction
    from ...play.navigator import Navigator

# Button numbers in the browser's standard layout.
_CROSS = {12: UP, 13: DOWN, 14: LEFT, 15: RIGHT}
_SOUTH, _EAST, _NORTH, _BACK, _START = 0, 1, 3, 8, 9
_BUTTONS = (12, 13, 14, 15, _SOUTH, _EAST, _NORTH, _BACK, _START)
_TILT = 0.55
_RELEASE = 0.35
_FRAMES_BETWEEN_SEARCHES = 20
FIRST_CONTROL = 4  # after the four sets of keys


class Gamepads:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._held: dict[int, list[int]] = {}  # by gamepad
        self._tilts: dict[int, Direction | None] = {}
        self._frames_to_skip = 0
        window.addEventListener("gamepadconnected", lambda _event: self._search_now())
        window.addEventListener("gamepaddisconnected", lambda _event: navigator.pause())

    def poll(self) -> None:
        if self._frames_to_skip:
            self._frames_to_skip -= 1
            return
        try:
            pads = [pad for pad in attempt(window.navigator, "getGamepads") if pad]
        except BrowserError:  # some browsers keep gamepads from plain HTTP and from frames
            pads = []
        self._frames_to_skip = 0 if pads else _FRAMES_BETWEEN_SEARCHES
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
                self._turn(_CROSS[button], number)
            else:
                self._press(button)
        self._held[number] = held

    def _read_stick(self, number: int, axes: Any) -> None:
        x, y = (axes[0], axes[1]) if axes.length > 1 else (0, 0)
        held = self._tilts.get(number)
        if held and x * held.dx + y * held.dy > max(_RELEASE, 0.7 * max(abs(x), abs(y))):
            return  # a stick that trembles on a diagonal does not zigzag
        tilt = (RIGHT if x > 0 else LEFT) if abs(x) > abs(y) else (DOWN if y > 0 else UP)
        self._tilts[number] = tilt if max(abs(x), abs(y)) > _TILT else None
        if self._tilts[number]:
            self._turn(tilt, number)

    def _turn(self, direction: Direction, number: int) -> None:
        if self._is_in_menus():
            _menus().move(direction)
        else:
            steer(self._navigator.mode, direction, FIRST_CONTROL + number)

    def _press(self, button: int) -> None:
        mode = self._navigator.mode
        if self._is_in_menus():
            (_menus().activate if button == _SOUTH else _menus().back_out)()
        elif button == _NORTH:
            mode.pause()
            _menus().enter()
        elif button != _EAST:
            {_SOUTH: mode.start, _START: mode.pause_or_start, _BACK: mode.escape}[button]()

    def _is_in_menus(self) -> bool:
        return bool(top_dialog() or document.activeElement.hasAttribute("data-pointed-at"))


def _menus() -> Any:
    from . import menu_focus  # only now, so that the page starts sooner

    return menu_focus
