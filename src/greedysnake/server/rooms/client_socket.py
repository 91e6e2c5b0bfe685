"""One client's socket, from its hello to its goodbye."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import Literal

from pydantic import BaseModel
from starlette.websockets import WebSocket

from ...play.online.protocol import VERSION
from ..web_socket import LINK, Link
from . import messages
from .directory import Directory
from .limits import ConnectionLimiter, Limits
from .member import RefusedError


class _AnyHello(BaseModel):
    """All that the hellos of every version have in common."""

    type: Literal["hello"]
    version: int


class ClientSocket:
    def __init__(self, socket: WebSocket, address: str, limits: Limits) -> None:
        self._socket = socket
        self._link: Link = socket.scope["extensions"][LINK]
        self._address = address
        self._limits = limits

    async def serve(self, code: str, limiter: ConnectionLimiter, directory: Directory) -> None:
        await self._socket.accept()
        try:
            with limiter.admit(self._address, time.monotonic()):
                await self._take_part(await self._hello(), code, directory)
        except RefusedError as refusal:
            self._link.close(str(refusal))

    async def _take_part(
        self, hello: messages.HelloMessage, code: str, directory: Directory
    ) -> None:
        if code in directory.rooms:
            await directory.rooms[code].wait_for_budget()
        running = await directory.find(code, self._address, create=hello.create)
        room, link = running.room, self._link
        link.payer = running.budget
        member = running.run(lambda _now: room.join(hello, link))

        def answer_if_cheap(text: str) -> bool:
            message = _parse(text)
            if message.type == "turn" or message.type == "ping":
                running.answer(member, message)
                return True
            return False

        try:
            while True:
                text = await link.receive(at_once=answer_if_cheap)
                if not answer_if_cheap(text):
                    await running.wait_for_budget()
                    if link.reason:
                        return  # it may have been replaced, and no longer speaks for the member
                    running.run(partial(room.receive, member, _parse(text)))
        finally:
            with suppress(RefusedError):
                running.run(partial(room.drop, member, link))

    async def _hello(self) -> messages.HelloMessage:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                text = await self._link.receive()
        except TimeoutError:
            raise RefusedError("silent") from None
        with suppress(ValueError):
            if _AnyHello.model_validate_json(text).version != VERSION:
                raise RefusedError("version")
        hello = _parse(text)
        if not isinstance(hello, messages.HelloMessage):
            raise RefusedError("malformed")
        return hello


def _parse(text: str) -> messages.AnyMessage:
    try:
        return messages.parse_message(text)
    except ValueError:
        raise RefusedError("malformed") from None
