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

from boards.site_of_boards import played, secret_of
from greedysnake.play.boards.board import MOST_CHARACTERS, board_named
from greedysnake.server.boards.tables import players
from greedysnake.server.hosting import create_host_app
from greedysnake.server.rooms.stored import every_room
from greedysnake.server.rooms.tables import servers
from server.command import hosting
from server.guests import PATIENCE, Guests, eventually, new_code, running
from support.nginx import nginx
from support.outages import Access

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


@contextmanager
def behind_nginx(folder, servers):
    with ExitStack() as stack:
        address = stack.enter_context(proxy(folder, servers))
        tls, locked_tls = (
            ssl.create_default_context(cafile=folder / "certificate.pem") for _ in range(2)
        )
        locked_tls.sslsocket_class = LockedTls
        guests = stack.enter_context(Guests(address, ssl=locked_tls))
        guests.web = stack.enter_context(
            httpx2.Client(base_url=address, verify=tls, trust_env=False, timeout=PATIENCE)
        )
        yield guests


def health(address):
    return httpx2.get(f"{address}health", verify=False, trust_env=False, timeout=PATIENCE).text


def test_no_room_is_stranded_or_run_twice_as_servers_come_and_go(database, database_url, tmp_path):
    def arrive_everywhere(number):
        """A second copy of a room would give out a number twice."""
        guests = [site.join(code) for code in codes]
        assert [guest.welcome["you"] for guest in guests] == [number] * len(codes)
        return guests

    def is_saved(arrivals):
        found = database.read_now(every_room)
        return [saved["people"]["arrivals"] for _, _, saved in found] == [arrivals] * len(codes)

    access, codes = Access(database_url), [new_code() for _ in range(8)]
    with ExitStack() as stack:
        first, address = stack.enter_context(hosting("--database", access.url))
        # Bound but not listening, so that it refuses connections and nothing else can take it.
        reserved = stack.enter_context(socket.socket())
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = str(reserved.getsockname()[1])
        site = stack.enter_context(behind_nginx(tmp_path, [address, f"http://127.0.0.1:{port}/"]))
        owners = arrive_everywhere(1)

        # nginx now prefers the second server for about half of the first's rooms.
        _, other = stack.enter_context(hosting("--database", database_url, "--port", port))
        arrive_everywhere(2)

        with access.lost():
            assert eventually(lambda: health(address).startswith("not saving"))
            database.write_now(lambda connection: connection.execute(servers.delete()))  # leases
            arrive_everywhere(3)
            assert {site.web.post(f"/rooms/{c}/join-code").status_code for c in codes} == {200}
        assert eventually(lambda: is_saved(3))
        assert all(owner.is_answered() for owner in owners)

        first.kill()
        first.wait()
        arrive_everywhere(4)
        for code, owner in zip(codes, owners, strict=True):
            assert site.join(code, token=owner.welcome["token"]).welcome["you"] == 1
        assert [site.web.get("/").status_code for _ in range(2)] == [200, 200]
        assert health(other) == "ok\n"
    logs = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert "GET / " in logs
    assert not [code for code in codes if code in logs]


def test_origins_links_and_results_survive_the_proxy(tmp_path):
    code, app = new_code(), create_host_app(site={})
    with running(app, ["127.0.0.1"]) as (_, server), behind_nginx(tmp_path, [server] * 2) as site:
        link = site.web.get(f"/rooms/{code}/invite").json()["link"]
        assert link == f"{site.address}#online={code}"
        assert site.web.get("/health").text == "ok\n"
        for origin in ("https://elsewhere.example", site.address.replace("https", "http")[:-1]):
            with pytest.raises(InvalidStatus, match="403"):
                site.connect(code, origin=origin)
        assert site.join(code, origin=site.address[:-1]).is_answered()

        def hand_in(text):
            return site.web.post(f"/boards/{board.key}", json={"replay": text}).json()

        board, site.web.headers["Authorization"] = (
            board_named("campaign:1"),
            f"Bearer {secret_of('a')}",
        )
        assert site.web.put("/boards/player", json={"name": "Ann"}).json() == {"name": "Ann"}
        app.database.write_now(lambda it: it.execute(players.update().values(played_until=0)))
        assert hand_in(str(played(board)))["ranks"]["all"] == [1, 1]
        assert site.web.get(f"/boards/{board.key}?period=week").json()["own"]["name"] == "Ann"
        assert hand_in(" " * 2 * MOST_CHARACTERS)["error"] == "too-big"
        assert site.web.delete("/boards/player").json() == {}
    assert "/boards/" not in (tmp_path / "access.log").read_text()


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
