"""Finds the room that a code names: running here, in the database, or new."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from enum import IntEnum

from ..database import Database, DatabaseError
from . import stored
from .budget import Budget
from .limits import Limits
from .member import RefusedError
from .room import Room
from .running_room import RunningRoom
from .saver import Saver

LEASE_POLL_SECONDS = 0.2
TIDYING_SECONDS = 3600

_log = logging.getLogger(__name__)


class Attempt(IntEnum):
    """nginx offers a socket to every server in turn, and then again, asking more each time."""

    FREE = 1  # take it if the room runs here or nowhere
    TAKE_OVER = 2  # or if its server has died
    LAST = 3  # or with no database, or only to say why not. Without nginx, there is only this.


class Directory:
    def __init__(
        self, limits: Limits, database: Database, new_room: Callable[[], Room] = Room
    ) -> None:
        self.closing = False
        self._limits = limits
        self._database = database
        self._new_room = new_room
        self._saver = Saver(database)
        self._heavy: set[Budget] = set()
        self.rooms = self._saver.rooms

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as tasks:
            chores = [tasks.create_task(c) for c in (self._saver.keep_saving(), self._tidy())]
            yield
            self.close_now()
            while self.rooms:
                await asyncio.sleep(0.01)
            for chore in chores:
                chore.cancel()

    async def answers_for(self, code: str, attempt: Attempt) -> bool:
        """False if another server should be asked."""
        if code in self.rooms and not self.rooms[code].ending:
            return True
        is_full = len(self.rooms) >= self._limits.rooms
        if attempt < Attempt.LAST and (self.closing or is_full or self._database.trouble):
            return False
        try:
            lease = await self._other_lease(code)
            if attempt == Attempt.FREE:
                return lease is None
            first_seen = lease
            while lease and lease == first_seen:  # until it is renewed, given up or over
                await asyncio.sleep(LEASE_POLL_SECONDS)
                lease = await self._other_lease(code)
        except DatabaseError:
            return attempt == Attempt.LAST
        return not lease

    async def find(self, code: str, address: str, *, create: bool) -> RunningRoom:
        """It must be joined before anything is awaited, or it may be let go for being empty."""
        async with self._saver.lock(code):
            return self.rooms.get(code) or await self._open(code, address, create=create)

    def close_after_rounds(self) -> None:
        self.closing = True
        for running in self.rooms.values():
            running.close_after_round()

    def close_now(self) -> None:
        self.closing = True
        for running in self.rooms.values():
            running.end("shutting-down")

    async def _other_lease(self, code: str) -> float | None:
        return await self._database.read(stored.other_lease, code, self._saver.server)

    async def _open(self, code: str, address: str, *, create: bool) -> RunningRoom:
        self._check_space(address)
        room, writes_seen = await self._load(code, create=create)
        claim = stored.Claim(code, address, writes_seen)
        with suppress(DatabaseError):  # play goes on, and the first save will make the claim
            opening = (self._saver.server, claim, stored.columns_of(room), self._limits)
            is_away = bool(self._database.trouble)
            if not (is_away or await self._database.write(stored.open_room, *opening)):
                raise RefusedError("moved")
        budget = Budget(self._heavy, asyncio.get_running_loop().time())
        running = RunningRoom(room, budget, on_change=self._saver.changed.set)
        try:
            self._check_space(address)  # again, as others may have come meanwhile
        except RefusedError as refusal:
            running.end(str(refusal))
        self._saver.keep(running, claim)
        return running

    async def _load(self, code: str, *, create: bool) -> tuple[Room, int | None]:
        try:
            row, if_missing = await self._database.read(stored.read_room, code), "no-such-room"
        except DatabaseError:
            row, if_missing = None, "unavailable"
        if row is None:
            if not create:
                raise RefusedError(if_missing)
            return self._new_room(), None
        try:
            return Room.restored(row.saved, asyncio.get_running_loop().time() * 1000), row.writes
        except ValueError:
            _log.error("A stored room cannot be read. A newer release may have saved it.")
            raise RefusedError("room-failed") from None

    def _check_space(self, address: str) -> None:
        """At a limit, an empty room that is only waiting for the database makes way."""
        if self.closing:
            raise RefusedError("shutting-down")
        for codes, most in (
            (self._saver.opened_from(address), self._limits.rooms_per_address),
            (self.rooms, self._limits.rooms),
        ):
            if len(codes) >= most:
                empty = next((code for code in codes if self.rooms[code].room.is_empty), None)
                if not (empty and self._database.trouble):
                    raise RefusedError("server-full")
                self._saver.drop(empty)

    async def _tidy(self) -> None:
        while True:
            with suppress(DatabaseError):
                await self._database.write(stored.forget_unused)
            await asyncio.sleep(TIDYING_SECONDS)
