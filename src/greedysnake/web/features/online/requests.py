"""Questions about rooms that need no socket."""

import json
from typing import TYPE_CHECKING

import js
import jsffi

from ...browser import parse_json
from ...dom import window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PATIENCE_MS = 15_000


def request(method: str, path: str, then: Callable[[dict[str, Any]], None], **body: str) -> None:
    """`then` always gets an answer. One that went wrong has a word for why in `error`."""

    def read(text: str) -> None:
        try:
            answer = parse_json(text)
        except ValueError:  # no answer, or a proxy's own page
            answer = {"error": "unreachable"}
        then(answer)

    options = {"method": method, "signal": js.AbortSignal.timeout(_PATIENCE_MS)}
    if body:
        options["body"] = json.dumps(body)
        options["headers"] = jsffi.to_js({"Content-Type": "application/json"})
    response = window.fetch("rooms/" + path, jsffi.to_js(options))
    response.then(lambda it: it.text()).then(read, lambda _error: read(""))
