"""Whose code a worker is running, in shared memory: a stuck worker cannot be asked."""

import ctypes
import time
from multiprocessing.sharedctypes import RawValue

from .contest import Contest, Forfeit

IDLE, IMPORT, CONSTRUCTOR, MOVE = range(4)
STAGE_NAMES = {IMPORT: "its import", CONSTRUCTOR: "its constructor", MOVE: "move()"}

# A call that returns late is forfeited by the worker itself, which saves starting another.
GRACE_SECONDS = 0.1


class _Dial(ctypes.Structure):
    _fields_ = (
        ("deadline", ctypes.c_double),  # 0 between calls
        ("stage", ctypes.c_int),
        ("bot", ctypes.c_int),
        ("step", ctypes.c_int),
    )


class Stopwatch:
    def __init__(self, contest: Contest) -> None:
        self._limits = {
            IMPORT: contest.start_time,
            CONSTRUCTOR: contest.start_time,
            MOVE: contest.move_time,
        }
        self._dial = RawValue(_Dial)

    @property
    def has_run_a_bot(self) -> bool:
        return bool(self._dial.stage != IDLE)

    def start(self, bot: int, stage: int, step: int) -> None:
        dial = self._dial
        dial.bot, dial.stage, dial.step = bot, stage, step
        dial.deadline = time.monotonic() + self._limits[stage]

    def stop(self) -> bool:
        """Whether the call was in time."""
        deadline: float = self._dial.deadline
        self._dial.deadline = 0
        return time.monotonic() <= deadline

    def is_stuck(self) -> bool:
        now = time.monotonic()  # first, so that a delay here cannot make a bot look late
        deadline: float = self._dial.deadline
        return 0 < deadline < now - GRACE_SECONDS

    def blame(self, number: int, deed: str, detail: str = "") -> Forfeit:
        """A forfeit by the bot that was called last."""
        dial = self._dial
        return Forfeit(number, dial.bot, dial.step, f"{deed} in {STAGE_NAMES[dial.stage]}{detail}")

    def blame_for_lateness(self, number: int) -> Forfeit:
        return self.blame(number, f"took more than {self._limits[self._dial.stage]:g} s")
