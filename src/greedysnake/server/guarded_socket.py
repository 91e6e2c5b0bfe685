"""uvicorn's WebSocket, with the limits that an application cannot enforce from above.

uvicorn closes an oversized or silent connection without a word to the page, answers any number of
pings, and waits for ever to close a connection that has stopped reading.
"""

import asyncio
import socket
import time
from collections.abc import Callable
from typing import Any, ClassVar, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import ProtocolError
from websockets.frames import CloseCode, Frame
from websockets.protocol import State
from websockets.server import ServerProtocol

from ..play.online.protocol import MOST_MESSAGE_BYTES
from .rooms.limits import Limits
from .rooms.outbox import SEND_NOW, close_code, farewell
from .rooms.token_bucket import TokenBucket

LINGER_SECONDS = 5
MOST_BYTES_IGNORED = 2**20
MOST_MESSAGES_UNREAD = 8
MOST_BYTES_A_READ = 2**13  # asyncio allocates this much for every read, and would choose 256 KB
KERNEL_BUFFER_BYTES = 2**17  # left alone, it grows to megabytes for a client that does not read


class _Framing(ServerProtocol):
    def __init__(self, limits: Limits) -> None:
        # A size is refused as soon as a frame's header states it.
        super().__init__(max_size=MOST_MESSAGE_BYTES)
        self._frames = TokenBucket(
            2 * limits.messages_a_second, 2 * limits.message_burst, time.monotonic()
        )

    def recv_frame(self, frame: Frame) -> None:
        """Pings and fragments cost time too, and one read may hold thousands."""
        if not self._frames.take(time.monotonic()):
            self.say_goodbye("too-fast")
            raise ProtocolError("too many frames")
        super().recv_frame(frame)

    def fail(self, code: int, reason: str = "") -> None:
        self.say_goodbye("too-big" if code == CloseCode.MESSAGE_TOO_BIG else "malformed")
        super().fail(code, reason)

    def say_goodbye(self, reason: str) -> None:
        if self.state is State.OPEN:
            self.send_text(farewell(reason).encode())
            self.send_close(close_code(reason), reason)


class GuardedSocket(WebSocketsSansIOProtocol):
    limits: ClassVar[Limits]
    on_lost: Callable[[], None] | None = None
    _has_hung_up = False
    _bytes_ignored = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.conn = _Framing(self.limits)
        transport.max_size = MOST_BYTES_A_READ  # type: ignore[attr-defined]
        kernel_socket = transport.get_extra_info("socket")
        kernel_socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER_BYTES)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self.on_lost:
            self.on_lost()

    def data_received(self, data: bytes) -> None:
        if not self._has_hung_up:
            super().data_received(data)
            return
        # Closing with data unread would reset the connection, and might lose the goodbye.
        self._bytes_ignored += len(data)
        if self._bytes_ignored > MOST_BYTES_IGNORED:
            self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        """uvicorn's own logs each bad text, and spends two system calls pausing after each good."""
        data, self.frames = b"".join(self.frames), []
        if self.close_sent:
            return
        try:
            if self.curr_msg_data_type == "text":
                self.queue.put_nowait({"type": "websocket.receive", "text": data.decode()})
            else:
                self.queue.put_nowait({"type": "websocket.receive", "bytes": data})
        except UnicodeDecodeError:
            self._hang_up("malformed")
        if self.queue.qsize() > MOST_MESSAGES_UNREAD and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()

    def handle_ping(self) -> None:
        if not self._has_hung_up:
            super().handle_ping()

    def handle_parser_exception(self) -> None:
        self._hang_up("malformed")  # unless the framing has given a better reason

    def keepalive_timeout(self) -> None:
        self._hang_up("silent")

    def shutdown(self) -> None:
        self._hang_up("shutting-down")
        self.transport.close()

    async def run_asgi(self) -> None:
        extensions = cast("dict[str, Any]", self.scope["extensions"])
        extensions[SEND_NOW] = self._send_now
        await super().run_asgi()
        del extensions[SEND_NOW]  # a cycle, which would wait for the garbage collector
        self._abort_soon()

    def _send_now(self, text: str) -> bool:
        """Waking a task for each player at each step costs more than playing the step."""
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if not (is_open and self.writable.is_set()):
            return False
        self.conn.send_text(text.encode())
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True

    def _hang_up(self, reason: str) -> None:
        if self._has_hung_up:
            return
        self._has_hung_up = self.close_sent = True
        self.stop_keepalive()
        self.queue.put_nowait({"type": "websocket.disconnect", "code": close_code(reason)})
        if not self.transport.is_closing():
            assert isinstance(self.conn, _Framing)
            self.conn.say_goodbye(reason)
            self.transport.write(b"".join(self.conn.data_to_send()))
            try:
                self.transport.write_eof()
            except OSError:
                self.transport.abort()
        self._abort_soon()

    def _abort_soon(self) -> None:
        if self.close_timer:
            self.close_timer.cancel()
        if not self.disconnected:
            self.close_timer = self.loop.call_later(LINGER_SECONDS, self.transport.abort)
