"""A WebSocket with the limits of docs/hosting.md, on the sans-I/O layer of `websockets`.

Only its handshake goes through ASGI, which would wake a task for each message to each player, and
cannot say why a connection ends.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from starlette.types import ASGIApp, Message
from websockets.exceptions import PayloadTooBig
from websockets.frames import Opcode
from websockets.protocol import Protocol, Side
from websockets.server import ServerProtocol

from ..play.online.protocol import MOST_MESSAGE_BYTES, encode
from .connections import Connections
from .rooms.budget import Budget
from .rooms.member import RefusedError
from .rooms.running_room import log_failure
from .rooms.token_bucket import TokenBucket

LINGER_SECONDS = 5
MOST_BYTES_IGNORED = 2**20

_CLOSE_CODES = {
    "left": 1000,
    "replaced": 1000,
    "shutting-down": 1001,
    "too-big": 1009,
    "room-failed": 1011,
    "moved": 1012,
    "server-full": 1013,
    "unavailable": 1013,
}
_POLICY_VIOLATION = 1008
_TEXT, _MORE, _BINARY, _PONG = Opcode.TEXT, Opcode.CONT, Opcode.BINARY, Opcode.PONG


class Link(asyncio.BufferedProtocol):
    """For uvicorn's `ws` setting. To a room it is a `Sender`."""

    def __init__(self, app: ASGIApp, connections: Connections) -> None:
        self.reason = ""  # why the server closed it, once it has
        self.payer: Budget | None = None
        self._app, self._connections, self.limits = app, connections, connections.limits
        self._loop = asyncio.get_running_loop()
        self._protocol = ServerProtocol(max_size=MOST_MESSAGE_BYTES)
        rate = self.limits.messages_a_second, self.limits.message_burst, time.monotonic()
        self._messages, self._other_frames = TokenBucket(*rate), TokenBucket(*rate)
        self._is_open = self._owes_pong = False
        self._fragments = b""
        self._unread: deque[str] = deque()
        self._changed = asyncio.Event()
        self._at_once: Callable[[str], bool] | None = None
        self._bytes_ignored = 0

    def send(self, text: str) -> None:
        if self._is_open:
            if self.payer:
                self.payer.spend_on_sending(len(text))
            connections, transport = self._connections, self._transport
            (last, frame), unsent = connections.last_sent, connections.unsent
            if text is not last:
                self._protocol.send_text(text.encode())
                frame = self._protocol.data_to_send()[0]
                connections.last_sent = text, frame
            if not unsent:
                self._loop.call_soon(connections.flush)
            unsent[transport] = unsent[transport] + frame if transport in unsent else frame

    async def receive(self, at_once: Callable[[str], bool] | None = None) -> str:
        """The next text for which `at_once`, called as it arrives, does not return True."""
        while self._is_open and not self._unread:
            self._at_once = at_once
            self._transport.resume_reading()
            self._changed.clear()
            await self._changed.wait()
        if self.reason or not self._unread:
            raise RefusedError(self.reason)
        return self._unread.popleft()

    def close(self, reason: str) -> None:
        """The first reason stands. An empty one means that there is nobody left to tell."""
        self.reason = self.reason or reason
        self._changed.set()
        was_open, self._is_open, self._at_once = self._is_open, False, None
        if was_open and not self._transport.is_closing():
            # Closing with data unread would reset the connection, and might lose the goodbye.
            self._transport.resume_reading()
            self._connections.set_timer(self._transport, LINGER_SECONDS, self._transport.abort)
            unsent = self._connections.unsent.pop(self._transport, b"")
            self._transport.write(unsent + _farewell(reason) if reason else b"")
            with suppress(OSError, RuntimeError):  # that write found it broken
                self._transport.write_eof()

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.Transport = transport
        transport.set_write_buffer_limits(self.limits.queued_bytes)
        transport.pause_reading()

    def connection_lost(self, _error: Exception | None) -> None:
        self.close("")
        self._connections.remove(self._transport)

    def pause_writing(self) -> None:
        self._loop.call_soon(self.close, "too-slow")

    def data_received(self, request: bytes) -> None:
        """uvicorn hands over the request that it has read."""
        self._protocol.receive_data(request)
        if events := self._protocol.events_received():
            self._task = asyncio.create_task(self._run_app(events[0]))
        else:
            self._transport.close()

    def get_buffer(self, _size: int) -> memoryview:
        return self._connections.buffer

    def buffer_updated(self, size: int) -> None:
        if not self._is_open:
            self._bytes_ignored += size
            if self._bytes_ignored > MOST_BYTES_IGNORED:
                self._transport.abort()
            return
        protocol = self._protocol
        protocol.receive_data(bytes(self._connections.buffer[:size]))
        answers = protocol.data_to_send()  # to pings, and to a close
        try:
            if error := protocol.parser_exc:
                raise RefusedError("too-big" if isinstance(error, PayloadTooBig) else "malformed")
            if answers:
                self._transport.write(b"".join(answers))
                if protocol.close_rcvd:
                    self.close("")
            for frame in protocol.events_received():
                self._take(frame)
        except RefusedError as refusal:
            self.close(str(refusal))
        except UnicodeDecodeError:
            self.close("malformed")

    def _take(self, frame: Any) -> None:
        kind = frame.opcode
        is_text = kind is _TEXT or kind is _MORE
        # Pings and fragments cost time too.
        bucket = self._messages if is_text and frame.fin else self._other_frames
        if not bucket.take(time.monotonic()):
            raise RefusedError("too-fast")
        if is_text:
            self._fragments += frame.data
            if frame.fin:
                text, self._fragments = self._fragments.decode(), b""
                if not (self._at_once and self._at_once(text)):
                    self._at_once = None  # what follows must wait its turn
                    self._unread.append(text)
                    self._changed.set()
                    if self._is_open:
                        self._transport.pause_reading()
        elif kind is _PONG:
            self._owes_pong = False
        elif kind is _BINARY:
            raise RefusedError("malformed")

    def _ping(self) -> None:
        if self._transport.is_closing():  # and waits for a client that will never read
            self._transport.abort()
        elif self._owes_pong:
            self.close("silent")
        else:
            self._owes_pong = True
            self._connections.set_timer(self._transport, self.limits.ping_seconds, self._ping)
            self._protocol.send_ping(b"")
            self._transport.write(self._protocol.data_to_send()[0])

    async def _run_app(self, request: Any) -> None:
        async def connect() -> Message:
            return {"type": "websocket.connect"}

        async def answer(message: Message) -> None:
            protocol, transport = self._protocol, self._transport
            if not transport.is_closing():
                is_wanted = message["type"] == "websocket.accept"
                response = protocol.accept(request) if is_wanted else protocol.reject(403, "")
                self._is_open = response.status_code == 101
                if self._is_open:
                    self._connections.set_timer(transport, self.limits.ping_seconds, self._ping)
                protocol.send_response(response)
                transport.write(b"".join(protocol.data_to_send()))

        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": request.path.partition("?")[0],
            "client": self._transport.get_extra_info("peername"),
            "headers": [
                (name.lower().encode(), value.encode("latin-1", "replace"))
                for name, value in request.headers.raw_items()
            ],
            "link": self,
        }
        try:
            await self._app(scope, connect, answer)
        except Exception as error:  # noqa: BLE001
            log_failure("A WebSocket", error)
        finally:
            if not self.reason:
                self._transport.close()


def _farewell(reason: str) -> bytes:
    """By a new protocol: one that has met a bad frame will send nothing more."""
    protocol = Protocol(Side.SERVER)
    protocol.send_text(encode("bye", reason=reason).encode())
    protocol.send_close(_CLOSE_CODES.get(reason, _POLICY_VIOLATION), reason)
    return b"".join(protocol.data_to_send())
