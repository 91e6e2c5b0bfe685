"""What time it will be in the room when a message sent now gets there."""

from __future__ import annotations

MARGIN_MS = 40
_SAMPLES_KEPT = 14
_STALL_MS = 150  # a message this much slower than the quickest says nothing about the usual
_SLOW_IN_A_ROW = 3  # but this many mean that the path has changed
_TOGETHER_MS = 10
_APART_MS = 50
_SLEW = 0.1  # a correction changes the snake's pace by this share at most
_JUMP_MS = 250


class RoomClock:
    """Runs a margin ahead of the slowest recent message, so that turns arrive in time."""

    def __init__(self) -> None:
        self._samples: list[float] = []
        self._offset: float | None = None
        self._last_read = 0.0
        self._latest = (0.0, 0.0)  # when a message was sent, and when it arrived
        self._is_backlog = False

    @property
    def is_set(self) -> bool:
        return bool(self._samples)

    def learn(self, sent: float, arrived: float) -> None:
        """A message sent at our time `sent` got there at the room's time `arrived`."""
        is_together = self.is_set and abs(arrived - self._latest[1]) < _TOGETHER_MS
        was_backlog, is_apart = self._is_backlog, sent - self._latest[0] > _APART_MS
        self._is_backlog = is_together and (is_apart or was_backlog)
        self._latest = (sent, arrived)
        if self._is_backlog:  # what a stall let go all at once says nothing about the path
            if not was_backlog:
                self._samples.pop()
            if self._samples and min(self._samples) <= arrived - sent:
                return
        self._samples = self._samples[1 - _SAMPLES_KEPT :] + [arrived - sent]
        if min(self._samples[-_SLOW_IN_A_ROW:]) > min(self._samples) + _STALL_MS:
            self._samples = self._samples[-_SLOW_IN_A_ROW:]

    def read(self, now: float) -> float:
        stalled = min(self._samples) + _STALL_MS
        wanted = max([sample for sample in self._samples if sample <= stalled]) + MARGIN_MS
        if self._offset is None or abs(wanted - self._offset) > _JUMP_MS:
            self._offset = wanted
        most = _SLEW * max(0, now - self._last_read)
        self._offset += max(-most, min(most, wanted - self._offset))
        self._last_read = now
        return now + self._offset
