"""The keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DOWN, LEFT, RIGHT, UP
from ..dom import by_id, document, window

if TYPE_CHECKING:
    from ...play.cabinet import Cabinet
    from ..dom import Event

# Codes name places on the keyboard, so layouts, Caps Lock and input methods change nothing.
STEERING = {
    "ArrowUp": UP,
    "ArrowLeft": LEFT,
    "ArrowDown": DOWN,
    "ArrowRight": RIGHT,
    "KeyW": UP,
    "KeyA": LEFT,
    "KeyS": DOWN,
    "KeyD": RIGHT,
}
_CLICKING_KEYS = ("Enter", "NumpadEnter", "Space")


def hand_keys_to_game() -> None:
    by_id("board").focus()


class Keyboard:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self._commands = {
            "Enter": cabinet.start,
            "NumpadEnter": cabinet.start,
            "Space": cabinet.pause_or_start,
            "Escape": cabinet.reset,
        }
        window.addEventListener("keydown", self._on_key)

    def _on_key(self, event: Event) -> None:
        code = getattr(event, "code", "")  # a form's autofill sends keydown with no code
        if (code not in STEERING and code not in self._commands) or _is_for_the_page(event):
            return
        event.preventDefault()
        if event.repeat:
            return
        if code in STEERING:
            self._cabinet.turn(STEERING[code])
        else:
            self._commands[code]()


def _is_for_the_page(event: Event) -> bool:
    """Shortcuts, dialogs, fields and a focused button keep their own keys."""
    if event.ctrlKey or event.metaKey or event.altKey or document.querySelector("dialog[open]"):
        return True
    owners = "input, textarea, select, [contenteditable]"
    if event.code in _CLICKING_KEYS:
        owners += ", button, a, summary"
    return document.activeElement.closest(owners) is not None
