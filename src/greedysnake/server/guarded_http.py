"""uvicorn's HTTP, which by itself accepts any number of connections and lets them say nothing."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from ipaddress import ip_address, ip_network
from typing import ClassVar

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from .addresses import address_group
from .guarded_socket import GuardedSocket
from .rooms.limits import Limits


class SocketCount:
    def __init__(self, limits: Limits, proxies: Sequence[str]) -> None:
        self._limits = limits
        self._proxies = [ip_network(proxy) for proxy in proxies]
        self._by_address: Counter[str] = Counter()
        self._total = 0

    def add(self, host: str) -> bool:
        """Counts a socket, and says whether it is within the limits."""
        address = address_group(host)
        self._by_address[address] += 1
        self._total += 1
        return self._total <= self._limits.sockets and (
            self._by_address[address] <= self._limits.sockets_per_address
            or any(ip_address(host) in proxy for proxy in self._proxies)
        )

    def remove(self, host: str) -> None:
        address = address_group(host)
        self._by_address[address] -= 1
        self._total -= 1
        if not self._by_address[address]:
            del self._by_address[address]


class GuardedHttp(H11Protocol):
    limits: ClassVar[Limits]
    count: ClassVar[SocketCount]

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._host = self.client[0] if self.client else "::"
        self._cut_off = self.loop.call_later(self.limits.request_seconds, transport.abort)
        if not self.count.add(self._host):
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._cut_off.cancel()
        self.count.remove(self._host)

    def on_response_complete(self) -> None:
        self._cut_off.cancel()
        self._cut_off = self.loop.call_later(self.limits.request_seconds, self.transport.abort)
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._cut_off.cancel()
        super().handle_websocket_upgrade(event)
        successor, count, host = self.transport.get_protocol(), self.count, self._host
        assert isinstance(successor, GuardedSocket)
        successor.on_lost = lambda: count.remove(host)
