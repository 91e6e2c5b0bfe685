"""The dialog in which the player finds a room, or makes one."""

from typing import TYPE_CHECKING

import js
import jsffi

from .....play.lineup import NAME
from .....play.online.protocol import is_code
from .....play.online.typed_code import JOIN_CODE_LENGTH, read_typed_code
from .....play.storage.own_name import own_name, set_own_name
from ....browser import IS_TOUCH, now
from ....dialog import Dialog
from ....dom import by_id, on_click
from ....menus.fields import Field, lead_to_invalid_field
from ....screen import Screen
from ....words import say, words
from ..memberships import gone_rooms, recent_rooms
from ..mode import NEW
from ..requests import request
from ..rows import Rows

if TYPE_CHECKING:
    from typing import Any

    from .....play.mode import Mode
    from ....dom import Element, Event

_FAULTS = ("no-such-code", "too-many-guesses", "server-full", "unavailable")
_LIST_EVERY_MS = 5000
_MOST_RECENT = 6
_DATE_STYLE = {"dateStyle": "medium", "timeStyle": "short"}


class Entrance(Screen):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        self._dialog = self.own(Dialog("entrance", self.navigator.leave))
        store = self.navigator.records.store
        name = Field(NAME, by_id("entrance-name"), lambda _key, text: set_own_name(store, text))
        words.label(name.row.querySelector(".name"), "room-name")
        name.show(own_name(store))
        self._code, self._fault = by_id("entrance-code"), by_id("entrance-fault")
        self._listed = Rows(by_id("listed-rooms"), "room-entry", _describe_listed)
        self._list_due = 0.0
        self._is_asking = False
        recent = recent_rooms()[:_MOST_RECENT]
        Rows(by_id("recent-rooms"), "room-entry", _describe_recent).show(recent, "code")
        by_id("entrance-form").addEventListener("submit", self._on_submit)
        by_id("entrance-rooms").addEventListener("click", self._on_choice)
        self._code.addEventListener("input", lambda _event: self._complain(""))
        on_click("play-now", lambda: self._ask("play-now", avoid=" ".join(gone_rooms())))
        on_click("make-room", lambda: self._enter(NEW))
        self._code.toggleAttribute("autofocus", not IS_TOUCH)  # a phone's keys would hide the rest
        self._dialog.open()
        if mode.argument:
            self._code.value = mode.argument
            self._join()

    def update(self) -> None:
        if now() >= self._list_due:
            self._list_due = now() + _LIST_EVERY_MS
            request("GET", "listed", lambda it: self._listed.show(it.get("rooms", []), "code"))

    def _on_submit(self, event: Event) -> None:
        event.preventDefault()
        self._join()

    def _on_choice(self, event: Event) -> None:
        if event.target.closest("button"):
            self._enter(event.target.closest("button").value)

    def _join(self) -> None:
        """A pasted link will do too. An input method may have typed full-width letters."""
        text = js.String.prototype.normalize.call(self._code.value, "NFKC")
        long_code, code = text.split("#online=")[-1].strip(), read_typed_code(text)
        if is_code(long_code):
            self._enter(long_code)
        elif len(code) == JOIN_CODE_LENGTH:
            self._ask("join", join_code=code)
        else:
            self._complain(say("entrance-length"), is_of_code=True)

    def _ask(self, path: str, **body: str) -> None:
        def follow(answer: dict[str, Any]) -> None:
            self._is_asking = False
            if not self._dialog.is_open:  # the player has gone on meanwhile
                return
            if "code" in answer:
                self._enter(answer["code"])
                return
            fault = answer["error"] if answer.get("error") in _FAULTS else "unreachable"
            text = say("entrance-" + fault, seconds=answer.get("seconds"))
            self._complain(text, is_of_code="join_code" in body)

        if not self._is_asking:
            self._is_asking = True
            self._complain("")
            request("POST", path, follow, **body)

    def _enter(self, argument: str) -> None:
        """Back from the room must not look the code up again."""
        if not lead_to_invalid_field(by_id("entrance-name")):
            self.mode.argument = ""
            self.navigator.configure(self.navigator.settings)
            self.navigator.go(self.mode.name, argument)

    def _complain(self, text: str, *, is_of_code: bool = False) -> None:
        self._fault.textContent = text
        self._code.setAttribute("aria-invalid", "true" if is_of_code else "false")
        if is_of_code:
            self._code.focus()


def _describe_listed(row: Element, room: dict[str, Any]) -> None:
    people = say("entrance-people", people=room["people"], most=room["most"])
    parts = [say("mode-" + room["mode"]), people]
    if room["playing"]:
        parts.append(say("entrance-playing"))
    _describe(row, room["code"], room["host"], " · ".join(parts))


def _describe_recent(row: Element, room: dict[str, Any]) -> None:
    when = js.Date.new(room["visited"]).toLocaleString(words.language, jsffi.to_js(_DATE_STYLE))
    _describe(row, room["code"], room["owner"], when)


def _describe(row: Element, code: str, name: str, detail: str) -> None:
    row.querySelector("button").value = code
    row.querySelector("bdi").textContent = (
        say("entrance-room-of", name=name) if name else say("room")
    )
    row.querySelector(".aside").textContent = detail
