"""A live picture of the keys being pressed, for people who watch or record a game."""

from __future__ import annotations

from ..dom import by_id, window


class KeyDisplay:
    def __init__(self) -> None:
        self._caps = {cap.dataset.key: cap for cap in by_id("keys").children}
        window.addEventListener("blur", lambda _event: self._release_all())

    def light(self, action: str, pressed: bool) -> None:
        self._caps[action].classList.toggle("pressed", pressed)

    def _release_all(self) -> None:
        for action in self._caps:
            self.light(action, False)
