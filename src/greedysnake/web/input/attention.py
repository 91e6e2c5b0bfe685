"""A game that nobody is looking at waits, and one that is running keeps the screen awake."""

from typing import TYPE_CHECKING

from ..dom import document, window

if TYPE_CHECKING:
    from typing import Any

    from ...play.navigator import Navigator


def follow_attention(navigator: Navigator) -> None:
    for event in ("blur", "pagehide"):
        window.addEventListener(event, lambda _event: navigator.pause())
    for event in ("focus", "storage"):
        window.addEventListener(event, lambda _event: navigator.refresh())
    document.addEventListener("visibilitychange", lambda _event: navigator.pause())


class WakeLock:
    """A gamepad and the autopilot do not count as activity. Plain HTTP has no wake locks."""

    def __init__(self) -> None:
        self._request: Any = None
        document.addEventListener("visibilitychange", lambda _event: self._renew())

    def hold(self, *, wanted: bool) -> None:
        if wanted and self._request is None and hasattr(window.navigator, "wakeLock"):
            self._request = window.navigator.wakeLock.request("screen").catch(lambda _error: False)
        elif self._request is not None and not wanted:
            self._request.then(lambda lock: lock and lock.release())
            self._request = None

    def _renew(self) -> None:
        """The browser lets a lock go when the page is hidden, but an online round goes on."""
        if self._request is not None and not document.hidden:
            self._request = None
            self.hold(wanted=True)
