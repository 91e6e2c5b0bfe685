"""What one server allows, which docs/hosting.md explains, and the count of its connections."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ...play.online.protocol import MOST_MESSAGES_A_SECOND
from .member import RefusedError
from .token_bucket import TokenBucket

MOST_ADDRESSES_REMEMBERED = 10_000


@dataclass(frozen=True)
class Limits:
    rooms: int = 600
    connections: int = 4000
    # A classroom of 40 is one address. Each may have a room, and a dead connection not yet noticed.
    rooms_per_address: int = 50
    connections_per_address: int = 100
    stored_rooms: int = 100_000  # in the database, so for all servers together
    stored_rooms_per_address: int = 2000
    sockets: int = 8000  # of any kind. A browser opens up to six to load the page.
    sockets_per_address: int = 400
    arrivals_a_second: float = 10  # from one address, once it has used its burst
    arrival_burst: int = 200
    messages_a_second: float = MOST_MESSAGES_A_SECOND
    message_burst: int = 3 * MOST_MESSAGES_A_SECOND  # what a stall of 2 s holds back, and more
    queued_bytes: int = 2**20
    hello_seconds: float = 10
    ping_seconds: float = 15  # between pings, and again for the answer
    request_seconds: float = 60  # for an HTTP request to arrive and its answer to leave
    closing_seconds: float = 120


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
