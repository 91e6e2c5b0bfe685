"""The queries behind lasting rooms, join codes and the list, on both databases."""

import asyncio

import pytest

from greedysnake.play.online.protocol import MOST_MEMBERS
from greedysnake.server.rooms import join_codes, listing, stored
from greedysnake.server.rooms.limits import Limits
from greedysnake.server.rooms.member import RefusedError
from greedysnake.server.rooms.room import Room
from greedysnake.server.rooms.stored import Claim
from support.loop import run_async

DAY = 24 * 3600
LET_GO = {"server": None}


class Store:
    """The database, with a clock that moves only when a test says."""

    def __init__(self, database):
        self.time = 1e9
        self.run, self.limits = database.write_now, Limits()

    def open(self, code, server="a", address="here", **columns):
        """Returns the claim, if it succeeds."""
        row = self.run(stored.read_room, code)
        claim, columns = (
            Claim(code, address, row and row.writes),
            stored.columns_of(Room()) | columns,
        )
        return claim if self.run(stored.open_room, server, claim, columns, self.limits) else None

    def save(self, claim, server, /, **columns):
        return not self.run(stored.save_rooms, server, {claim: columns})[0]

    def codes(self):
        return sorted(code for code, _, _ in self.run(stored.every_room))

    def guess(self, join_code, address="here"):
        try:
            return self.run(join_codes.look_up, join_code, address)
        except join_codes.TooManyGuessesError as wait:
            return f"wait {wait}"


@pytest.fixture
def store(database, monkeypatch):
    store = Store(database)
    for module in (stored, join_codes, listing):
        monkeypatch.setattr(module, "now", lambda _connection: store.time)
    return store


def test_a_room_changes_hands_only_after_its_lease_and_then_fences_the_old_server(store):
    first = store.open("room", "a")
    assert not store.open("room", "b")
    store.time += stored.LEASE_SECONDS
    second = store.open("room", "b")
    assert store.run(stored.save_rooms, "a", {}) == (set(), set())
    assert not store.save(first, "a", saved={"by": "a"})
    assert store.save(second, "b", saved={"by": "b"}, **LET_GO)
    assert not store.save(first, "a", saved={"by": "a"})
    assert store.run(stored.read_room, "room").saved == {"by": "b"}
    assert store.open("room", "a")


def test_a_room_opened_without_the_database_never_replaces_a_stored_one(store):
    store.save(store.open("room", "a"), "a", **LET_GO)
    read_earlier = Claim("room", "here", store.run(stored.read_room, "room").writes)
    assert not store.save(Claim("room", "here", None), "a", **stored.columns_of(Room()))
    store.save(store.open("room", "b"), "b", **LET_GO)
    assert not store.save(read_earlier, "a", **stored.columns_of(Room()))


def test_of_servers_that_open_a_room_at_once_one_gets_it(database):
    async def race(writes_seen):
        rest = (stored.columns_of(Room()) | LET_GO, Limits())
        opening = [(name, Claim("room", "here", writes_seen), *rest) for name in "aabc"]
        return await asyncio.gather(*(database.write(stored.open_room, *one) for one in opening))

    assert [sum(run_async(race(seen))) for seen in (None, 0, 1)] == [1, 1, 1]


def test_a_room_is_forgotten_after_30_unused_days_unless_it_is_running(store):
    store.save(store.open("unused"), "a", **LET_GO)
    store.run(join_codes.issue, "unused")
    store.open("quiet")
    store.open("orphaned", "dead")
    for seconds, kept in ((30 * DAY - 1, ["orphaned", "quiet", "unused"]), (2, ["quiet"])):
        store.time += seconds
        store.run(stored.save_rooms, "a", {})
        store.run(stored.forget_unused)
        assert store.codes() == kept


def test_at_its_limit_an_address_gives_up_only_its_own_unshared_rooms(store):
    store.limits = Limits(stored_rooms=5, stored_rooms_per_address=3)
    for code, address in (("other", "there"), ("class", "here"), ("old", "here"), ("new", "here")):
        store.time += 1
        store.save(store.open(code, address=address), "a", had_guests=code == "class", **LET_GO)
    store.open("one")
    assert store.codes() == ["class", "new", "one", "other"]
    store.open("two")
    with pytest.raises(RefusedError, match="server-full"):
        store.open("three")
    store.open("fifth", address="far")
    with pytest.raises(RefusedError, match="server-full"):
        store.open("sixth", address="farther")
    assert store.open("class")


def test_a_join_code_overlaps_its_successor_expires_and_gives_nothing_while_locked(store):
    claim = store.open("room")
    first, seconds = store.run(join_codes.issue, "room")
    store.time += seconds - 1
    assert store.run(join_codes.issue, "room") == (first, 1)
    store.time += 1
    second, _ = store.run(join_codes.issue, "room")
    assert [store.guess(first), store.guess(second)] == ["room", "room"]
    store.time += join_codes.LAST_SECONDS
    assert [store.guess(first), store.guess(second)] == [None, "room"]
    store.save(claim, "a", is_locked=True)
    assert store.guess(second) is None
    for room, reason in (("room", "locked"), ("none", "no-such-room")):
        with pytest.raises(RefusedError, match=reason):
            store.run(join_codes.issue, room)


def test_a_guesser_holds_up_its_class_for_two_seconds_and_others_not_at_all(store):
    store.open("room")
    code, _ = store.run(join_codes.issue, "room")
    assert [store.guess("000000") for _ in range(45)] == [None] * 40 + ["wait 2"] * 5
    assert [store.guess(code), store.guess(code, "there")] == ["wait 2", "room"]
    store.time += 2
    assert {store.guess(code) for _ in range(50)} == {"room"}


def test_guesses_from_many_addresses_are_limited_together(store, monkeypatch):
    monkeypatch.setattr(join_codes, "FROM_EVERYONE", (4, 0.25))
    assert [store.guess("000000", address) for address in "abcde"] == [None] * 4 + ["wait 1"]


@pytest.mark.parametrize("typed", ["cdf347", " CDF-347\n", "ｃｄｆ　３４７", "cdfー347"])  # noqa: RUF001
def test_a_join_code_may_be_typed_loosely(typed):
    assert join_codes.as_issued(typed) == "CDF347"


def test_only_listed_rooms_with_someone_there_are_offered(store):
    store.open("crashed", "dead", is_listed=True, people=9)
    store.save(store.open("deserted", is_listed=True), "a", people=0)
    store.time += listing.ARRIVING_SECONDS
    store.open("private", people=9)
    for code, people in (("few", 1), ("full", MOST_MEMBERS), ("many", 5)):
        store.open(code, is_listed=True, people=people)
    assert [room["code"] for room in store.run(listing.listed_rooms)] == ["full", "many", "few"]
    assert store.run(listing.play_now, "here", Limits()) == "many"


def test_people_who_press_play_now_at_once_meet(database):
    async def press():
        return await asyncio.gather(
            *(database.write(listing.play_now, a, Limits()) for a in "abcd")
        )

    assert len(set(run_async(press()))) == 1
