"""What one server allows. docs/deploying.md explains each limit."""

from dataclasses import dataclass

from ...play.online.protocol import MOST_MESSAGES_A_SECOND


@dataclass(frozen=True)
class Limits:
    rooms: int = 300
    connections: int = 2000
    # A classroom of 40 is one address. Each may have a room, and a dead connection not yet noticed.
    rooms_per_address: int = 50
    connections_per_address: int = 100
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
