"""Calls into the browser that can fail."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import host
import js

from .dom import window

if TYPE_CHECKING:
    from typing import Any

_PREFIX = "greedysnake:"
_NONCES = 1 << 24


class BrowserError(ValueError):
    """A JavaScript call threw."""


def attempt(target: Any, method: str, *arguments: object) -> Any:
    """Call a method through boot.js, since Python cannot catch a JavaScript exception itself."""
    outcome = host.attempt(target, method, *arguments)
    if outcome.failed:
        raise BrowserError(outcome.message)
    return outcome.value


def parse_json(text: str) -> Any:
    """The browser checks the text, because MicroPython's own parser lets damage through."""
    return json.loads(attempt(host, "checkedJson", text))


def now() -> float:
    milliseconds: float = window.performance.now()
    return milliseconds


def new_stamp() -> str:
    return f"{js.Date.new().toISOString()}/{int(js.Math.random() * _NONCES):06x}"


def matches(query: str) -> bool:
    return bool(window.matchMedia(query).matches)


class LocalShelf:
    """The browser's local storage. Where that is blocked, it is empty and refuses everything."""

    def __init__(self, storage: str = "localStorage", prefix: str = _PREFIX) -> None:
        self._prefix = prefix
        try:
            self._storage = attempt(js.Reflect, "get", window, storage)
        except BrowserError:
            self._storage = None

    def get(self, key: str) -> str | None:
        try:
            text: str | None = attempt(self._storage, "getItem", self._prefix + key)
        except BrowserError:
            return None
        return text

    def put(self, key: str, text: str) -> bool:
        try:
            attempt(self._storage, "setItem", self._prefix + key, text)
        except BrowserError:
            return False
        return True

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            self._storage.removeItem(self._prefix + key)

    def keys(self) -> list[str]:
        if self._storage is None:
            return []
        keys = js.Object.keys(self._storage).join("\n").split("\n")  # one crossing, not hundreds
        return [key[len(self._prefix) :] for key in keys if key.startswith(self._prefix)]
