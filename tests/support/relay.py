"""A TCP proxy on loopback that stands in for a bad network."""

import queue
import random
import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    """Each way, bytes are held for half the round trip, give or take half the jitter."""

    def __init__(self, address, round_trip_ms=0, jitter_ms=0):
        self.lead_to(address)
        self._delays = ((round_trip_ms - jitter_ms) / 2000, (round_trip_ms + jitter_ms) / 2000)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self.refuses = False
        self._ends = []
        self._muted = []

    def __enter__(self):
        _start(self._accept)
        return self

    def __exit__(self, *_error):
        _shut(self._listener)
        self.cut()
        for end in [self._listener, *self._ends]:
            end.close()

    def lead_to(self, address):
        self._server = ("127.0.0.1", urlsplit(address).port)

    def cut(self):
        """Close every connection."""
        for end in list(self._ends):
            _shut(end)

    def mute(self):
        """The present connections stay open, and carry nothing more."""
        self._muted = list(self._ends)

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, near):
        try:
            if self.refuses:
                raise ConnectionRefusedError
            far = socket.create_connection(self._server)
        except OSError:
            near.close()
            return
        self._ends += [near, far]
        for source, sink in ((near, far), (far, near)):
            source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            held = queue.SimpleQueue()
            _start(self._read, source, held)
            _start(self._write, sink, held)

    def _read(self, source, held):
        with suppress(OSError):
            while data := source.recv(65536):
                held.put((time.monotonic() + random.uniform(*self._delays), data))
        held.put(None)

    def _write(self, sink, held):
        with suppress(OSError):
            for due, data in iter(held.get, None):
                time.sleep(max(0, due - time.monotonic()))
                if sink not in self._muted:
                    sink.sendall(data)
        if sink not in self._muted:
            _shut(sink)


def _start(job, *arguments):
    threading.Thread(target=job, args=arguments, daemon=True).start()


def _shut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
