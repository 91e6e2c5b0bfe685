"""Runs users' code where it has no network, no storage and no page, and checks what comes out."""

import json
from typing import TYPE_CHECKING

import js
import jsffi

from ....play.lab.messages import LIMITS, is_well_formed
from ... import packs
from ...browser import large, now, parse_json
from ...dom import document, from_template, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ....play.lab.messages import Message
    from ...dom import Event

_PROMPT_ANSWERS = 4  # to one request; any more come no faster than the page draws
_FRAME_MS = 16


class Sandbox:
    """A request with "source" gets a new interpreter, and ends whatever was going on.

    Each request ends in the message "done" or "stopped". messages.py lists them all.
    """

    def __init__(self, on_message: Callable[[Message], object]) -> None:
        self._on_message = on_message
        self.source = ""  # the latest that it was sent
        self._frame: Any = None
        self._waiting: list[Message] = []
        self._number = 0  # of the latest question, since an older one's answer may be on its way
        self._answers = 0
        self._asked_at = 0.0
        self._is_busy = False

    def open(self) -> None:
        """Sending does this too, but then the first answer takes longer."""
        if self._frame:
            return
        self._frame, channel = from_template("lab-sandbox"), js.MessageChannel.new()
        self._port = channel.port1
        self._port.onmessage = self._on_answer
        frame = self._frame
        loaded = js.Promise.new(lambda settle, _refuse: frame.addEventListener("load", settle))
        paths = ["runtime/worker.js", "runtime/micropython.wasm", "python/loader.mpy"]
        paths += [f"python/{name}.pack" for name in ["core"] + packs.FEATURES["lab"]]

        def hand_over(parts: Any) -> None:
            if frame is self._frame:
                facts = {"script": parts.at(1), "files": parts.slice(2)}
                facts["limits"] = jsffi.to_js(LIMITS)
                ports = jsffi.to_js([channel.port2])
                frame.contentWindow.postMessage(jsffi.to_js(facts), "*", ports)

        parts = jsffi.to_js([loaded] + [_download(path) for path in paths])
        js.Promise.all(parts).then(hand_over, lambda _error: self._give_up())
        document.body.append(frame)

    def send(self, request: Message) -> None:
        self.open()
        if "source" in request:
            self._waiting, self.source = [], request["source"]
        elif self._is_busy:
            self._waiting.append(request)
            return
        self._is_busy, self._answers = True, 0
        self._ask(json.dumps(request), fresh="source" in request)

    def remove(self) -> None:
        """This ends its workers too."""
        self._number += 1
        self._waiting, self._is_busy = [], False
        if self._frame:
            self._port.close()
            self._frame.remove()
            self._frame = None

    def _ask(self, question: str = "", *, fresh: bool = False) -> None:
        self._number, self._asked_at = self._number + 1, now()
        facts = {"number": self._number, "question": question, "fresh": fresh, "ms": LIMITS["ms"]}
        self._port.postMessage(jsffi.to_js(facts))

    def _on_answer(self, event: Event) -> None:
        answer, number = event.data, self._number
        if answer.number != number:
            return
        message, printed = _read(answer), large(lambda: answer.printed)
        if printed:
            self._on_message({"is": "printed", "text": printed})
        if number != self._number:  # a listener has sent another request
            return
        self._answers += 1
        if message["is"] == "stopped":
            self._waiting, self._is_busy = [], False
        elif message["is"] == "done":
            self._is_busy = False
            if self._waiting:
                self.send(self._waiting.pop(0))
        elif self._answers <= _PROMPT_ANSWERS or now() - self._asked_at >= _FRAME_MS:
            self._ask()
        else:
            window.setTimeout(
                lambda *_late: self._ask() if number == self._number else None, _FRAME_MS
            )
        self._on_message(message)

    def _give_up(self) -> None:
        was_busy = self._is_busy
        self.remove()
        if was_busy:
            self._on_message({"is": "stopped", "why": "start"})


def _read(answer: Any) -> Message:
    try:
        message: Message = {"is": "stopped", "why": answer.why}
        message = message if answer.why else large(lambda: parse_json(answer.message))  # type: ignore[assignment]
    except ValueError:
        message = {}
    return message if is_well_formed(message) else {"is": "stopped", "why": "garbled"}


def _download(path: str) -> Any:
    address = js.URL.new(path, document.querySelector("script[src$='/boot.js']").src)
    return window.fetch(address).then(lambda it: it.arrayBuffer() if it.ok else js.Promise.reject())
