"""deploy/nginx.conf, unchanged, in real nginx with TLS and two servers, all on loopback."""

import select
import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import pytest
from websockets.exceptions import InvalidStatus

from server.command import hosting
from server.guests import PATIENCE, Guests, eventually, new_code
from support.nginx import nginx

DEPLOY = Path(__file__).parents[2] / "deploy"
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
    "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


class LockedTls(ssl.SSLSocket):
    """The client reads in one thread and writes in another, which can hang a TLS session."""

    lock = threading.Lock()

    def recv(self, size):
        while True:
            with self.lock, suppress(ssl.SSLWantReadError):
                self.setblocking(False)
                return super().recv(size)
            select.select([self], [], [], 0.1)

    def sendall(self, data):
        with self.lock:
            self.settimeout(PATIENCE)
            super().sendall(data)


@contextmanager
def proxy(folder, servers):
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    tls = "ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem;"
    with nginx(folder, partial(configure, folder, servers, tls)) as port:
        yield f"https://127.0.0.1:{port}/"


def configure(folder, servers, listening, port):
    """Edits the two files that users edit."""
    shutil.copytree(DEPLOY / "greedysnake", folder / "greedysnake")
    listed = (DEPLOY / "greedysnake/servers.conf").read_text()
    for usual, server in zip((7626, 7627), servers, strict=True):
        listed = listed.replace(f"127.0.0.1:{usual} ", f"{urlsplit(server).netloc} ")
    (folder / "greedysnake/servers.conf").write_text(listed)
    (folder / "greedysnake/listen.conf").write_text(f"listen 127.0.0.1:{port} {listening}")
    return f'include "{DEPLOY / "nginx.conf"}";'


@pytest.fixture
def deployed(tmp_path):
    with ExitStack() as stack:
        servers = [stack.enter_context(hosting("--trust-proxy", "127.0.0.1")) for _ in range(2)]
        address = stack.enter_context(proxy(tmp_path, [address for _, address in servers]))
        tls, locked_tls = (
            ssl.create_default_context(cafile=tmp_path / "certificate.pem") for _ in range(2)
        )
        locked_tls.sslsocket_class = LockedTls
        guests = stack.enter_context(Guests(address, ssl=locked_tls))
        guests.web = stack.enter_context(
            httpx2.Client(base_url=address, verify=tls, trust_env=False, timeout=PATIENCE)
        )
        guests.servers = servers
        yield guests


def has_room(server_address, code):
    with Guests(server_address) as guests:
        return "welcome" in guests.connect(code).hello().socket.recv(PATIENCE)


def test_players_always_meet_and_outlive_the_other_server(deployed, tmp_path):
    (doomed, doomed_address), (_, other_address) = deployed.servers
    lost, kept = {}, {}
    while len(lost) < 4 or len(kept) < 4:
        code = new_code()
        players = deployed.play(code)  # whose round begins only if both are in one room
        assert [player.welcome["you"] for player in players] == [1, 2]
        assert has_room(doomed_address, code) != has_room(other_address, code)
        (lost if has_room(doomed_address, code) else kept)[code] = players

    doomed.kill()
    doomed.wait()
    for code, (first, second) in kept.items():
        assert first.is_answered()  # so the next step is one played since the kill
        assert first.hear("step")
        assert deployed.join(code, token=second.welcome["token"]).welcome == second.welcome
    for code, (first, _) in lost.items():
        assert eventually(lambda first=first: first.socket.close_code)
        assert deployed.connect(code).hello().farewell() == "no-such-room"
    assert [player.welcome["you"] for player in deployed.play(next(iter(lost)))] == [1, 2]
    assert [deployed.web.get("/").status_code for _ in range(2)] == [200, 200]
    logs = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert "GET / " in logs
    assert not [code for code in (*lost, *kept) if code in logs]


def test_origins_and_links_survive_the_proxy(deployed):
    code = new_code()
    link = deployed.web.get(f"/rooms/{code}/invite").json()["link"]
    assert link == f"{deployed.address}#online={code}"
    assert deployed.web.get("/health").text == "ok\n"
    for origin in ("https://elsewhere.example", deployed.address.replace("https", "http")[:-1]):
        with pytest.raises(InvalidStatus, match="403"):
            deployed.connect(code, origin=origin)
    assert deployed.join(code, origin=deployed.address[:-1]).is_answered()


@pytest.mark.parametrize(
    ("subscriber", "neighbour"),
    [
        ("2001:db8:a0a:a:{:x}::a", "2001:db8:a0a:b:1::a"),  # 0a is a newline, and 00 ends C strings
        ("192.0.2.1", "192.0.2.2"),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2"),
    ],
)
def test_requests_are_limited_for_each_ipv4_address_and_ipv6_64(tmp_path, subscriber, neighbour):
    # Every request comes over loopback, and a header says whose nginx should take it to be.
    listening = """; set_real_ip_from 127.0.0.1; real_ip_header X-Real-IP; keepalive_requests 99999;
        location = /dot { empty_gif; }"""
    unused = ["http://127.0.0.1:7626/", "http://127.0.0.1:7627/"]
    with (
        nginx(tmp_path, partial(configure, tmp_path, unused, listening)) as port,
        socket.create_connection(("127.0.0.1", port), PATIENCE) as client,
        client.makefile() as answers,
    ):

        def statuses(senders):
            request = "HEAD /dot HTTP/1.1\r\nHost: a\r\nX-Real-IP: {}\r\n\r\n"
            client.sendall("".join(map(request.format, senders)).encode())
            firsts = (line for line in answers if line.startswith("HTTP/"))
            return {next(firsts).split()[1] for _ in senders}

        batches = (range(start, start + 200) for start in range(0, 40_000, 200))
        assert any("429" in statuses([*map(subscriber.format, batch)]) for batch in batches)
        assert statuses([neighbour] * 200) == {"200"}
