import asyncio
import socket
import struct
import sys
from urllib.parse import urlsplit

import httpx2
import pytest
import uvicorn

from greedysnake.server.host_server import HostServer
from greedysnake.server.hosting import create_host_app
from greedysnake.server.serving import allow_sockets, listen, serve
from server.command import hosting, playing
from server.guests import PATIENCE, Guests


def test_rooms_work_with_uvloop_installed():
    assert uvicorn.Config(None).get_loop_factory().__module__.startswith("uvloop")
    with hosting() as (_, address), Guests(address) as guests:
        assert all(player.is_answered() for player in guests.play())


def test_neither_server_takes_the_proactor_loop_on_windows(monkeypatch):
    loops = []
    app = create_host_app(site={})

    def note_the_loop(server, *_sockets, **_options):
        loops.append(server.config.get_loop_factory())

    monkeypatch.setattr(uvicorn.Server, "run", note_the_loop)
    with listen("127.0.0.1", 0) as listener, monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        serve(app, listener)
        HostServer(app).run([listener])
    assert loops == [asyncio.SelectorEventLoop] * 2


def test_windows_is_given_no_more_sockets_than_its_select_takes(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        allowed = allow_sockets(8000)
    assert allowed == 500


@pytest.mark.parametrize("start", [hosting, lambda: playing("--port", "0", "--no-open")])
def test_a_server_outlives_clients_that_reset_at_once(start):
    with start() as (_, address):
        for _ in range(20):
            with socket.create_connection(("127.0.0.1", urlsplit(address).port)) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        assert httpx2.get(address, timeout=PATIENCE, trust_env=False).is_success
