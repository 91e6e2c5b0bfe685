"""Runs the rooms' application on uvicorn, and lets rounds end before it stops."""

import asyncio
import signal
import socket
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

import uvicorn
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from .collector import GarbageCollector
from .connections import Connections, HttpConnection
from .hosting import HostApp
from .serving import EVENT_LOOP
from .web_socket import Link

TICKS_A_SECOND = 10
REUSE_SECONDS = 5  # of an HTTP connection, so that its last request has time before the cut-off
KERNEL_BUFFER_BYTES = 2**17  # left alone, it grows to megabytes for a client that does not read


class HostServer:
    def __init__(
        self,
        app: HostApp,
        proxies: Sequence[str] = (),
        on_closing: Callable[[int], None] = lambda _rounds: None,
        collector: GarbageCollector | None = None,
    ) -> None:
        self.should_exit = False  # at once
        self.connections = connections = Connections(app.limits, proxies)
        self._app, self._on_closing, self._collector = app, on_closing, collector
        self._signals = 0
        proxied: Any = ProxyHeadersMiddleware(app, list(proxies))  # type: ignore[arg-type]

        # uvicorn takes a class for each protocol, and chooses its arguments.
        class OwnHttpConnection(HttpConnection):
            def __init__(self, **uvicorns: Any) -> None:
                super().__init__(connections, **uvicorns)

        class OwnLink(Link):
            def __init__(self, **_uvicorns: Any) -> None:
                super().__init__(proxied, connections)

        self._config = uvicorn.Config(
            proxied,
            loop=EVENT_LOOP,
            log_level="error",  # anything more would name paths, which hold the rooms' codes
            lifespan="on",
            http=OwnHttpConnection,  # type: ignore[arg-type]
            ws=OwnLink,  # type: ignore[arg-type]
            proxy_headers=False,
            server_header=False,
            limit_connection_max_age=REUSE_SECONDS,
            timeout_graceful_shutdown=2,
        )

    def run(self, listeners: list[socket.socket]) -> None:
        for listener in listeners:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER_BYTES)
        with asyncio.Runner(loop_factory=self._config.get_loop_factory()) as runner:
            runner.run(self._serve(listeners))

    def catch_signals(self) -> None:
        with suppress(ValueError):  # only the main thread has signals
            signal.signal(signal.SIGINT, self.handle_exit)
            signal.signal(signal.SIGTERM, self.handle_exit)

    def handle_exit(self, _signal: int, _frame: object) -> None:
        """A signal may interrupt a room's step, so this only counts it."""
        self._signals += 1

    async def _serve(self, listeners: list[socket.socket]) -> None:
        server = uvicorn.Server(self._config)
        serving = asyncio.create_task(server.serve(listeners))
        await asyncio.sleep(0)
        self.catch_signals()  # back from uvicorn, which would stop at the first
        directory, stops_at = self._app.directory, float("inf")
        for tick in count():
            if self.should_exit or serving.done() or (directory.closing and not directory.rooms):
                break
            if self._collector and tick % TICKS_A_SECOND == 0:
                self._collector.collect_if_grown()
            if self._signals and not directory.closing:
                stops_at = time.monotonic() + self._app.limits.closing_seconds
                directory.close_after_rounds()
                self._on_closing(sum(not running.ending for running in directory.rooms.values()))
            if self._signals > 1 or time.monotonic() >= stops_at:
                directory.close_now()
            await asyncio.sleep(1 / TICKS_A_SECOND)
        server.should_exit = True
        await serving
        for transport in list(self.connections.addresses):
            if isinstance(link := transport.get_protocol(), Link):
                link.close("shutting-down")
            transport.abort()
