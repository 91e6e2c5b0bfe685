"""What a host can do, and a projector."""

import json

import pytest

from greedysnake import Replay
from greedysnake.play.online.protocol import MOST_MEMBERS, MOST_PROJECTORS, SEAT_KEPT_MS
from online.network import Network
from online.test_room import ENDLESS, SHORT, win_round

OWNERS_REQUESTS = [
    ("remove", {"member": 3}),
    ("rename", {"member": 3, "name": "x"}),
    ("lock", {"locked": True}),
    ("list", {"listed": True}),
    ("readmit", {}),
    ("clear", {}),
]


@pytest.fixture
def network():
    return Network(frame=250)


def names(peer):
    return [member["name"] for member in peer.client.room["members"]]


def test_someone_removed_stays_out_until_the_owner_relents(network):
    host, rude, _ = network.start(3, ENDLESS)
    token = rude.client.token
    host.ask("remove", member=2)
    assert (rude.wire.closed_for, names(host)) == ("removed", ["p0", "p2"])
    network.run(3500)
    assert not host.round.confirmed.snakes[1].alive
    for claim in ({"token": token}, {"former": [token]}):
        assert network.join("again", **claim).wire.closed_for == "removed"
    assert host.client.room["removed"] == 1
    host.ask("readmit")
    assert network.join("again", token=token).client.me == 4


def test_a_removed_second_tab_does_not_shut_out_the_first(network):
    host, tab = network.join(), network.join()
    host.ask("remove", member=2)
    host.cut()
    assert network.join(former=[tab.client.token, host.client.token]).client.is_owner


def test_a_name_from_the_owner_sticks_and_reaches_the_round(network):
    host, pupil = network.start(2, ENDLESS)
    host.ask("rename", member=2, name="Bo")
    assert pupil.ask("rename", name="rude") == "named-by-host"
    pupil.reload()
    network.run(3500)
    assert names(pupil) == [c.name for c in host.round.lineup] == ["p0", "Bo"]


def test_a_lock_lets_in_only_members_even_long_absent_ones(network):
    host, pupil = network.join(), network.join()
    host.ask("list", listed=True)
    assert network.room.is_listed
    host.ask("lock", locked=True)
    pupil.cut()
    network.run(2 * SEAT_KEPT_MS)
    assert (network.join().wire.closed_for, network.room.is_listed) == ("locked", False)
    assert network.join(former=[pupil.client.token]).client.me == 2
    host.ask("lock", locked=False)
    assert network.join().client.me == 3


def test_a_stopped_round_does_not_count_but_has_a_replay(network):
    host, guest = network.start(2, ENDLESS)
    network.run(4000)
    assert guest.ask("stop") == "not-host"
    host.ask("stop")
    network.run(10_000)
    live = guest.round
    assert (live.ended, live.was_stopped, guest.client.in_match) == (True, True, False)
    assert (guest.client.standings, live.tally.wins) == ([], [0, 0])
    assert Replay.parse(live.replay_text).run().tick == live.confirmed.tick > 0


def test_a_host_who_watches_has_no_seat_and_is_not_waited_for(network):
    host, *pupils = [network.join() for _ in range(3)]
    host.ask("watch", watching=True)
    assert host.ask("start") == "nobody-ready"
    for pupil in pupils:
        pupil.ask("ready", ready=True)
    assert [peer.round.seat for peer in network.peers] == [None, 0, 1]
    host.cut()
    network.run(SEAT_KEPT_MS + 500)
    host.connect()
    network.run(300)
    assert (host.client.member["watching"], host.client.member["ready"]) == (True, False)


def test_whoever_acts_for_the_owner_runs_matches_and_nothing_more(network):
    owner, pupil, other = [network.join() for _ in range(3)]
    assert {pupil.ask(kind, **fields) for kind, fields in OWNERS_REQUESTS} == {"not-host"}
    owner.cut()
    network.run(SEAT_KEPT_MS + 500)
    assert {pupil.ask(kind, **fields) for kind, fields in OWNERS_REQUESTS} == {"not-owner"}
    assert (pupil.ask("start"), pupil.ask("stop")) == ("", "")
    owner.connect()
    network.run(2000)
    assert [peer.client.is_host for peer in (owner, pupil, other)] == [True, False, False]
    assert [owner.ask("remove", member=number) for number in (1, 9)] == ["no-such-member"] * 2


def test_a_projector_takes_no_place_and_replaces_no_tab(network):
    host, *_ = [network.join() for _ in range(MOST_MEMBERS)]
    host.ask("lock", locked=True)
    assert network.join(projector=True).wire.closed_for == "locked"
    screen = network.join(projector=True, token=host.client.token)
    host.ask("start")
    network.run(4000)
    assert (host.wire.is_open, len(names(screen))) == (True, MOST_MEMBERS)
    assert (screen.client.me, screen.client.is_host, screen.round.seat) == (None, False, None)
    assert screen.round.confirmed.tick > 0 == network.differed
    for name in ("x", "Bo"):
        host.ask("rename", member=2, name=name)
    assert names(screen)[1] == "Bo"
    screen.ask("stop")
    assert (screen.wire.closed_for, network.room.in_match) == ("malformed", True)


def test_pupils_projectors_cannot_keep_the_owners_out(network):
    host = network.join()
    screens = [network.join(projector=True) for _ in range(MOST_PROJECTORS + 1)]
    assert screens[-1].wire.closed_for == "room-full"
    assert network.join(projector=True, former=[host.client.token]).client.room
    assert screens[0].wire.closed_for == "replaced"


def test_a_program_says_that_it_is_a_bot(network):
    host, program = network.join(), network.join(bot=True)
    program.ask("ready", ready=True)
    host.ask("start")
    assert [member.get("bot") for member in host.client.room["members"]] == [None, True]
    assert [contestant.driver for contestant in host.round.lineup] == ["arrows", "program"]
    assert program.round.seat == 1


def test_standings_add_up_over_matches_until_they_are_cleared(network):
    host, guest = network.start(2, "wrap=off&width=30&height=12&apples=0", rounds=1)
    for winner in (guest, host, guest):
        win_round(network, winner)
        guest.ask("ready", ready=True)
        host.ask("start")
    guest.ask("leave")
    host.ask("stop")
    rows = [(r["name"], r["matches"], r["wins"], r["rounds"]) for r in host.client.standings]
    assert rows == [("p1", 2, 2, 3), ("p0", 1, 1, 3)]
    host.ask("clear")
    assert (host.client.standings, host.client.room["absent"]) == ([], [])


def test_nobody_is_told_another_token_or_its_hash(network):
    peers = network.start(3, SHORT, rounds=1)
    peers.append(network.join(projector=True, token=peers[0].client.token))
    peers[0].ask("remove", member=3)
    network.run_until(lambda: peers[0].round.ended)
    public = json.dumps(network.room.summary())
    for own in peers[:3]:
        told = public + "".join(t for peer in peers if peer is not own for _, t in peer.heard)
        assert own.client.token not in told + json.dumps(network.room.saved())
        assert own.member.token_hash not in told
