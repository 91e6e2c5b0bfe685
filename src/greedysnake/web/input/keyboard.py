"""The keyboard."""

from typing import TYPE_CHECKING

from ...engine.direction import DIRECTIONS
from ...play.storage.preferences import KEY_OPTIONS
from ..dom import by_id, document, focus_board, top_dialog, window
from .steering import steer

if TYPE_CHECKING:
    from ...play.navigator import Navigator
    from ..dom import Event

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
_ARROWS = ("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight")


def key_name(code: str) -> str:
    return _KEY_CAPS.get(code) or code.replace("Key", "").replace("Digit", "")


class Keyboard:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._has_pointed = False  # then the focus is where a click happened to leave it
        navigator.preferences.watch(self._bind)
        window.addEventListener("keydown", self._on_down)
        window.addEventListener("keyup", lambda event: self._light(self._meaning(event)[1], False))
        window.addEventListener("pointerdown", self._on_pointer)
        window.addEventListener("blur", self._on_blur)

    def _bind(self) -> None:
        preferences = self._navigator.preferences
        self._actions = {code: (0, action) for code, action in _ALWAYS.items()}
        for key in KEY_OPTIONS:
            code = preferences[key.name]
            self._actions[code] = (0 if code in _ALWAYS else 1, key.name[len("key-") :])
        by_id("keys").hidden = not preferences["keys"]

    def _meaning(self, event: Event) -> tuple[int, str | None]:
        """Whose key it is, and what it does."""
        code = getattr(event, "code", "")  # autofill sends keys with no code
        if code in _MORE_KEYS and code not in self._actions and self._navigator.mode.session.lineup:
            return _MORE_KEYS[code]
        return self._actions.get(code, (0, None))

    def _on_blur(self, _event: Event) -> None:
        for _, action in self._actions.values():
            self._light(action, False)

    def _on_pointer(self, _event: Event) -> None:
        self._has_pointed = True

    def _on_down(self, event: Event) -> None:
        (control, action), mode = self._meaning(event), self._navigator.mode
        if getattr(event, "code", "") == "Tab":
            self._has_pointed = False
        if action is None or self._is_for_the_page(event):
            return
        event.preventDefault()
        if event.repeat:
            return
        focus_board()
        self._light(action, True)
        if action in _DIRECTIONS:
            steer(mode, _DIRECTIONS[action], control)
        else:
            {"start": mode.start, "pause": mode.pause_or_start, "reset": mode.escape}[action]()

    def _light(self, action: str | None, pressed: bool) -> None:
        """The picture of the keys, for people who watch or record a game."""
        if action and self._navigator.preferences["keys"]:
            by_id("keys").querySelector(f"[data-key={action}]").classList.toggle("pressed", pressed)

    def _is_for_the_page(self, event: Event) -> bool:
        """Shortcuts and dialogs keep their keys, and so does a control that was reached by Tab."""
        if event.ctrlKey or event.metaKey or event.altKey or top_dialog():
            return True
        if self._has_pointed or event.code not in _CLICKING_KEYS + _ARROWS:
            return False
        owners = (
            "select, [type=checkbox], button" if event.code in _CLICKING_KEYS else "select, input"
        )
        return bool(document.activeElement.matches(owners))
