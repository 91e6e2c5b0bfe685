"""Serves the site on loopback for as long as a test or benchmark needs it."""

import socket
import threading
from contextlib import contextmanager

import uvicorn

from greedysnake.server.host_server import HostServer
from greedysnake.server.hosting import HostApp
from greedysnake.server.serving import EVENT_LOOP


@contextmanager
def serving(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        if isinstance(app, HostApp):
            server = HostServer(app)
        else:
            server = uvicorn.Server(uvicorn.Config(app, loop=EVENT_LOOP, log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],))
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()
