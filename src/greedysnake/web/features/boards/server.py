"""The server's leaderboards, as the browser reaches them."""

import json
from binascii import hexlify
from typing import TYPE_CHECKING

import js
import jsffi

from ....play.boards.client import AWAY
from ...browser import parse_json
from ...dom import window
from ...words import say, words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ....play.boards.client import Answer, Then

_SECRET_BYTES = 24
_PATIENCE_MS = 60_000


class BrowserServer:
    def ask(self, method: str, path: str, secret: str, body: Answer | None, then: Then) -> None:
        def read(text: str) -> None:
            try:
                answer = parse_json(text)
            except ValueError:  # a proxy's page of excuses
                answer = None
            then(answer if isinstance(answer, dict) else {"error": AWAY})

        options = {"method": method, "signal": js.AbortSignal.timeout(_PATIENCE_MS)}
        if secret:
            options["headers"] = jsffi.to_js({"Authorization": "Bearer " + secret})
        if body:
            options["body"] = json.dumps(body)
        response = window.fetch("boards/" + path, jsffi.to_js(options))
        response.then(lambda it: it.text()).then(read, lambda _error: read(""))

    def new_secret(self) -> str:
        numbers = window.crypto.getRandomValues(js.Uint8Array.new(_SECRET_BYTES))
        return hexlify(bytes([numbers.at(index) for index in range(_SECRET_BYTES)])).decode()

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        window.setTimeout(lambda *_lateness: action(), 1000 * seconds)


def refusal_in(answer: Answer) -> str:
    key = "refused-" + str(answer["error"])
    return say(key if words.knows(key) else "refused-damaged", seconds=answer.get("seconds", 0))
