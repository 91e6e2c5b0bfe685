"""A room's socket, opened again whenever it closes or falls silent."""

from typing import TYPE_CHECKING

import host
import js

from ...browser import now
from ...dom import document, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ....play.online.client import Client
    from ...dom import Event

CONNECTING = "connecting"
CONNECTED = "connected"
UNSTEADY = "unsteady"
RECONNECTING = "reconnecting"
UNREACHABLE = "unreachable"
CLOSED = "closed"

# Time is counted in a timer's beats, so that a page that was frozen does not blame the server.
_BEAT_MS = 250
_BEATS_UNTIL_UNSTEADY = 6
_BEATS_UNTIL_STALE = 16
_BEATS_TO_BE_WELCOMED = 32
_BEATS_BETWEEN_TRIES = (0, 1, 2, 4, 8, 12)
_TRIES_UNTIL_UNREACHABLE = 4
_WORTH_ANOTHER_TRY = ("", "silent", "too-slow", "too-fast", "moved", "unavailable", "shutting-down")


class RoomSocket:
    def __init__(self, path: str, client: Client, on_message: Callable[[], None]) -> None:
        self.state = CONNECTING
        self.reason = ""  # the last that the server gave for closing, since it was last up
        self._address = "ws" + js.URL.new(path, window.location.href).href[len("http") :]
        self._client = client
        self._on_message = on_message
        self._socket: Any = None
        self._failures = 0
        self._beats = 0  # since the socket was opened, heard from or lost
        self._timer = window.setInterval(self._beat, _BEAT_MS)
        self._open()

    @property
    def is_up(self) -> bool:
        return self.state in (CONNECTED, UNSTEADY)

    @property
    def is_cut_off(self) -> bool:
        return self.state in (UNREACHABLE, CLOSED)

    def close(self) -> None:
        window.clearInterval(self._timer)
        self._hang_up()
        self.state = CLOSED

    def _open(self) -> None:
        self._beats = 0
        self._socket = socket = js.WebSocket.new(self._address)
        socket.onopen = lambda _event: self._client.connect(self._send, now())
        socket.onmessage = self._receive
        socket.onclose = lambda _event: self._lose()

    def _send(self, text: str) -> None:
        self._socket.send(text)

    def _receive(self, event: Event) -> None:
        text = event.data
        if "\\ud" in text:  # MicroPython's parser does not join the two halves of an emoji
            text = host.checkedJson(text)
        self._client.receive(text, now())
        if self._client.farewell:
            self._lose()
        else:
            self.state, self._failures, self._beats, self.reason = CONNECTED, 0, 0, ""
            self._on_message()

    def _beat(self, *_lateness: object) -> None:
        self._beats += 1
        self._client.keep_in_touch(now())
        if self._socket is None:
            pause = _BEATS_BETWEEN_TRIES[min(self._failures, len(_BEATS_BETWEEN_TRIES)) - 1]
            if self._beats >= pause or document.hidden:  # a hidden page's beats are slow enough
                self._open()
        elif self._beats >= (_BEATS_UNTIL_STALE if self.is_up else _BEATS_TO_BE_WELCOMED):
            self._lose()
        elif self.is_up and self._beats >= _BEATS_UNTIL_UNSTEADY:
            self.state = UNSTEADY

    def _lose(self) -> None:
        if self._client.farewell not in _WORTH_ANOTHER_TRY:
            self.close()
            self._on_message()
            return
        self.reason = self._client.farewell or self.reason
        was_up = self.is_up
        self._hang_up()
        self._failures += 1
        self._beats = 0
        if self._failures >= _TRIES_UNTIL_UNREACHABLE:
            self.state = UNREACHABLE
        elif was_up:
            self.state = RECONNECTING
            self._open()  # at once: a hidden page's next beat may be a minute away

    def _hang_up(self) -> None:
        self._client.disconnect()
        socket, self._socket = self._socket, None
        if socket is not None:
            socket.onopen = socket.onmessage = socket.onclose = None
            socket.close()
