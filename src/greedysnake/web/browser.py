"""What the portable code needs of the browser: time, chance, history and storage."""

import json
from typing import TYPE_CHECKING

import host
import js

from .dom import document, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PREFIX = "greedysnake:"
_SEEDS = 1 << 30
_RETRY_MS = 1000
IS_TOUCH = bool(window.matchMedia("(pointer: coarse)").matches)


class BrowserError(ValueError):
    """A JavaScript call threw."""


def attempt(target: Any, method: str, *arguments: object) -> Any:
    """Call a method through boot.js, since Python cannot catch a JavaScript exception itself."""
    outcome = host.attempt(target, method, *arguments)
    if outcome.failed:
        raise BrowserError(outcome.message)
    return outcome.value


def large(get_text: Callable[[], str]) -> str:
    """MicroPython refuses a value larger than its heap, but grows the heap as it does so."""
    try:
        return get_text()
    except MemoryError:
        return get_text()


def parse_json(text: str) -> Any:
    """The browser checks the text, because MicroPython's own parser lets damage through."""
    return json.loads(attempt(host, "checkedJson", text))


def now() -> float:
    milliseconds: float = window.performance.now()
    return milliseconds


def after_paint(action: Callable[[], object]) -> None:
    window.requestAnimationFrame(lambda _now: window.setTimeout(lambda *_lateness: action()))


def utc_time() -> str:
    return str(js.Date.new().toISOString())


def random_seed() -> int:
    return int(js.Math.random() * _SEEDS)


def new_id() -> str:
    return f"{random_seed():08x}{random_seed():08x}"


def link_to(name: str, argument: str) -> str:
    """A link to share. Unlike the address, it leaves the player's own settings out."""
    base = document.documentElement.getAttribute("data-shared-as")
    return f"{base or window.location.origin + window.location.pathname}#{name}={argument}"


class BrowserHistory:
    def __init__(self) -> None:
        self._unwritten: tuple[str, str, bool] | None = None

    def read(self) -> tuple[dict[str, str], str, str]:
        self._unwritten = None
        query = js.Object.fromEntries(js.URLSearchParams.new(window.location.search))
        beside = window.history.state
        texts: dict[str, str] = json.loads(js.JSON.stringify(query))
        return (
            texts,
            large(lambda: window.location.hash)[1:],
            beside if isinstance(beside, str) else "",
        )

    def write(self, address: str, beside: str, *, push: bool) -> None:
        """Browsers refuse or ignore many writes in a row. The latest is tried until it is taken."""
        push = push or (self._unwritten is not None and self._unwritten[2])
        try:
            attempt(window.history, "pushState" if push else "replaceState", beside, "", address)
        except BrowserError:
            pass
        was_waiting = self._unwritten is not None
        is_taken = window.location.href == js.URL.new(address, window.location.href).href
        self._unwritten = None if is_taken else (address, beside, push)
        if not (is_taken or was_waiting):
            window.setTimeout(lambda *_lateness: self._try_again(), _RETRY_MS)

    def _try_again(self) -> None:
        unwritten, self._unwritten = self._unwritten, None
        if unwritten:
            self.write(unwritten[0], unwritten[1], push=unwritten[2])


class BrowserStorage:
    """The browser's local storage. Where that is blocked, it is empty and refuses everything."""

    def __init__(self, storage: str = "localStorage", prefix: str = _PREFIX) -> None:
        self._prefix = prefix
        try:
            self._storage = attempt(js.Reflect, "get", window, storage)
        except BrowserError:
            self._storage = None

    def get(self, key: str) -> str | None:
        try:
            return large(lambda: attempt(self._storage, "getItem", self._prefix + key))
        except BrowserError:
            return None

    def put(self, key: str, text: str) -> bool:
        try:
            attempt(self._storage, "setItem", self._prefix + key, text)
        except BrowserError:
            return False
        return True

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            self._storage.removeItem(self._prefix + key)

    def keys_from(self, prefix: str) -> list[str]:
        if self._storage is None:
            return []
        # Chosen and sorted before they cross into Python, since there may be thousands.
        wanted = js.RegExp.new("^" + self._prefix + prefix)
        keys = js.Object.keys(self._storage).filter(wanted.test.bind(wanted)).sort().join("\n")
        return [key[len(self._prefix) :] for key in keys.split("\n") if key]
