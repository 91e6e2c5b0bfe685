"""How much the leaderboards do for one sender. A class of 40 is one address."""

import math
from collections import OrderedDict
from time import monotonic

from ..rooms.token_bucket import TokenBucket
from .refusal import RejectedError

MOST_REMEMBERED = 10_000


class Rate:
    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second, self._burst = a_second, burst
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()  # the latest to come is last

    def take(self, sender: str, amount: float = 1) -> None:
        """Raises RejectedError if the sender has none left."""
        left = self._bucket(sender).left(monotonic())
        if left < 1:
            raise RejectedError("too-many", math.ceil((1 - left) / self._a_second))
        self.spend(sender, amount)

    def spend(self, sender: str, amount: float) -> None:
        self._bucket(sender).spend(amount)

    def _bucket(self, sender: str) -> TokenBucket:
        buckets = self._buckets
        if sender not in buckets:
            buckets[sender] = TokenBucket(self._a_second, self._burst, monotonic())
        buckets.move_to_end(sender)
        if len(buckets) > MOST_REMEMBERED:
            buckets.popitem(last=False)
        return buckets[sender]


class Rates:
    def __init__(self) -> None:
        # By address.
        self.requests = Rate(40, 600)
        self.names = Rate(0.1, 200)
        self.checking_seconds = Rate(0.25, 60)
        # By player, so that one cannot use up the share of a whole class.
        self.own_writes = Rate(1, 60)
        self.own_checking_seconds = Rate(0.02, 15)
