"""Serves the site on loopback for as long as a test or benchmark needs it."""

import socket
import threading
from contextlib import contextmanager

import uvicorn

from greedysnake.server.serving import EVENT_LOOP


@contextmanager
def serving(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, loop=EVENT_LOOP, log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            server.should_exit = True
            thread.join()
