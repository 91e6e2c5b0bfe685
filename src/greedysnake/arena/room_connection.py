"""Keeps a bot connected to its room, through restarts, until it is sent away or interrupted."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from .room_bot import RoomBot

RETRY_SECONDS = 1.0
_FIRST_TRIES = 4  # while a room may be changing servers. Once in it, the bot tries for ever.
_QUIET_SECONDS = 0.5  # after which the bot may have something to say anyway
_PING_SECONDS = 5
_MOST_MESSAGE_BYTES = 2**24

_PASSING = ("", "moved", "shutting-down", "unavailable", "too-slow")
_REFUSALS = {
    "no-such-room": "the room has closed, or its link is wrong",
    "room-full": "the room is full",
    "server-full": "the server is full: try again later",
    "too-many-connections": "too many players are connected from your network",
    "locked": "the room is locked: ask its owner to unlock it",
    "removed": "the room's owner has removed the bot",
    "replaced": "another connection has taken the bot's seat",
    "room-failed": "the room ran into an error",
    "version": "the server runs another version of greedysnake",
}


def stay_in_room(address: str, bot: RoomBot, warn: Callable[[str], None]) -> NoReturn:
    """Raises ValueError with the reason for going, or the bot's ForfeitError."""
    failures = 0
    while True:
        try:
            with connect(
                address,
                max_size=_MOST_MESSAGE_BYTES,
                ping_interval=_PING_SECONDS,
                close_timeout=1,
            ) as socket:
                _take_part(socket, bot)
            trouble, may_pass = f"the server closed the connection ({bot.farewell or 'lost'})", True
        except InvalidStatus as error:
            status = error.response.status_code
            trouble, may_pass = f"there is no room at {address} (HTTP {status})", status == 403
        except (OSError, WebSocketException) as error:
            trouble, may_pass = f"cannot reach {address}: {error}", False
        if bot.farewell not in _PASSING:
            raise ValueError(_REFUSALS.get(bot.farewell, trouble))
        failures += 1
        if not bot.token and (failures == _FIRST_TRIES or not may_pass):
            raise ValueError(trouble)
        if bot.token and bot.room:
            bot.room = None
            warn("The server has gone. Trying again until it is back.")
        time.sleep(RETRY_SECONDS)


def _take_part(socket: ClientConnection, bot: RoomBot) -> None:
    def send(text: str) -> None:
        with suppress(ConnectionClosed):  # what has come, which may say why, is still to be read
            socket.send(text)

    bot.connect(send, _now())
    try:
        while True:
            with suppress(TimeoutError):
                wait = _QUIET_SECONDS
                while True:
                    _receive(bot, socket.recv(wait, decode=True))
                    wait = 0
            bot.act(_now())
    except ConnectionClosed:
        pass
    finally:
        bot.say("leave")  # or the room would wait for it
        bot.disconnect()


def _receive(bot: RoomBot, text: str) -> None:
    try:
        bot.receive(text, _now())
    except ValueError as error:
        raise ValueError(f"cannot follow the room's game: {error}") from error


def _now() -> float:
    return time.monotonic() * 1000
