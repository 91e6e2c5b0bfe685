"""Runs a web application on a socket."""

import socket
import sys

import uvicorn
from starlette.types import ASGIApp

# Windows has no uvloop, and its usual loop stops listening for good if a client resets while it is
# being accepted.
EVENT_LOOP = "asyncio:SelectorEventLoop" if sys.platform == "win32" else "uvloop"
MOST_SOCKETS_ON_WINDOWS = 500  # there, that loop fails with more than 512
SPARE_FILES = 2000  # for sockets that are accepted only to be refused


def listen(host: str, port: int) -> socket.socket:
    """Takes the port before the server starts, so that the caller can report it or a failure."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both_families = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=both_families)
    # asyncio does this only for its own sockets. Without it, small replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_sockets(count: int) -> int:
    """Returns how many to serve. The usual limit on open files, 1,024 or 256, is raised to suit."""
    if sys.platform == "win32":
        return min(count, MOST_SOCKETS_ON_WINDOWS)
    import resource  # noqa: PLC0415

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = count + SPARE_FILES
    wanted = files if hard == resource.RLIM_INFINITY else min(files, hard)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return count


def serve(app: ASGIApp, listener: socket.socket) -> None:
    """Serves until Ctrl-C, then closes the connections and raises KeyboardInterrupt."""
    config = uvicorn.Config(
        app, loop=EVENT_LOOP, log_level="error", lifespan="off", timeout_graceful_shutdown=2
    )
    uvicorn.Server(config).run(sockets=[listener])
