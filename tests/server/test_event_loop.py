import asyncio
import runpy
import socket
import struct
import sys
from urllib.parse import urlsplit

import httpx2
import pytest
import uvicorn

from greedysnake.server import serving
from greedysnake.server.serving import allow_sockets
from server.command import hosting, playing
from server.guests import PATIENCE


def test_windows_gets_neither_uvloop_nor_the_proactor_loop(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        loop = runpy.run_path(serving.__file__)["EVENT_LOOP"]
    assert uvicorn.Config(None, loop=loop).get_loop_factory() is asyncio.SelectorEventLoop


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
