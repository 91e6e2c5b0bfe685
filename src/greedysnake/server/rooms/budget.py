"""Shares processor time, in seconds, so that a heavy room slows only itself."""

from .token_bucket import TokenBucket

SHARE_OF_ONE = 0.25
SHARE_OF_ALL_HEAVY = 0.5
BURST = 0.05
# Sending happens outside the room's own calls, so it has a price. That of a byte is set high,
# to bound a room's traffic too.
COST_OF_MESSAGE = 30e-6
COST_OF_BYTE = 0.05e-6


class Budget(TokenBucket):
    def __init__(self, heavy: set["Budget"], now: float) -> None:
        """`heavy` is common to all rooms: those that ran out of time and have not yet recovered."""
        super().__init__(SHARE_OF_ONE, BURST, now)
        self._heavy = heavy

    def spend_on_sending(self, size: int) -> None:
        self._left -= COST_OF_MESSAGE + size * COST_OF_BYTE

    def delay(self, now: float) -> float:
        """How long the room must rest to pay for what it has used."""
        left = self.left(now)
        if left >= 0 and not self._heavy:
            self.rate = SHARE_OF_ONE
            return 0
        if left < 0:
            self._heavy.add(self)
        elif left >= BURST:
            self.release()
        self.rate = min(SHARE_OF_ONE, SHARE_OF_ALL_HEAVY / (len(self._heavy) or 1))
        return max(0, -left / self.rate)

    def release(self) -> None:
        self._heavy.discard(self)
