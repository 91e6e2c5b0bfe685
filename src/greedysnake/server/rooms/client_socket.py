"""One client's socket, from its hello to its goodbye."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import Literal

from pydantic import BaseModel

from ...play.online.protocol import VERSION
from ..web_socket import Link
from .directory import Directory
from .limits import ConnectionLimiter
from .member import RefusedError
from .messages import AnyMessage, HelloMessage, parse_message


class _AnyHello(BaseModel):
    """All that the hellos of every version have in common."""

    type: Literal["hello"]
    version: int


async def serve_client(
    link: Link, code: str, address: str, limiter: ConnectionLimiter, directory: Directory
) -> None:
    try:
        with limiter.admit(address, time.monotonic()):
            await _take_part(link, await _hello(link), code, address, directory)
    except RefusedError as refusal:
        link.close(str(refusal))


async def _take_part(
    link: Link, hello: HelloMessage, code: str, address: str, directory: Directory
) -> None:
    if code in directory.rooms:
        await directory.rooms[code].wait_for_budget()
    running = await directory.find(code, address, create=hello.create)
    room, link.payer = running.room, running.budget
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


async def _hello(link: Link) -> HelloMessage:
    try:
        async with asyncio.timeout(link.limits.hello_seconds):
            text = await link.receive()
    except TimeoutError:
        raise RefusedError("silent") from None
    with suppress(ValueError):
        if _AnyHello.model_validate_json(text).version != VERSION:
            raise RefusedError("version")
    if not isinstance(hello := _parse(text), HelloMessage):
        raise RefusedError("malformed")
    return hello


def _parse(text: str) -> AnyMessage:
    try:
        return parse_message(text)
    except ValueError:
        raise RefusedError("malformed") from None
