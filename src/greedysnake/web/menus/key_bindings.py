"""Choosing other keys."""

from typing import TYPE_CHECKING

from ...play.storage.preferences import KEY_OPTIONS
from ..dom import by_id, from_template, on_click
from ..input.keyboard import key_name
from ..notice import notice
from ..words import say, words

if TYPE_CHECKING:
    from ...play.storage.preferences import Preferences
    from ..dom import Element, Event

# Tab moves the focus, and the game leaves every key alone while one of the others is held.
_NOT_FOR_PLAY = ("Tab", "Control", "Alt", "Meta", "Unidentified")


class KeyBindings:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._listening = ""
        self._just_bound = False
        self._buttons = {key.name: self._add_row(key.name) for key in KEY_OPTIONS}
        on_click("usual-keys", self._restore)
        self.show()

    def _add_row(self, name: str) -> Element:
        row = from_template("field-key")
        words.label(row.querySelector(".name"), name)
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
        self.show()

    def _on_key(self, event: Event) -> None:
        name, self._just_bound = self._listening, False
        if name and event.code and not event.repeat and not event.code.startswith(_NOT_FOR_PLAY):
            event.preventDefault()
            self._just_bound = True
            swapped = event.code != "Escape" and self._preferences.bind(name, event.code)
            if swapped:
                key = key_name(self._preferences[swapped])
                notice.flash(say("key-swapped", action=say(swapped), key=key))
            self._listen("")

    def _on_key_up(self, event: Event) -> None:
        if self._just_bound:
            event.preventDefault()

    def _restore(self) -> None:
        for key in KEY_OPTIONS:
            self._preferences.set(key.name, key.usual)
        self.show()

    def show(self) -> None:
        for name, button in self._buttons.items():
            waiting = name == self._listening
            text = say("press-a-key") if waiting else key_name(self._preferences[name])
            button.textContent = text
            button.setAttribute("aria-label", say(name) + ": " + text)
