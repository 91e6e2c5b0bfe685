"""Saves the rooms that this server runs soon after they change, and lets go of the empty ones."""

import asyncio
import secrets
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from ..database import Database, DatabaseError
from . import stored
from .member import RefusedError
from .running_room import RunningRoom, log_failure

RENEWAL_SECONDS = stored.LEASE_SECONDS / 3
# Between saves, so that a busy server saves many rooms at a time.
REST_FOR_EACH_ROOM = 0.001
LONGEST_REST = 0.25


@dataclass
class _Kept:
    claim: stored.Claim
    saved_revision: int | None = None
    was_told_saving: bool = True


class Saver:
    def __init__(self, database: Database) -> None:
        self.server = secrets.token_hex(8)
        self.rooms: dict[str, RunningRoom] = {}
        self.changed = asyncio.Event()
        self._database = database
        self._kept: dict[str, _Kept] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, code: str) -> asyncio.Lock:
        """Held while a room is being opened or let go."""
        return self._locks.setdefault(code, asyncio.Lock())

    def keep(self, running: RunningRoom, claim: stored.Claim) -> None:
        self.rooms[claim.code], self._kept[claim.code] = running, _Kept(claim)
        self.changed.set()

    def opened_from(self, address: str) -> list[str]:
        return [code for code, kept in self._kept.items() if kept.claim.address == address]

    def drop(self, code: str) -> None:
        del self._kept[code]
        self.rooms.pop(code).end("moved")

    async def keep_saving(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(RENEWAL_SECONDS):
                    await self.changed.wait()
            self.changed.clear()
            if self.rooms or self._database.trouble:
                try:
                    await self._save()
                except Exception as error:  # noqa: BLE001
                    log_failure("Saving", error)
                await asyncio.sleep(min(LONGEST_REST, len(self.rooms) * REST_FOR_EACH_ROOM))

    async def _save(self) -> None:
        """Renews the lease and writes every change, in one transaction."""
        async with AsyncExitStack() as locks:
            locked = self._finished()
            for code in locked:
                await locks.enter_async_context(self.lock(code))
            leaving = locked & self._finished()  # someone may have come while we waited
            rooms, kept = dict(self.rooms), dict(self._kept)
            revisions = {
                code: running.room.revision
                for code, running in rooms.items()
                if code in leaving or running.room.revision != kept[code].saved_revision
            }
            changes = {kept[c].claim: _columns(rooms[c], leaving=c in leaving) for c in revisions}
            try:
                lost, ours = await self._database.write(stored.save_rooms, self.server, changes)
            except DatabaseError:
                gone = {code for code in leaving if rooms[code].ending}
            else:
                gone = leaving | {claim.code for claim in lost}
                for code, revision in revisions.items():
                    kept[code].saved_revision = revision
                for code in rooms.keys() - ours - gone:  # the next write will tell who has it
                    kept[code].saved_revision = None
                    self.changed.set()
            for code in gone:
                if self.rooms.get(code) is rooms[code]:
                    self.drop(code)
        self._tell_rooms(saving=not self._database.trouble)

    def _finished(self) -> set[str]:
        """An empty room stays while it cannot be saved."""
        can_save = not self._database.trouble
        return {c for c, r in self.rooms.items() if r.ending or (can_save and r.room.is_empty)}

    def _tell_rooms(self, *, saving: bool) -> None:
        for code, kept in self._kept.items():
            if kept.was_told_saving != saving:
                kept.was_told_saving, running = saving, self.rooms[code]
                with suppress(RefusedError):
                    running.run(partial(running.room.set_saving, saving))


def _columns(running: RunningRoom, *, leaving: bool) -> stored.Columns:
    """A room that has failed stays as it was last saved."""
    columns: stored.Columns = {}
    if running.ending != "room-failed":
        try:
            columns = stored.columns_of(running.room)
        except Exception as error:  # noqa: BLE001
            running.fail(error)
    return columns | {"server": None, "people": 0} if leaving else columns
