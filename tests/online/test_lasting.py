"""What outlives an absence and a restart."""

import json
from pathlib import Path

import pytest

from greedysnake.play.online.protocol import MOST_MEMBERS, SEAT_KEPT_MS
from greedysnake.server.rooms.room import Room
from greedysnake.server.rooms.saved import standings_of
from online.network import Network
from online.test_room import ENDLESS, next_round, win_round

WIDE = "wrap=off&width=30&height=12&apples=0"


@pytest.fixture
def network():
    return Network(frame=250)


def test_a_restart_loses_only_the_round_in_play(network):
    host, guest, rude = network.start(3, WIDE, rounds=3, seats=2)
    host.ask("remove", member=3)
    host.ask("lock", locked=True)
    win_round(network, guest)
    next_round(network)
    network.run(3200)
    looks = [(c.name, c.colour, c.pattern) for c in host.round.lineup]
    before = host.ask("ready", ready=True) or host.client.room
    network.restart()
    for peer in (guest, rude, host):
        peer.connect()
        network.run(300)
    assert (host.client.room, host.round) == (before | {"round": None}, None)
    assert (rude.wire.closed_for, host.client.complaint) == ("removed", "")
    network.run_until(lambda: host.round)
    assert (host.round.number, host.round.tally.wins) == (3, [0, 1])
    assert [(c.name, c.colour, c.pattern) for c in host.round.lineup] == looks


def test_an_empty_room_keeps_its_owner_rules_and_standings(network):
    host, guest = network.start(2, WIDE, rounds=1)
    win_round(network, guest)
    host.cut()
    guest.cut()
    network.run(SEAT_KEPT_MS + 1)
    assert (network.room.is_empty, network.room.next_deadline) == (True, None)
    network.restart()
    rows = standings_of(network.room.saved())
    assert rows[0] == {"name": "p1", "matches": 1, "wins": 1, "rounds": 1, "points": 0}
    guest.reload()
    network.run(300)
    assert (guest.client.is_host, guest.client.is_owner) == (True, False)
    host.reload()
    network.run(300)
    assert (host.client.is_host, guest.client.is_host) == (True, False)
    assert WIDE in host.client.room["settings"]
    assert [row["name"] for row in host.client.standings] == ["p1", "p0"]


def test_a_match_that_everyone_has_left_ends(network):
    for peer in network.start(2, ENDLESS):
        peer.cut()
    network.run(SEAT_KEPT_MS + 1)
    assert (network.room.in_match, network.room.next_deadline) == (False, None)


def test_someone_absent_holds_up_no_start(network):
    gone, *others = [network.join() for _ in range(3)]
    gone.cut()
    network.run(SEAT_KEPT_MS)
    for peer in others:
        peer.ask("ready", ready=True)
    assert [peer.round.seat for peer in others] == [0, 1]


def test_passers_by_push_out_neither_the_owner_nor_anyones_standing(network):
    host, guest = network.start(2, WIDE, rounds=1)
    win_round(network, guest)
    for peer in (host, guest):
        peer.ask("leave")
    for _ in range(2 * MOST_MEMBERS):
        network.join().ask("leave")
    people = network.room.saved()["people"]
    assert len(people["absent"]) == MOST_MEMBERS
    assert [member["number"] for member in people["absent"][:2]] == [1, 2]


def test_the_revision_rises_with_each_change_and_not_with_play(network):
    host, guest = network.start(2, WIDE, rounds=2)
    network.run(3000)
    revision, saved = network.room.revision, network.room.saved()
    network.run(200)
    assert (network.room.revision, network.room.saved()) == (revision, saved)
    win_round(network, guest)
    assert network.room.revision > revision
    network.room.set_saving(False, network.now)
    network.run(3000)
    assert host.client.room["saving"] is False


@pytest.mark.parametrize("change", [{"version": 2}, {"people": {}}])
def test_a_newer_or_damaged_room_is_refused(change):
    with pytest.raises(ValueError, match=next(iter(change))):
        Room.restored(Room().saved() | change, 0)


def test_rules_that_need_a_missing_mod_give_way_to_the_usual_but_stay_stored(network):
    host = network.join("Ann")
    saved = network.room.saved()
    saved["choices"]["settings"] = "twists=gone"
    restored = Room.restored(saved, 0)
    assert restored.summary()["settings"] == Room().summary()["settings"]
    assert restored.saved()["choices"] == saved["choices"]
    assert restored.host.number == host.client.me


def test_a_room_saved_in_version_1_opens():
    saved = json.loads((Path(__file__).parents[1] / "stored/room-1.json").read_text())
    room = Room.restored(saved, 0)
    assert (room.host.name, room.in_match, room.summary()["mode"]) == ("p0", True, "match")
    assert standings_of(saved)[0]["name"] == "p1"


def test_teams_stay_together_through_a_restart(network):
    peers = network.start(4, WIDE, teams=2)
    peers[0].ask("team", team=2)
    network.restart()
    peers[0].reload()
    network.run_until(lambda: peers[0].round)
    assert [contestant.team for contestant in peers[0].round.lineup] == [1, 2, 1, 2]
