"""The rooms of one process, by their codes."""

import asyncio
from collections import Counter
from collections.abc import Callable

from .budget import Budget
from .limits import Limits
from .member import RefusedError
from .room import Room
from .running_room import RunningRoom


class Directory:
    def __init__(self, limits: Limits, new_room: Callable[[], Room] = Room) -> None:
        self.rooms: dict[str, RunningRoom] = {}
        self.closing = False
        self._limits = limits
        self._new_room = new_room
        self._made_by: Counter[str] = Counter()
        self._heavy: set[Budget] = set()

    def find(self, code: str, address: str, *, create: bool) -> RunningRoom:
        """A new room must be joined before anything else runs: only then can it empty and end."""
        if code in self.rooms:
            return self.rooms[code]
        if self.closing:
            raise RefusedError("shutting-down")
        if not create:
            raise RefusedError("no-such-room")
        if (
            len(self.rooms) >= self._limits.rooms
            or self._made_by[address] >= self._limits.rooms_per_address
        ):
            raise RefusedError("server-full")
        budget = Budget(self._heavy, asyncio.get_running_loop().time())
        self.rooms[code] = RunningRoom(
            self._new_room(), budget, on_end=lambda: self._remove(code, address)
        )
        self._made_by[address] += 1
        return self.rooms[code]

    def close_after_rounds(self) -> None:
        self.closing = True
        for running in list(self.rooms.values()):
            running.close_after_round()

    def close_now(self) -> None:
        self.closing = True
        for running in list(self.rooms.values()):
            running.end("shutting-down")

    def _remove(self, code: str, address: str) -> None:
        del self.rooms[code]
        self._made_by[address] -= 1
        if not self._made_by[address]:
            del self._made_by[address]
