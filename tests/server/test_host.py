import io
import signal
import socket

import pytest
import segno
from ifaddr import IP, Adapter
from starlette.requests import HTTPConnection
from starlette.testclient import TestClient

from greedysnake.server import addresses
from greedysnake.server.hosting import create_host_app
from server.command import hosting, run
from server.guests import Guests, new_code

CODE = new_code()


def client(address, **options):
    return TestClient(create_host_app(site={"index.html": b""}, **options), base_url=address)


@pytest.fixture
def adapters(monkeypatch):
    ips = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "10.0.0.7"}
    plug_in(monkeypatch, *((name, name, ip) for name, ip in ips.items()))


def plug_in(monkeypatch, *adapters):
    """Each is a description, a name and an address. Only on Windows do the first two differ."""
    found = [Adapter("id", kind, [IP(ip, 24, name)]) for kind, name, ip in adapters]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)


@pytest.mark.parametrize(
    "real",
    [
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi"),
        ("Realtek PCIe GbE Family Controller", "以太网"),
        ("VIA Rhine II Fast Ethernet Adapter", "Verbindung 2"),
        ("en0", "en0"),
    ],
)
@pytest.mark.parametrize(
    "virtual",
    [
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL (Hyper-V firewall))"),
        ("Hyper-V Virtual Ethernet Adapter #2", "vEthernet (Default Switch)"),
        ("Carte Ethernet virtuelle", "vEthernet (WSL)"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter VMnet8"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "Local Area Connection* 10"),
        ("TAP-Windows Adapter V9", "Local Area Connection"),
        ("WireGuard Tunnel", "office"),
        *((name, name) for name in ("virbr0", "vboxnet0", "vmnet8", "utun3", "lxdbr0", "wg0")),
    ],
)
def test_a_virtual_adapter_never_wins_over_a_real_one(monkeypatch, real, virtual):
    plug_in(monkeypatch, (*virtual, "192.168.0.1"), (*real, "192.168.1.20"))
    assert addresses.lan_address() == "192.168.1.20"


@pytest.mark.usefixtures("adapters")
@pytest.mark.parametrize(
    ("asked", "everywhere", "given"),
    [
        ("http://127.0.0.1:7626", False, "http://127.0.0.1:7626"),
        ("http://127.0.0.1:7626", True, "http://10.0.0.7:7626"),
        ("http://localhost:7626", True, "http://10.0.0.7:7626"),
        ("https://snake.example", True, "https://snake.example"),
    ],
)
def test_an_invitation_has_an_address_that_others_can_reach(asked, everywhere, given):
    browser, link = client(asked, listens_everywhere=everywhere), f"{given}/#online={CODE}"
    assert browser.get(f"/rooms/{CODE}/invite").json() == {"link": link}
    picture, expected = browser.get(f"/rooms/{CODE}/qr.svg"), io.BytesIO()
    segno.make_qr(link, mask=2).save(expected, kind="svg", scale=6, light="white")
    assert picture.headers["Content-Type"] == "image/svg+xml"
    assert picture.content == expected.getvalue()


@pytest.mark.parametrize("file", ["invite", "qr.svg"])
def test_an_invitation_needs_a_proper_code_and_host(file):
    browser = client("http://snake.example")
    assert browser.get(f"/rooms/short/{file}").status_code == 404
    assert browser.get(f"/rooms/{CODE}/{file}", headers={"Host": "a/b"}).status_code == 400


@pytest.mark.parametrize(
    ("host", "sources"),
    [("a.example:81", "'self' ws://a.example:81 wss://a.example:81"), ("a; img-src *", "'self'")],
)
def test_the_policy_names_only_the_pages_own_socket(host, sources):
    page = client("http://snake.example").get("/", headers={"Host": host})
    assert page.headers["Content-Security-Policy"].endswith(f"; connect-src {sources}")


@pytest.mark.parametrize(
    ("scheme", "host", "origin", "allowed"),
    [
        ("ws", "[::1]:7626", "http://[::1]:7626", True),
        ("wss", "A.example:443", "https://a.example", True),
        ("ws", "a.example", "https://a.example", True),
        ("wss", "a.example", "http://a.example", False),
        ("ws", "a.example", "http://a.example:81", False),
        ("ws", "a.example", "http://a.example.b.example", False),
        ("ws", "", "http://", False),
    ],
)
def test_origins(scheme, host, origin, allowed):
    headers = [(b"host", host.encode()), (b"origin", origin.encode())]
    request = HTTPConnection({"type": "websocket", "scheme": scheme, "headers": headers})
    assert addresses.is_own_origin(request) == allowed


def test_ipv4_clients_of_an_ipv6_socket_are_not_one_address():
    assert addresses.address_group("::ffff:192.0.2.1") == "192.0.2.1"


def test_the_first_signal_waits_for_rounds_and_the_second_does_not():
    with hosting() as (process, address), Guests(address) as guests:
        idle, players = guests.join(), guests.play()
        process.send_signal(signal.SIGTERM)
        assert idle.farewell() == "shutting-down"
        assert players[0].is_answered()
        process.send_signal(signal.SIGINT)
        assert [player.farewell() for player in players] == ["shutting-down"] * 2
        assert process.wait(60) == 0
        output = process.stdout.read()
        assert "█ ▄▄▄▄▄ █" in output
        assert "Rounds still being played: 1." in output
        assert process.stderr.read() == ""


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--bind", "here"], "--bind takes an IP address"),
        (["--bind", "127.0.0.1", "--trust-proxy", "*"], "--trust-proxy takes an IP address"),
        (["--bind", "127.0.0.1"], "already in use"),
    ],
)
def test_mistakes_get_one_line(arguments, complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("host", "--port", str(taken.getsockname()[1]), *arguments)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert complaint in line
