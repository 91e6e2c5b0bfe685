"""A token bucket. It has no clock: every call is given the time, in seconds."""


class TokenBucket:
    def __init__(self, rate: float, burst: float, now: float) -> None:
        self.rate = rate
        self._burst = self._left = burst
        self._counted_at = now

    def left(self, now: float) -> float:
        left = self._left + (now - self._counted_at) * self.rate
        self._left = left if left < self._burst else self._burst  # noqa: FURB136  (`min` is slower)
        self._counted_at = now
        return self._left

    def is_full(self, now: float) -> bool:
        return self.left(now) >= self._burst

    def take(self, now: float) -> bool:
        """Take one, if there is one."""
        granted = self.left(now) >= 1
        self._left -= granted
        return granted

    def spend(self, amount: float) -> None:
        """Take what has already been used, even into debt."""
        self._left -= amount
