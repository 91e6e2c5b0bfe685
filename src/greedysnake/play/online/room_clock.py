"""What time it will be in the room when a message sent now gets there."""

from __future__ import annotations

MARGIN_MS = 25
_SAMPLES_KEPT = 14
_STALL_MS = 150  # a message this much slower than the quickest says nothing about the usual
_SLEW = 0.1  # a correction changes the snake's pace by this share at most
_JUMP_MS = 250


class RoomClock:
    """Runs a margin ahead of the slowest recent message, so that turns arrive in time."""

    def __init__(self) -> None:
        self._samples: list[float] = []
        self._offset: float | None = None
        self._last_read = 0.0

    @property
    def is_set(self) -> bool:
        return bool(self._samples)

    def learn(self, sent: float, arrived: float) -> None:
        """A message sent at our time `sent` got there at the room's time `arrived`."""
        self._samples = self._samples[1 - _SAMPLES_KEPT :] + [arrived - sent]

    def read(self, now: float) -> float:
        usual = [sample for sample in self._samples if sample <= min(self._samples) + _STALL_MS]
        wanted = max(usual) + MARGIN_MS
        if self._offset is None or abs(wanted - self._offset) > _JUMP_MS:
            self._offset = wanted
        most = _SLEW * max(0, now - self._last_read)
        self._offset += max(-most, min(most, wanted - self._offset))
        self._last_read = now
        return now + self._offset
