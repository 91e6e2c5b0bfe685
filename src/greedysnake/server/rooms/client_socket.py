"""One client's socket, from its hello to its goodbye."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import Literal

from pydantic import BaseModel
from starlette.websockets import WebSocket

from ...play.online.protocol import MOST_MESSAGE_BYTES, VERSION
from . import messages
from .directory import Directory
from .limits import ConnectionLimiter, Limits
from .member import RefusedError
from .outbox import SEND_NOW, Outbox
from .token_bucket import TokenBucket

GOODBYE_SECONDS = 5  # for a client that has stopped reading


class _AnyHello(BaseModel):
    """All that the hellos of every version have in common."""

    type: Literal["hello"]
    version: int


class ClientSocket:
    def __init__(self, socket: WebSocket, address: str, limits: Limits) -> None:
        self._socket = socket
        self._address = address
        self._limits = limits
        send_now = socket.scope.get("extensions", {}).get(SEND_NOW)
        self._outbox = Outbox(limits.queued_bytes, send_now)
        self._messages = TokenBucket(
            limits.messages_a_second, limits.message_burst, time.monotonic()
        )

    async def serve(self, code: str, limiter: ConnectionLimiter, directory: Directory) -> None:
        await self._socket.accept()
        async with asyncio.TaskGroup() as tasks:
            writing = tasks.create_task(self._outbox.deliver(self._socket))
            reading = tasks.create_task(self._attend(code, limiter, directory))
            await self._outbox.closed.wait()
            reading.cancel()
            await asyncio.wait([writing], timeout=GOODBYE_SECONDS)
            writing.cancel()

    async def _attend(self, code: str, limiter: ConnectionLimiter, directory: Directory) -> None:
        try:
            with limiter.admit(self._address, time.monotonic()):
                await self._take_part(await self._hello(), code, directory)
        except RefusedError as refusal:
            self._outbox.close(str(refusal))

    async def _take_part(
        self, hello: messages.HelloMessage, code: str, directory: Directory
    ) -> None:
        if code in directory.rooms:
            await directory.rooms[code].wait_for_budget()
        running = directory.find(code, self._address, create=hello.create)
        room, outbox = running.room, self._outbox
        outbox.payer = running.budget
        member = running.run(lambda _now: room.join(hello, outbox))
        try:
            while True:
                message = _parse(await self._text())
                if not isinstance(message, messages.PingMessage | messages.TurnMessage):
                    await running.wait_for_budget()
                if outbox.closed.is_set():
                    return  # it may have been replaced, and then no longer speaks for the member
                running.run(partial(room.receive, member, message))
        finally:
            with suppress(RefusedError):
                running.run(partial(room.drop, member, outbox))

    async def _hello(self) -> messages.HelloMessage:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                text = await self._text()
        except TimeoutError:
            raise RefusedError("silent") from None
        with suppress(ValueError):
            if _AnyHello.model_validate_json(text).version != VERSION:
                raise RefusedError("version")
        hello = _parse(text)
        if not isinstance(hello, messages.HelloMessage):
            raise RefusedError("malformed")
        return hello

    async def _text(self) -> str:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise RefusedError("")
        text: str | None = event.get("text")
        if text is None:
            raise RefusedError("malformed")
        if len(text.encode()) > MOST_MESSAGE_BYTES:
            raise RefusedError("too-big")
        if not self._messages.take(time.monotonic()):
            raise RefusedError("too-fast")
        return text


def _parse(text: str) -> messages.AnyMessage:
    try:
        return messages.parse_message(text)
    except ValueError:
        raise RefusedError("malformed") from None
