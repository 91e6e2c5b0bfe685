"""Gives a room its clock and its share of the processor, and keeps its failures to itself."""

import asyncio
import logging
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from .budget import Budget
from .member import Member, RefusedError
from .messages import PingMessage, TurnMessage
from .room import Room

Result = TypeVar("Result")

_log = logging.getLogger(__name__)


def log_failure(what: str, error: Exception) -> None:
    """Without the error's own text, which may quote a name or a token."""
    where = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s failed with %s:\n%s", what, type(error).__name__, where)


class RunningRoom:
    def __init__(self, room: Room, budget: Budget, on_change: Callable[[], None]) -> None:
        """`on_change` is called when there is something to save, and when the room ends."""
        self.room = room
        self.budget = budget
        self.ending = ""  # why it ended, once it has
        self._on_change = on_change
        self._revision: int | None = None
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
        if self.ending:
            raise RefusedError(self.ending)
        now = self._loop.time()
        self.budget.delay(now)
        started = time.thread_time()
        try:
            try:
                return action(now * 1000)
            finally:
                self.budget.spend(time.thread_time() - started)
                self._settle()
        except RefusedError:
            raise
        except Exception as error:  # noqa: BLE001
            self.fail(error)
            raise RefusedError("room-failed") from None

    def answer(self, member: Member, message: PingMessage | TurnMessage) -> None:
        """These move no deadline, and cost less than timing them would."""
        try:
            self.room.receive(member, message, self._loop.time() * 1000)
        except RefusedError:
            raise
        except Exception as error:  # noqa: BLE001
            self.fail(error)

    def close_after_round(self) -> None:
        with suppress(RefusedError):
            self.run(lambda _now: self.room.close_after_round())

    def fail(self, error: Exception) -> None:
        log_failure("A room", error)
        self.end("room-failed")

    def end(self, reason: str) -> None:
        if not self.ending:
            self.ending = reason
            self._set_timer(None)
            self.budget.release()
            self._on_change()
            self.room.close_links(reason)

    def _settle(self) -> None:
        if self.room.revision != self._revision:
            self._revision = self.room.revision
            self._on_change()
        if self.room.closing and not self.room.is_playing:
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

    def _advance(self, now: float) -> None:
        """uvloop rounds a timer to the millisecond, so it may be a little early."""
        self.room.advance(max(now, self.room.next_deadline or now))

    def _wake(self) -> None:
        self._timer = self._timer_due = None
        try:
            self.run(self._advance)
        except RefusedError:
            return
        # Fixed here, so that no stream of requests can put the next step off for ever.
        now = self._loop.time()
        if not self.ending and (delay := self.budget.delay(now)):
            self._rests_until = now + delay
            self._settle()
