"""The keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DIRECTIONS
from ...play.storage.preferences import USUAL_KEYS
from ..dom import by_id, document, window

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..dom import Event
    from ..page import Page

# Codes name places on the keyboard, so layouts, Caps Lock and input methods change nothing.
_ALWAYS = {
    "ArrowUp": "up",
    "ArrowLeft": "left",
    "ArrowDown": "down",
    "ArrowRight": "right",
    "NumpadEnter": "start",
}
_WAYS = ("up", "left", "down", "right")
# The third and fourth people's keys, by control. Nobody else needs them, so they stay free.
_MORE_KEYS = {
    code: (control, way)
    for control, codes in (
        (2, ("KeyI", "KeyJ", "KeyK", "KeyL")),
        (3, ("Numpad8", "Numpad4", "Numpad5", "Numpad6")),
        (3, ("Numpad8", "Numpad4", "Numpad2", "Numpad6")),
    )
    for code, way in zip(codes, _WAYS)
}
_DIRECTIONS = {direction.name: direction for direction in DIRECTIONS}
_KEY_CAPS = {"Escape": "Esc", "ArrowUp": "↑", "ArrowLeft": "←", "ArrowDown": "↓", "ArrowRight": "→"}
_CLICKING_KEYS = ("Enter", "NumpadEnter", "Space")


def hand_keys_to_game() -> None:
    by_id("board").focus()


def key_name(code: str) -> str:
    return _KEY_CAPS.get(code) or code.replace("Key", "").replace("Digit", "")


class Keyboard:
    def __init__(self, page: Page) -> None:
        self._cabinet = cabinet = page.cabinet
        self._preferences = page.preferences
        self._commands = {
            "start": cabinet.start,
            "pause": cabinet.pause_or_start,
            "reset": cabinet.escape,
        }
        self.on_key: Callable[[str, bool], None] | None = None  # an action, and whether it is down
        page.preferences.watch(self._bind)
        window.addEventListener("keydown", self._on_down)
        window.addEventListener("keyup", self._on_up)

    def _bind(self) -> None:
        self._actions = {code: (0, action) for code, action in _ALWAYS.items()}
        for name, _ in USUAL_KEYS:
            code = self._preferences[name]
            self._actions[code] = (0 if code in _ALWAYS else 1, name[len("key-") :])

    def _meaning(self, event: Event) -> tuple[int, str | None]:
        """Whose key it is, and what it does."""
        code = getattr(event, "code", "")  # autofill sends keys with no code
        if code in _MORE_KEYS and code not in self._actions and self._cabinet.session.lineup:
            return _MORE_KEYS[code]
        return self._actions.get(code, (0, None))

    def _on_down(self, event: Event) -> None:
        control, action = self._meaning(event)
        if action is None or _is_for_the_page(event):
            return
        event.preventDefault()
        if event.repeat:
            return
        if self.on_key:
            self.on_key(action, True)
        if action in _DIRECTIONS:
            self._cabinet.turn(_DIRECTIONS[action], control)
        else:
            self._commands[action]()

    def _on_up(self, event: Event) -> None:
        _, action = self._meaning(event)
        if action and self.on_key:
            self.on_key(action, False)


def _is_for_the_page(event: Event) -> bool:
    """Shortcuts, dialogs, fields and a focused button keep their own keys."""
    if event.ctrlKey or event.metaKey or event.altKey or document.querySelector("dialog[open]"):
        return True
    owners = "input:not([type=range]), textarea, select, [contenteditable]"
    if event.code in _CLICKING_KEYS:
        owners += ", button, a, summary"
    elif event.code.startswith("Arrow"):
        owners += ", input"
    return document.activeElement.closest(owners) is not None
