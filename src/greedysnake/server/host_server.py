"""Runs the rooms' application on uvicorn, and lets rounds end before it stops."""

import asyncio
import time
from collections.abc import Callable, Sequence
from types import FrameType

import uvicorn

from .collector import GarbageCollector
from .guarded_http import GuardedHttp, SocketCount
from .guarded_socket import GuardedSocket
from .hosting import HostApp
from .serving import EVENT_LOOP

TICKS_A_SECOND = 10


class HostServer(uvicorn.Server):
    def __init__(
        self,
        app: HostApp,
        proxies: Sequence[str] = (),
        on_closing: Callable[[int], None] = lambda _rounds: None,
        collector: GarbageCollector | None = None,
    ) -> None:
        class Http(GuardedHttp):
            limits = app.limits
            count = SocketCount(app.limits, proxies)

        class Socket(GuardedSocket):
            limits = app.limits

        config = uvicorn.Config(
            app,
            loop=EVENT_LOOP,
            log_level="error",  # anything more would name paths, which hold the rooms' codes
            lifespan="off",
            http=Http,
            ws=Socket,
            ws_ping_interval=app.limits.ping_seconds,
            ws_ping_timeout=app.limits.ping_seconds,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._app = app
        self._on_closing = on_closing
        self._collector = collector
        self._signals = 0
        self._stops_at = float("inf")

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:  # noqa: ARG002
        """A signal may interrupt a room's step, so this only counts it."""
        self._signals += 1

    async def on_tick(self, counter: int) -> bool:
        if self._collector and counter % TICKS_A_SECOND == 0:
            self._collector.collect_if_grown()
        directory = self._app.directory
        if directory.closing and not directory.rooms:
            await asyncio.sleep(0.1)  # for the last round's result to leave
            return True
        if self._signals and not directory.closing:
            self._stops_at = time.monotonic() + self._app.limits.closing_seconds
            directory.close_after_rounds()
            self._on_closing(len(directory.rooms))
        if self._signals > 1 or time.monotonic() >= self._stops_at:
            directory.close_now()
        return await super().on_tick(counter)
