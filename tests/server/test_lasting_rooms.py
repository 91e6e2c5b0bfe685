"""Servers with a database: what they remember, and what they do without it."""

import asyncio
from contextlib import ExitStack, contextmanager

import httpx2
import pytest
from websockets.exceptions import InvalidStatus

from greedysnake.server import joining
from greedysnake.server.database import Database
from greedysnake.server.hosting import create_host_app
from greedysnake.server.rooms import saver, stored
from greedysnake.server.rooms.limits import Limits
from greedysnake.server.rooms.room import Room
from greedysnake.server.rooms.tables import rooms
from server.guests import PATIENCE, Guests, eventually, new_code, running
from support.loop import run_async
from support.outages import Access, full_disk


@pytest.fixture(autouse=True)
def quick_renewals(monkeypatch):
    monkeypatch.setattr(saver, "RENEWAL_SECONDS", 0.02)


@contextmanager
def started(url, **limits):
    with ExitStack() as stack:
        database = stack.enter_context(Database(url))
        app = create_host_app(Limits(**limits), database=database, site={})
        _, address = stack.enter_context(running(app))
        guests = stack.enter_context(Guests(address))
        guests.web = stack.enter_context(
            httpx2.Client(base_url=address, verify=False, trust_env=False, timeout=PATIENCE)
        )
        guests.app = app
        yield guests


def hear_room(guest, **expected):
    while not expected.items() <= (room := guest.hear("room")).items():
        pass
    return room


def leave(guest):
    guest.say("leave")
    assert guest.farewell() == "left"


def test_a_room_outlives_its_last_member_and_its_server(database_url):
    code = new_code()
    with started(database_url) as guests:
        owner = guests.join(code, "Zoë")
        owner.say("configure", settings="wrap=on", rounds=7, seats=4, strength="hard")
        leave(owner)
        assert eventually(lambda: not guests.app.directory.rooms)
        friend = guests.connect(code).hello("Bob")
        token = friend.hear("welcome")["token"]
    with started(database_url) as guests:
        back = guests.join(code, token=owner.welcome["token"])
        room = hear_room(back, rounds=7, owner=1, strength="hard")
        assert {member["name"] for member in room["members"]} == {"Zoë", "Bob"}
        assert guests.join(code, token=token).welcome["you"] == 2
        assert token not in str(guests.app.database.read_now(stored.every_room))


def test_a_server_refuses_a_room_that_another_runs(database_url):
    code = new_code()
    with started(database_url) as first, started(database_url) as second:
        owner = first.join(code)
        for attempt in ("free", "take-over", "last"):
            with pytest.raises(InvalidStatus, match="403"):
                second.connect(code, additional_headers={"Greedysnake-Attempt": attempt})
        leave(owner)
        assert eventually(lambda: not first.app.directory.rooms)
        assert second.join(code).welcome["you"] == 2


def test_a_server_that_finds_its_room_taken_ends_it_and_writes_nothing(database, database_url):
    with started(database_url) as guests:
        guest = guests.join()
        taken = rooms.update().values(server="other", claim="other", writes=99, saved={})
        database.write_now(lambda connection: connection.execute(taken))
        assert guest.farewell() == "moved"
    assert [saved for _, _, saved in database.read_now(stored.every_room)] == [{}]


def test_a_room_that_cannot_be_read_is_left_as_it_is(database, database_url):
    code, columns = new_code(), stored.columns_of(Room()) | {"saved": {"version": 99}}
    database.write_now(stored.add_room, stored.Claim(code, "", None), columns)
    with started(database_url) as guests:
        assert guests.connect(code).hello(create=True).farewell() == "room-failed"
    assert database.read_now(stored.read_room, code).saved == {"version": 99}


@pytest.mark.parametrize("outage", ["lost", "full"])
def test_play_goes_on_without_the_database_and_saving_resumes(database_url, outage, caplog):
    access, (old, busy, new) = Access(database_url), (new_code() for _ in range(3))
    with started(access.url, rooms_per_address=3) as guests:
        database = guests.app.database
        leave(guests.join(old))
        assert eventually(lambda: not guests.app.directory.rooms)
        owner = guests.join(busy)
        with access.lost() if outage == "lost" else full_disk(database):
            hear_room(owner, saving=False)
            assert guests.web.get("/health").text.startswith("not saving")
            assert guests.web.post("/rooms/play-now").json() == {"error": "unavailable"}
            assert guests.join(busy, "Bob").is_answered()
            for _ in range(4):  # more than the limit, as none of them can be put away
                leave(guests.join())
            hear_room(guests.join(new, "Cy"), saving=False)
            returning = guests.connect(old).hello()
            if outage == "lost":
                assert returning.farewell() == "unavailable"
            else:
                assert returning.hear("welcome")["you"] == 2
        hear_room(owner, saving=True)
        assert guests.web.get("/health").text == "ok\n"

        def arrivals():
            found = {code: saved for code, _, saved in database.read_now(stored.every_room)}
            return [found[c]["people"]["arrivals"] for c in (old, busy, new) if c in found]

        assert eventually(lambda: arrivals() == [1 if outage == "lost" else 2, 2, 1])
    assert caplog.messages[0].startswith("Cannot use the database")
    assert ("the disk is full" in caplog.messages[0]) == (outage == "full")
    assert caplog.messages[-1] == "The database works again."


def test_a_server_stops_without_its_database(database_url):
    access = Access(database_url)
    with ExitStack() as stack:
        guests = stack.enter_context(started(access.url))
        guest = guests.join()
        with access.lost():
            hear_room(guest, saving=False)
            stack.close()
    assert not guests.app.directory.rooms


def test_join_codes_and_play_now_over_http(database_url):
    with started(database_url) as guests:
        web = guests.web
        code = web.post("/rooms/play-now").json()["code"]
        owner = guests.connect(code).hello("<b>Ada</b>")
        hear_room(owner, listed=True, mode="field")
        assert eventually(lambda: web.get("/rooms/listed").json()["rooms"])
        (listed,) = web.get("/rooms/listed").json()["rooms"]
        assert (listed["code"], listed["host"], listed["people"]) == (code, "<b>Ada</b>", 1)
        assert web.post("/rooms/play-now").json() == {"code": code}
        assert web.post("/rooms/play-now", json={"avoid": f"\0 {code}"}).json()["code"] != code
        assert web.post("/rooms/play-now", json={"avoid": 1}).json() == {"error": "malformed"}

        typed = {"join_code": web.post(f"/rooms/{code}/join-code").json()["join_code"].lower()}
        assert web.post("/rooms/join", json=typed).json() == {"code": code}
        elsewhere = {"Origin": "https://elsewhere.example"}
        assert web.post("/rooms/join", json=typed, headers=elsewhere).status_code == 403
        for body in (b"", b"[" * 900, b'{"join_code": 5}', b'{"join_code": "%b"}' % (b"a" * 2000)):
            assert web.post("/rooms/join", content=body).json() == {"error": "malformed"}
        assert web.post("/rooms/join", json={"join_code": "a\0"}).status_code == 404
        assert web.post("/rooms/%00/join-code").status_code == 404

        owner.say("lock", locked=True)
        assert eventually(lambda: not web.get("/rooms/listed").json()["rooms"])
        assert web.post("/rooms/join", json=typed).json() == {"error": "no-such-code"}
        assert web.post("/rooms/play-now").json() != {"code": code}
        answers = (web.post("/rooms/join", json=typed) for _ in range(1000))
        assert next(a for a in answers if a.status_code == 429).json()["seconds"] <= 2


def test_requests_to_join_cannot_queue_without_end(monkeypatch):
    monkeypatch.setattr(joining, "MOST_WAITING", 2)

    async def press(app):
        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(app)) as web:
            answers = await asyncio.gather(*(web.post("http://a/rooms/play-now") for _ in range(4)))
            return [*answers, await web.post("http://a/rooms/play-now")]

    answers = run_async(press(create_host_app(site={})))
    assert [answer.status_code for answer in answers] == [200, 200, 429, 429, 200]
