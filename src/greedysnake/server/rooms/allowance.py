"""How often a room may describe itself to everyone."""

LOBBY_BYTES_A_SECOND = 10_000
PLAYING_BYTES_A_SECOND = 300
_BURST_MS = 4000


class Allowance:
    """A full room's description is kilobytes long, and any member can change it at will."""

    def __init__(self) -> None:
        self._paid_until = 0.0

    @property
    def free_at(self) -> float:
        return self._paid_until - _BURST_MS

    def spend(self, size: int, now: float, *, playing: bool) -> None:
        rate = PLAYING_BYTES_A_SECOND if playing else LOBBY_BYTES_A_SECOND
        self._paid_until = max(self._paid_until, now) + 1000 * size / rate
