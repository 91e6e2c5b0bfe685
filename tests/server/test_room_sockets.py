import json
import socket
from contextlib import ExitStack, suppress
from dataclasses import replace
from urllib.parse import urlsplit

import httpx2
import pytest
from starlette.responses import Response
from starlette.routing import Route
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from greedysnake.play.online.protocol import MOST_MESSAGE_BYTES, encode
from greedysnake.server import host_server
from greedysnake.server.hosting import create_host_app
from greedysnake.server.rooms import room as room_module
from greedysnake.server.rooms import served_round
from greedysnake.server.rooms.limits import Limits
from greedysnake.server.rooms.room import MOST_MEMBERS, Room
from server.guests import PATIENCE, Guests, eventually, new_code, running

# Nothing runs out or refills by itself, so no test depends on how long it takes.
TIMELESS = Limits(
    hello_seconds=3600,
    ping_seconds=3600,
    request_seconds=3600,
    closing_seconds=3600,
    messages_a_second=1e-6,
    arrivals_a_second=1e-6,
)


@pytest.fixture
def start(monkeypatch):
    monkeypatch.setattr(room_module, "COUNTDOWN_MS", 0)

    with ExitStack() as stack:

        def start(proxies=(), new_room=Room, **limits):
            app = create_host_app(replace(TIMELESS, **limits), site={}, new_room=new_room)
            server, address = stack.enter_context(running(app, proxies))
            guests = stack.enter_context(Guests(address))
            guests.app, guests.server = app, server
            return guests

        yield start


def plain_socket(guests):
    address = ("127.0.0.1", urlsplit(guests.address).port)
    return guests.enter_context(socket.create_connection(address, PATIENCE))


def unattended_socket(guests, code):
    """Joins a room, and then neither reads nor answers pings."""
    plain = plain_socket(guests)
    plain.sendall(
        f"GET /rooms/{code}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    assert plain.recv(4096).startswith(b"HTTP/1.1 101")
    plain.sendall(frame(Opcode.TEXT, encode("hello", version=1, name="Zed", create=True).encode()))
    return plain


def frame(opcode, data=b"", *, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def forwarded(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


@pytest.fixture(params=[host_server.EVENT_LOOP, "asyncio:SelectorEventLoop"])
def either_loop(request, monkeypatch):
    """The second is that of Windows."""
    monkeypatch.setattr(host_server, "EVENT_LOOP", request.param)


@pytest.mark.usefixtures("either_loop")
def test_players_of_one_code_get_the_same_steps(start):
    players = start().play(settings="speed=40&wrap=on")
    first, second = ([player.hear("step") for _ in range(3)] for player in players)
    assert first == second


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        ("not JSON", "malformed"),
        ("[" * 4000, "malformed"),
        (b"binary", "malformed"),
        (encode("ping", sent=1), "malformed"),
        (encode("hello", version=1, name="x" * 99, create=True), "malformed"),
        (encode("hello", version=2, novelty=True), "version"),
        (encode("hello", version=1, name="Ada"), "no-such-room"),
        ("x" * (MOST_MESSAGE_BYTES + 1), "too-big"),
        ("x" * 300_000, "too-big"),
        (["x" * 3000] * 2, "too-big"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_first_message_is_told_why_and_makes_no_room(start, first, reason):
    guests = start()
    guest = guests.connect()
    with suppress(ConnectionClosed):  # before it has all been sent
        guest.socket.send(first)
    assert guest.farewell() == reason
    assert not guests.app.directory.rooms


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (frame(Opcode.TEXT, b"x" * 5000)[:8], "too-big"),
        (frame(Opcode.TEXT, b"\xff"), "malformed"),
        (frame(Opcode.CONT), "malformed"),
        (frame(Opcode.PING) * 1000, "too-fast"),
        (frame(Opcode.TEXT, fin=False) + frame(Opcode.CONT, fin=False) * 1000, "too-fast"),
    ],
    ids=["only a header", "not UTF-8", "stray fragment", "pings", "empty fragments"],
)
def test_bad_frames_close_only_their_own_connection(start, capfd, data, reason):
    guests, code = start(), new_code()
    other, guest = guests.join(code), guests.join(code)
    guest.socket.socket.sendall(data)
    assert guest.farewell() == reason
    assert other.is_answered()
    assert capfd.readouterr().err == ""


@pytest.mark.usefixtures("either_loop")
def test_messages_that_arrive_together_keep_their_order_and_outlast_a_close(start):
    guests, code = start(), new_code()
    other, guest = guests.join(code), guests.join(code, "Bob")
    ping, lock = encode("ping", sent=1).encode(), encode("lock", locked=True).encode()
    halves = frame(Opcode.TEXT, ping[:5], fin=False) + frame(Opcode.CONT, ping[5:])
    guest.socket.socket.sendall(frame(Opcode.TEXT, lock) + halves)
    assert guest.hear("refused")
    assert guest.hear("pong")
    rename = frame(Opcode.TEXT, encode("rename", name="Eve").encode())
    guest.socket.socket.sendall(rename + frame(Opcode.CLOSE))
    while "Eve" not in (names := [member["name"] for member in other.hear("room")["members"]]):
        assert names[0] == "Ada"


@pytest.mark.usefixtures("either_loop")
def test_large_bodies_pass_both_ways(start):
    async def repeat(request):
        return Response(await request.body() * 10)

    guests, body = start(), bytes(range(256)) * 2000
    guests.app.routes.insert(0, Route("/repeat", repeat, methods=["POST"]))
    answer = httpx2.post(f"{guests.address}repeat", content=body, trust_env=False, timeout=PATIENCE)
    assert answer.content == body * 10


def test_a_message_of_the_largest_size_is_read(start):
    guest = start().join()
    guest.socket.send(encode("ping", sent=1).ljust(MOST_MESSAGE_BYTES))
    assert guest.hear("pong")["sent"] == 1


def test_the_burst_holds_a_stall_and_no_more(start):
    assert Limits.message_burst > 2 * Limits.messages_a_second + 5
    guest = start().join()
    assert all(guest.is_answered() for _ in range(Limits.message_burst - 1))
    guest.say("ping", sent=1)
    assert guest.farewell() == "too-fast"


def test_hello_has_a_deadline(start):
    assert start(hello_seconds=0.01).connect().farewell() == "silent"


@pytest.mark.usefixtures("either_loop")
def test_a_client_that_answers_no_ping_is_dropped(start):
    guests = start(ping_seconds=0.2)
    heard = unattended_socket(guests, new_code()).makefile("rb").read()
    assert encode("bye", reason="silent").encode() in heard
    assert heard.endswith(b"silent")
    assert eventually(lambda: guests.app.limiter.connections == 0)


@pytest.mark.usefixtures("either_loop")
def test_a_client_that_stops_reading_is_dropped_and_delays_nobody(start, monkeypatch):
    class Talkative(Room):
        def receive(self, member, message, now):
            self.members[-1].send(encode("filler", text="x" * 200_000))
            super().receive(member, message, now)

    monkeypatch.setattr("greedysnake.server.web_socket.LINGER_SECONDS", PATIENCE)
    guests, code = start(new_room=Talkative), new_code()
    reader, idle = guests.join(code), unattended_socket(guests, code)
    assert eventually(lambda: len(guests.app.directory.rooms[code].room.members) == 2)
    assert all(reader.is_answered() for _ in range(80))
    assert eventually(lambda: guests.app.limiter.connections == 1)
    heard = b""
    while not heard.endswith(b"too-slow"):
        chunk = idle.recv(2**16)
        assert chunk
        heard = heard[-100:] + chunk
    assert encode("bye", reason="too-slow").encode() in heard


def test_a_token_takes_the_seat_from_the_older_connection(start):
    guests, code = start(), new_code()
    old = guests.join(code)
    new = guests.join(code, token=old.welcome["token"])
    assert old.farewell() == "replaced"
    assert new.welcome == old.welcome
    assert new.is_answered()


def test_a_room_goes_with_its_last_member_and_frees_its_place(start):
    guests = start(rooms_per_address=1)
    guest = guests.join()
    guest.say("leave")
    assert guest.farewell() == "left"
    assert eventually(lambda: not guests.app.directory.rooms)
    assert guests.join().is_answered()


def test_an_abandoned_room_goes_when_its_seats_expire(start, monkeypatch):
    monkeypatch.setattr(room_module, "SEAT_KEPT_MS", 10)
    guests = start()
    guests.join().socket.close()
    assert eventually(lambda: not guests.app.directory.rooms)


def test_a_classroom_fits_behind_one_address(start):
    guests, code = start(), new_code()
    for _ in range(MOST_MEMBERS):
        guests.join(code)
        guests.join()
    assert guests.connect(code).hello().farewell() == "room-full"


@pytest.mark.parametrize(
    ("limit", "reason", "binds_others"),
    [
        ("rooms", "server-full", True),
        ("connections", "server-full", True),
        ("rooms_per_address", "server-full", False),
        ("connections_per_address", "too-many-connections", False),
        ("arrival_burst", "too-many-connections", False),
    ],
)
def test_caps(start, limit, reason, binds_others):
    guests = start(proxies=["127.0.0.1"], **{limit: 1})
    first = guests.join(**forwarded("2001:db8::1"))
    neighbour = guests.connect(**forwarded("2001:db8::2"))
    stranger = guests.connect(**forwarded("2001:db8:0:1::1"))
    if "rooms" in limit:
        neighbour.hello(create=True)
    assert neighbour.farewell() == reason
    if limit != "connections":
        stranger.hello(create=True)
    assert stranger.farewell() == reason if binds_others else stranger.hear("welcome")
    assert first.is_answered()


def test_forwarded_addresses_are_ignored_unless_the_proxy_is_named(start):
    guests = start(connections_per_address=1)
    guests.join(**forwarded("192.0.2.1"))
    assert guests.connect(**forwarded("192.0.2.2")).farewell() == "too-many-connections"


@pytest.mark.usefixtures("either_loop")
def test_an_address_has_only_so_many_sockets_and_gets_them_back(start):
    guests = start(sockets_per_address=1)
    guest = guests.join()
    assert plain_socket(guests).recv(1) == b""
    guest.socket.close()
    assert eventually(lambda: not guests.server.connections.addresses)
    assert guests.join().is_answered()


def test_a_socket_that_sends_no_request_is_cut_off(start):
    assert plain_socket(start(request_seconds=0.01)).recv(1) == b""


@pytest.mark.parametrize(
    ("code", "origin"),
    [("short", None), ("A" * 20, None), (None, "null"), (None, "http://127.0.0.1:1")],
)
def test_other_codes_and_origins_are_refused(start, code, origin):
    guests = start()
    with pytest.raises(InvalidStatus, match="403"):
        guests.connect(code, origin=origin)
    assert guests.join(origin=guests.address.rstrip("/")).is_answered()


@pytest.mark.parametrize("broken", ["step", "turn"])
def test_an_error_ends_one_room_and_logs_no_secret(start, monkeypatch, caplog, broken):
    guests, code = start(), new_code()
    bystander, players = guests.join(), guests.play(code)
    secrets = [code, players[0].welcome["token"], "Bob"]

    def explode(*_arguments):
        raise ZeroDivisionError(json.dumps(secrets))

    monkeypatch.setattr(served_round.ServedRound, broken, explode)
    if broken == "turn":
        players[0].say("turn", round=1, tick=1, way="up")
    assert [player.farewell() for player in players] == ["room-failed"] * 2
    assert eventually(lambda: code not in guests.app.directory.rooms)
    assert bystander.is_answered()
    assert "ZeroDivisionError" in caplog.text
    assert not [secret for secret in secrets if secret in caplog.text]


def test_closing_lets_a_round_end_and_starts_nothing_new(start):
    guests, code = start(), new_code()
    idle, players = guests.join(), guests.play(code)
    health = f"{guests.address}health"
    assert httpx2.get(health, trust_env=False, timeout=PATIENCE).status_code == 200
    guests.server.handle_exit(15, None)
    assert idle.farewell() == "shutting-down"
    assert httpx2.get(health, trust_env=False, timeout=PATIENCE).status_code == 503
    assert guests.connect().hello(create=True).farewell() == "shutting-down"
    back = guests.join(code, token=players[0].welcome["token"])
    guests.app.directory.rooms[code].room.round._runner._last_step = 0
    assert back.hear("end")["replay"]
    assert back.farewell() == "shutting-down"


def test_closing_waits_only_so_long(start):
    guests = start(closing_seconds=0)
    players = guests.play()
    guests.server.handle_exit(15, None)
    assert [player.farewell() for player in players] == ["shutting-down"] * 2
