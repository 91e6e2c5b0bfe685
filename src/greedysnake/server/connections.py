"""Counts and times connections. uvicorn accepts any number, and lets them say nothing for ever."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from ipaddress import ip_address, ip_network
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from .addresses import address_group
from .rooms.limits import Limits

MOST_BYTES_A_READ = 2**12  # which bounds the work that one read can bring


class Connections:
    """All that one server has open. Each has one timer, which at first cuts it off."""

    def __init__(self, limits: Limits, proxies: Sequence[str]) -> None:
        self.limits = limits
        self.addresses: dict[asyncio.Transport, str] = {}
        self.buffer = memoryview(bytearray(MOST_BYTES_A_READ))  # they take turns to read
        self.last_sent = "", b""  # a text and its frame, since a room tells everyone the same
        self.unsent: dict[asyncio.Transport, bytes] = {}
        self._proxies = [ip_network(proxy) for proxy in proxies]
        self._counts: Counter[str] = Counter()
        self._timers: dict[asyncio.Transport, asyncio.TimerHandle] = {}

    def add(self, transport: asyncio.Transport) -> None:
        host = (transport.get_extra_info("peername") or ["::"])[0]
        address = self.addresses[transport] = address_group(host)
        self._counts[address] += 1
        self.set_timer(transport, self.limits.request_seconds, transport.abort)
        if len(self.addresses) > self.limits.sockets or (
            self._counts[address] > self.limits.sockets_per_address
            and not any(ip_address(host) in proxy for proxy in self._proxies)
        ):
            transport.abort()

    def set_timer(
        self, transport: asyncio.Transport, seconds: float, action: Callable[[], None]
    ) -> None:
        if transport in self._timers:
            self._timers[transport].cancel()
        self._timers[transport] = asyncio.get_running_loop().call_later(seconds, action)

    def flush(self) -> None:
        """Playing every step that is due and then writing is quicker than doing so by turns."""
        unsent, self.unsent = self.unsent, {}
        for transport, data in unsent.items():
            if not transport.is_closing():
                transport.write(data)

    def remove(self, transport: asyncio.Transport) -> None:
        self._timers.pop(transport).cancel()
        address = self.addresses.pop(transport)
        self._counts[address] -= 1
        if not self._counts[address]:
            del self._counts[address]


class HttpConnection(asyncio.BufferedProtocol):
    """For uvicorn's `http` setting. It passes asyncio's calls on to uvicorn's own protocol."""

    def __init__(self, connections: Connections, **uvicorns: Any) -> None:
        self._connections = connections
        self._http: asyncio.Protocol = H11Protocol(**uvicorns)

    def connection_made(self, transport: Any) -> None:
        self._transport = transport
        self._http.connection_made(transport)
        self._connections.add(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._connections.remove(self._transport)
        self._http.connection_lost(error)

    def get_buffer(self, _size: int) -> memoryview:
        return self._connections.buffer

    def buffer_updated(self, size: int) -> None:
        self._http.data_received(bytes(self._connections.buffer[:size]))

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
