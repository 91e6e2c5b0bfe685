"""Follows the mods' files through the server, and loads the page again when one is saved."""

import json
from typing import TYPE_CHECKING

import js

from ..dom import window
from ..notice import notice

if TYPE_CHECKING:
    from typing import Any

    from .page_mods import PageMods

_ASK_EVERY_MS = 200
_WITH_NO_SERVER_MS = 2000


class SaveFollower:
    def __init__(self, mods: PageMods, versions: str) -> None:
        self._mods, self._versions = mods, versions
        self._errors = self._fault = ""
        self._faults: int | None = None
        self._ask_in(0)

    def report(self, fault: str, *, is_lacking: bool) -> None:
        """For the terminal."""
        fault += "; the page's Python (MicroPython) may lack this" if is_lacking else ""
        js.navigator.sendBeacon("mods/fault?text=" + js.encodeURIComponent(fault[:500]))

    def _ask_in(self, ms: int) -> None:
        def ask(*_lateness: object) -> None:
            answer = js.fetch("mods/status").then(lambda response: response.ok and response.text())
            answer.then(self._take, lambda _error: self._take(""))

        window.setTimeout(ask, ms)

    def _take(self, text: str) -> None:
        self._ask_in(_ASK_EVERY_MS if text else _WITH_NO_SERVER_MS)
        if text and self._mods.mode:
            self._follow(json.loads(text))

    def _follow(self, status: dict[str, Any]) -> None:
        mode, (faults, file, fault) = self._mods.mode, status["fault"]
        is_in_a_round = mode.session.is_live and mode.session.running
        if status["versions"] != self._versions and not is_in_a_round:
            self._versions = status["versions"]
            self._mods.reload()
        elif status["errors"] != self._errors:
            self._errors = status["errors"]
            notice.clear()
            if self._errors:
                self._mods.tell("mod-broken", self._errors)
        is_news = self._faults not in (None, faults) and fault != self._fault
        if is_news and mode.session.is_live and file in self._mods.files_in_play():
            self._fault = fault
            self._mods.tell("mod-fault", fault)
        self._faults = faults
