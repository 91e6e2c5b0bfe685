"""Fixed steps on the frame clock."""

from __future__ import annotations

STALL_MS = 250
SLOWEST_FRAME_MS = 35


class FrameTimer:
    """Turns frame timestamps into time played. A stall is not play: the game slips instead."""

    def __init__(self) -> None:
        self._last: float | None = None

    def elapsed(self, now: float) -> float:
        gap = 0 if self._last is None else now - self._last
        self._last = now
        return gap if 0 <= gap <= STALL_MS else 0


class StepClock:
    """Says when a step is due. Lateness is carried over, so the frame rate sets no speed."""

    def __init__(self) -> None:
        # The share of the current step that has passed, and not milliseconds: when the pace
        # changes in mid-step, the snake speeds up from where it is instead of jumping.
        self._progress = 1.0
        self._rest = 0  # whole steps to hold the picture for, once it has arrived

    @property
    def fraction(self) -> float:
        return max(0.0, min(self._progress + self._rest, 1.0))

    @property
    def due(self) -> bool:
        return self._progress >= 1

    def run(self, elapsed: float, interval: float) -> None:
        self._progress += elapsed / interval

    def begin_step(self, interval: float) -> None:
        """Carry over at most half a step, or one slow frame, so that steps never bunch up."""
        self._progress = min(self._progress - 1, max(0.5, SLOWEST_FRAME_MS / interval))
        self._rest = 0

    def rest(self) -> None:
        """Stand still for a step's time at the end of this step."""
        self._rest = 1
        self._progress -= 1

    def lateness(self, interval: float) -> float:
        return (self._progress - 1) * interval

    def catch_up_step(self) -> None:
        """Carry all lateness over. A recording, unlike a player, may take many steps a frame."""
        self._rest = 0
        self._progress -= 1

    def make_due(self) -> None:
        """Drop any lateness: the next step is exactly on time."""
        self._progress = 1.0
