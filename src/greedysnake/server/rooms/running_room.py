"""Gives a room its clock and its share of the processor, and keeps its failures to itself."""

import asyncio
import logging
import time
import traceback
from collections.abc import Callable
from typing import TypeVar

from .budget import Budget
from .member import RefusedError
from .room import Room

Result = TypeVar("Result")

_log = logging.getLogger(__name__)


class RunningRoom:
    def __init__(self, room: Room, budget: Budget, on_end: Callable[[], None]) -> None:
        self.room = room
        self.budget = budget
        self._on_end = on_end
        self._ending = ""  # why it ended, once it has
        self._loop = asyncio.get_running_loop()
        self._line = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due: float | None = None
        self._rests_until = 0.0

    async def wait_for_budget(self) -> None:
        """Costly requests go one at a time, each once the room has paid for those before it."""
        async with self._line:
            if delay := self.budget.delay(self._loop.time()):
                await asyncio.sleep(delay)

    def run(self, action: Callable[[float], Result]) -> Result:
        """Call `action` with the time in milliseconds. Raises only RefusedError."""
        if self._ending:
            raise RefusedError(self._ending)
        self.budget.delay(self._loop.time())
        started = time.thread_time()
        try:
            try:
                return action(self._loop.time() * 1000)
            finally:
                self.budget.spend(time.thread_time() - started)
                self._settle()
        except RefusedError:
            raise
        except Exception as error:  # noqa: BLE001
            # Without the error's own text, which may quote a name or a token.
            where = "".join(traceback.format_tb(error.__traceback__))
            _log.error("A room failed with %s:\n%s", type(error).__name__, where)
            self.end("room-failed")
            raise RefusedError("room-failed") from None

    def close_after_round(self) -> None:
        self.room.close_after_round()
        self._settle()

    def end(self, reason: str) -> None:
        if not self._ending:
            self._ending = reason
            self._set_timer(None)
            self.budget.release()
            self._on_end()
            for member in self.room.members:
                if member.link:
                    member.link.close(reason)

    def _settle(self) -> None:
        if not self.room.members:
            self.end("no-such-room")
        elif self.room.closing and not self.room.is_playing:
            self.end("shutting-down")
        else:
            deadline = self.room.next_deadline
            self._set_timer(None if deadline is None else max(deadline / 1000, self._rests_until))

    def _set_timer(self, due: float | None) -> None:
        if due != self._timer_due:
            if self._timer:
                self._timer.cancel()
            self._timer = None if due is None else self._loop.call_at(due, self._wake)
            self._timer_due = due

    def _wake(self) -> None:
        self._timer = self._timer_due = None
        try:
            self.run(self.room.advance)
        except RefusedError:
            return
        # Fixed here, so that no stream of requests can put the next step off for ever.
        now = self._loop.time()
        if not self._ending and (delay := self.budget.delay(now)):
            self._rests_until = now + delay
            self._settle()
