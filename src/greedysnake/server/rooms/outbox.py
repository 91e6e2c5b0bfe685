"""What waits to be sent to one client. A room adds to it, and never waits for it."""

import asyncio
from collections import deque
from collections.abc import Callable

from starlette.websockets import WebSocket, WebSocketDisconnect

from ...play.online.protocol import encode
from .budget import Budget

# An ASGI extension: a function that sends a text if that needs no waiting, and says whether it did.
SEND_NOW = "greedysnake.send_now"

_CLOSE_CODES = {
    "left": 1000,
    "replaced": 1000,
    "shutting-down": 1001,
    "too-big": 1009,
    "room-failed": 1011,
    "server-full": 1013,
}
_POLICY_VIOLATION = 1008


def close_code(reason: str) -> int:
    return _CLOSE_CODES.get(reason, _POLICY_VIOLATION)


def farewell(reason: str) -> str:
    return encode("bye", reason=reason)


class Outbox:
    def __init__(self, most_bytes: int, send_now: Callable[[str], bool] | None = None) -> None:
        self.closed = asyncio.Event()
        self.payer: Budget | None = None
        self._send_now = send_now
        self._is_behind = False  # something is queued, or is being sent
        self._reason = ""
        self._texts: deque[str] = deque()
        self._free_bytes = most_bytes  # `encode` writes ASCII, so a character is a byte
        self._changed = asyncio.Event()

    def send(self, text: str) -> None:
        if self.closed.is_set():
            return
        if self.payer:
            self.payer.spend_on_sending(len(text))
        if not self._is_behind and self._send_now and self._send_now(text):
            return
        if len(text) > self._free_bytes:
            self._texts.clear()
            self.close("too-slow")
            return
        self._texts.append(text)
        self._free_bytes -= len(text)
        self._is_behind = True
        self._changed.set()

    def close(self, reason: str) -> None:
        """The first reason stands. An empty one means that there is nobody left to tell."""
        if not self.closed.is_set():
            self._reason = reason
            self.closed.set()
            self._changed.set()

    async def deliver(self, socket: WebSocket) -> None:
        """Send everything as it comes, and at last the reason for closing."""
        try:
            while self._texts or not self.closed.is_set():
                if self._texts:
                    text = self._texts.popleft()
                    self._free_bytes += len(text)
                    await socket.send_text(text)
                else:
                    self._is_behind = False
                    self._changed.clear()
                    await self._changed.wait()
            if self._reason:
                await socket.send_text(farewell(self._reason))
                await socket.close(close_code(self._reason), self._reason)
        except (WebSocketDisconnect, RuntimeError):  # the second if uvicorn itself has closed it
            self.close("")
