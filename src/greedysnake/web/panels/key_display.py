"""A live picture of the keys being pressed, for people who watch or record a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import by_id, window
from ..input.keyboard import STEERING

if TYPE_CHECKING:
    from ..dom import Event


class KeyDisplay:
    def __init__(self) -> None:
        self._element = by_id("keys")
        self._caps = {cap.dataset.key: cap for cap in self._element.children}
        switch = by_id("show-keys")
        switch.addEventListener("change", lambda _event: self._set_visible(switch.checked))
        window.addEventListener("keydown", lambda event: self._light(event, pressed=True))
        window.addEventListener("keyup", lambda event: self._light(event, pressed=False))
        window.addEventListener("blur", lambda _event: self._release_all())

    def _set_visible(self, visible: bool) -> None:
        self._element.hidden = not visible

    def _light(self, event: Event, *, pressed: bool) -> None:
        code = getattr(event, "code", "")
        cap = self._caps.get(STEERING[code].name if code in STEERING else code)
        if cap is not None:
            cap.classList.toggle("pressed", pressed)

    def _release_all(self) -> None:
        for cap in self._caps.values():
            cap.classList.remove("pressed")
