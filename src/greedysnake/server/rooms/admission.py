"""Counts connections: in all, from each address, and how fast each address makes them."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from .limits import Limits
from .member import RefusedError
from .token_bucket import TokenBucket

MOST_ADDRESSES_REMEMBERED = 10_000


class ConnectionLimiter:
    def __init__(self, limits: Limits) -> None:
        self.connections = 0
        self._limits = limits
        self._open: dict[str, int] = {}
        self._arrivals: OrderedDict[str, TokenBucket] = OrderedDict()  # the latest to come is last

    @contextmanager
    def admit(self, address: str, now: float) -> Iterator[None]:
        from_there = self._open.get(address, 0)
        if from_there >= self._limits.connections_per_address or not self._arrive(address, now):
            raise RefusedError("too-many-connections")
        if self.connections >= self._limits.connections:
            raise RefusedError("server-full")
        self._open[address] = from_there + 1
        self.connections += 1
        try:
            yield
        finally:
            self.connections -= 1
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]

    def _arrive(self, address: str, now: float) -> bool:
        arrivals, limits = self._arrivals, self._limits
        while arrivals and (
            len(arrivals) > MOST_ADDRESSES_REMEMBERED or next(iter(arrivals.values())).is_full(now)
        ):
            arrivals.popitem(last=False)
        if address not in arrivals:
            arrivals[address] = TokenBucket(limits.arrivals_a_second, limits.arrival_burst, now)
        arrivals.move_to_end(address)
        return arrivals[address].take(now)
