"""Players that say what a page says, but so cheaply that thousands fit on one core."""

import asyncio
import itertools
import json
import secrets
import struct

from greedysnake.engine.direction import DIRECTIONS
from greedysnake.play.online.protocol import CODE_LENGTH, CODE_LETTERS, VERSION, encode

CLOCKWISE = ("up", "right", "down", "left")
STEPS_A_PING = 5
STEPS_A_TURN = 4
TEXT, PING, PONG = 1, 9, 10

_TURN = b'{"round":%d,"tick":%d,"way":"%s","type":"turn"}'
_addresses = (f"10.{n >> 16}.{n >> 8 & 255}.{n & 255}" for n in itertools.count(1))


class Player(asyncio.Protocol):
    """Goes round in a square, or down a staircase, and so stays alive."""

    def __init__(self, code: str, address: str, *, staircase: bool) -> None:
        self.bytes_received = self.steps = self.snapshot_bytes = 0
        self.has_ended = False
        self.welcomed, self.in_round, self.gone = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self.answered = asyncio.Event()
        self._code, self._address, self._staircase = code, address, staircase
        self._unread = b""
        self._is_open = False

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        transport.write(
            f"GET /rooms/{self._code}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\nX-Forwarded-For: {self._address}\r\n\r\n".encode()
        )

    def connection_lost(self, _error: Exception | None) -> None:
        self.has_ended = True
        self.gone.set()

    def say(self, kind: str, **fields: object) -> None:
        self._send(TEXT, encode(kind, **fields).encode())

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        data = self._unread + data
        if not self._is_open and b"\r\n\r\n" in data:
            self._is_open, data = True, data.partition(b"\r\n\r\n")[2]
            self.say("hello", version=VERSION, name="Player", create=True)
        while self._is_open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] & 15 == TEXT:
                self._hear(data[start:end])
            elif data[0] & 15 == PING:
                self._send(PONG, data[start:end])
            data = data[end:]
        self._unread = data

    def _hear(self, text: bytes) -> None:
        if b'"type":"step"' in text:
            self._step()
        elif b'"type":"pong"' in text:
            self.answered.set()
        elif b'"type":"turned"' in text:
            pass
        elif b'"type":"welcome"' in text:
            self.welcomed.set()
        elif b'"type":"round"' in text:
            message = json.loads(text)
            heading = message["snapshot"]["snakes"][message["seat"]]["direction"]
            self._way = CLOCKWISE.index(DIRECTIONS[heading].name)
            self._round, self.steps, self.snapshot_bytes = message["number"], 0, len(text)
            self.in_round.set()
        elif b'"type":"end"' in text:
            self.has_ended = True
        elif b'"type":"bye"' in text:
            self.transport.close()

    def _step(self) -> None:
        self.steps += 1
        if self.steps % STEPS_A_PING == 0:
            self._send(TEXT, b'{"sent":%.3f,"type":"ping"}' % (self.steps * 100.123))
        if self.steps % STEPS_A_TURN == 1:
            turns_left = self._staircase and CLOCKWISE[self._way] == "down"
            self._way = (self._way + (-1 if turns_left else 1)) % 4
            self._send(TEXT, _TURN % (self._round, self.steps + 2, CLOCKWISE[self._way].encode()))

    def _send(self, opcode: int, payload: bytes) -> None:
        size = len(payload)
        length = bytes([128 | size]) if size < 126 else struct.pack("!BH", 254, size)
        if not self.transport.is_closing():
            self.transport.write(bytes([128 | opcode]) + length + bytes(4) + payload)


async def start_room(
    port: int, settings: str, people: int = 4, seats: int = 4, *, staircase: bool = False
) -> list[Player]:
    """Returns once the countdown has begun. Each room's players have an address of their own."""
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    address = next(_addresses)
    players = [Player(code, address, staircase=staircase) for _ in range(people)]
    loop = asyncio.get_running_loop()
    for player in players:
        await loop.create_connection(lambda player=player: player, "127.0.0.1", port)
        await player.welcomed.wait()
    players[0].say("configure", settings=settings, rounds=9, seats=seats, strength="hard")
    players[0].say("ping", sent=0)
    await players[0].answered.wait()  # since new rules make everyone unready
    for player in players:
        player.say("ready", ready=True)
    if people == 1:
        players[0].say("start")  # alone, being ready is not enough
    for player in players:
        await player.in_round.wait()
    return players
