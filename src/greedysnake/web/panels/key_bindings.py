"""Choosing other keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.storage.preferences import USUAL_KEYS
from ..dom import by_id, from_template, on_click
from ..input.keyboard import key_name

if TYPE_CHECKING:
    from ..dom import Element, Event
    from ..page import Page

# Tab moves the focus, and the game leaves every key alone while one of the others is held.
_NOT_FOR_PLAY = ("Tab", "Control", "Alt", "Meta", "Unidentified")


class KeyBindings:
    def __init__(self, page: Page) -> None:
        self._preferences = page.preferences
        self._words = page.words
        self._listening = ""
        self._just_bound = False
        self._buttons = {name: self._add_row(name) for name, _ in USUAL_KEYS}
        on_click(by_id("usual-keys"), self._restore)
        page.preferences.watch(self._show)

    def _add_row(self, name: str) -> Element:
        row = from_template("field-key")
        self._words.label(row.querySelector(".name"), name)
        button = row.querySelector("button")
        button.name = name
        on_click(button, lambda: self._listen(name))
        button.addEventListener("keydown", self._on_key)
        button.addEventListener("blur", lambda _event: self._listen(""))
        # Space clicks as it comes up, which would start listening all over again.
        button.addEventListener("keyup", self._on_key_up)
        by_id("key-fields").append(row)
        return button

    def _listen(self, name: str) -> None:
        if name:
            self._buttons[name].focus()
        self._listening = name
        self._show()

    def _on_key(self, event: Event) -> None:
        name, self._just_bound = self._listening, False
        if name and event.code and not event.repeat and not event.code.startswith(_NOT_FOR_PLAY):
            event.preventDefault()
            self._listening, self._just_bound = "", True
            self._preferences.bind(name, event.code)

    def _on_key_up(self, event: Event) -> None:
        if self._just_bound:
            event.preventDefault()

    def _restore(self) -> None:
        for name, code in USUAL_KEYS:
            self._preferences.set(name, code)

    def _show(self) -> None:
        for name, button in self._buttons.items():
            waiting = name == self._listening
            text = self._words.say("press-a-key") if waiting else key_name(self._preferences[name])
            button.textContent = text
            button.setAttribute("aria-label", self._words.say(name) + ": " + text)
