"""The Lab's editor: CodeMirror, which code_editor.js sets up."""

from typing import TYPE_CHECKING

import js
import jsffi

from ....engine.mod import LONGEST_SOURCE
from ...browser import large
from ...dom import by_id, document, window
from ...notice import notice
from ...words import say

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...dom import Element, Event

_PHRASES = {
    "Completions": "code-completions",
    "Control character": "code-control-character",
    "Selection deleted": "code-selection-deleted",
}


def lab_data() -> Any:
    """What site/lab_data.py wrote."""
    return js.JSON.parse(by_id("lab-data").textContent)


class CodeEditor:
    """It can be used at once, and appears when its script has arrived.

    `on_change` and the other `listeners` hear of what the user types, but not of setting `text`.
    """

    def __init__(
        self, parent: Element, on_change: Callable[[], object], on_run: Callable[[], object]
    ) -> None:
        self.listeners = [on_change]
        self._on_run = on_run
        self._text = ""
        self._error: tuple[int, str] | None = None
        self._view: Any = None
        self._element = document.createElement("div")
        self._element.id = "code-editor"
        self._element.addEventListener("keydown", _keep_from_the_game)
        self._element.addEventListener("focusin", lambda _event: self._translate())
        parent.append(self._element)
        if getattr(window, "CodeMirror", None):
            self._open()
        else:
            self._fetch()

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text, self._error = text, None
        if self._view:
            self._view.setText(text)

    def mark_error(self, line: int | None, message: str) -> None:
        self._error = (line, message) if line and line > 0 else None
        if self._view and self._error:
            self._view.mark(line, message)
        elif self._view:
            self._view.unmark()

    def clear_error(self) -> None:
        if self._error:
            self.mark_error(None, "")

    def remove(self) -> None:
        if self._view:
            self._view.destroy()
        self._element.remove()

    def _fetch(self) -> None:
        script = document.createElement("script")
        boot = document.querySelector("script[src$='/boot.js']").src
        script.src = js.URL.new("runtime/codemirror.js", boot).href
        script.addEventListener("load", lambda _event: self._open())
        script.addEventListener("error", lambda _event: notice.tell(say("pack-failed")))
        document.head.append(script)

    def _open(self) -> None:
        if not self._element.isConnected:  # the Lab was left while the script was fetched
            return
        actions = (self._take_change, self._on_run, _tell_of_the_limit)
        self._view = window.CodeMirror.open(self._element, lab_data().api, LONGEST_SOURCE, *actions)
        self._view.setText(self._text)
        self._translate()
        if self._error:
            self.mark_error(*self._error)

    def _translate(self) -> None:
        phrases = {phrase: say(key) for phrase, key in _PHRASES.items()}
        self._view.setWords(jsffi.to_js(phrases), jsffi.to_js({"aria-label": say("code-label")}))

    def _take_change(self) -> None:
        self._text = large(lambda: self._view.text())
        for listener in self.listeners:
            listener()


def _keep_from_the_game(event: Event) -> None:
    event.stopPropagation()


def _tell_of_the_limit() -> None:
    notice.tell(say("code-too-long", most=f"{LONGEST_SOURCE:,}"))
