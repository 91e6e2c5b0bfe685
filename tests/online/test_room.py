"""Seats, hosts and matches."""

import json
import random
from collections import Counter

import pytest

from greedysnake import DOWN, UP, Level
from greedysnake.play.online.protocol import MOST_MEMBERS, SEAT_KEPT_MS
from greedysnake.server.rooms.member import RefusedError
from greedysnake.server.rooms.messages import parse_message
from online.network import Network

SHORT = "wrap=off&width=12&height=12&apples=0"  # nobody steers, so they soon crash
ENDLESS = "wrap=on&twists=zen"


@pytest.fixture
def network():
    return Network(frame=250)


def next_round(network):
    number = network.room.round.number
    network.run_until(lambda: network.room.round.number > number)
    network.run(200)


def win_round(network, winner):
    """Everyone else turns into the nearest edge."""
    for peer in network.peers:
        if peer is not winner and peer.wire.is_open and peer.round.seat is not None:
            peer.turn(UP if peer.round.prediction.snake.head[1] < 6 else DOWN)
    network.run_until(lambda: winner.round.ended)


def test_a_lone_ready_waits_for_friends_but_start_plays_bots(network):
    host = network.join()
    host.say("ready", ready=True)
    network.run(1000)
    assert not network.room.in_match
    host.say("start")
    network.run(300)
    assert [contestant.is_bot for contestant in host.round.lineup] == [False, True]


def test_a_match_does_not_begin_without_someone_who_is_reloading(network):
    host, guest = network.join(), network.join()
    host.say("ready", ready=True)
    network.run(300)
    guest.reload()
    network.run(300)
    assert not network.room.in_match
    guest.say("ready", ready=True)
    network.run(300)
    assert guest.round.seat == 1


@pytest.mark.parametrize("noticed", [True, False])
@pytest.mark.parametrize("after", [500, 4000], ids=["countdown", "mid-round"])
def test_a_token_regains_the_seat_with_a_turn_in_flight(network, after, noticed):
    _, guest = network.start(2, ENDLESS)
    network.run(after)
    member, old = guest.member, guest.wire
    guest.turn(UP)
    guest.cut(noticed=noticed)
    network.run(500)
    guest.connect()
    assert guest.turn(DOWN) is None  # the round on the screen is out of date
    network.run(300)
    assert (guest.member, guest.round.seat) == (member, 1)
    assert old.closed_for == ("" if noticed else "replaced")
    guest.turn(DOWN)
    network.run(3000)
    assert (network.room.round.game.snakes[1].direction, network.differed) == (DOWN, 0)


def test_a_match_outlasts_everyone_being_away_between_rounds(network):
    host, guest = network.start(2, "wrap=off&width=30&height=12")
    win_round(network, guest)
    host.cut()
    guest.cut()
    next_round(network)
    guest.connect()
    network.run(300)
    assert (guest.round.number, guest.round.seat, guest.round.tally.wins) == (2, 1, [0, 1])


def test_a_seat_and_the_hosts_role_are_kept_for_30_seconds(network):
    host, guest = network.start(2, ENDLESS)
    host.cut()
    network.run(SEAT_KEPT_MS - 1)
    assert guest.client.room["host"] == host.client.me
    network.run(300)
    assert guest.client.room["host"] == guest.client.me
    host.connect()
    network.run(300)
    assert (host.client.me, host.round.seat, host.client.is_host) == (1, None, True)


def test_the_hosts_role_goes_to_someone_present(network):
    host, away, present = network.join(), network.join(), network.join()
    away.cut()
    host.say("leave")
    network.run(300)
    assert network.room.host is present.member


@pytest.mark.parametrize("kind", ["leave", "start", "ready", "rename"])
def test_someone_who_left_can_do_nothing(network, kind):
    peer, _ = network.join(), network.join()
    peer.say("leave")
    network.run(300)
    fields = {"ready": {"ready": True}, "rename": {"name": "x"}}.get(kind, {})
    with pytest.raises(RefusedError, match="left"):
        network.room.receive(peer.member, parse_message(json.dumps({"type": kind} | fields)), 0)


def test_a_late_arrival_watches_steers_nothing_and_joins_the_next_round(network):
    network.start(2, SHORT)
    late = network.join()
    assert late.round.seat is None
    late.say("turn", round=1, tick=1, way="up")
    next_round(network)
    assert {message["moves"] for message in late.messages("step")} == {".."}
    assert late.round.seat == 2


def test_a_turn_moves_only_the_senders_snake(network):
    host, guest = network.start(2, SHORT)
    guest.turn(UP)
    network.run(3200)
    assert host.messages("step")[0]["moves"] == ".u"


@pytest.mark.parametrize("people", [9, 12])
def test_watchers_get_their_turn(network, people):
    peers = network.start(8, SHORT, rounds=9)
    peers += [network.join() for _ in range(people - 8)]
    watched = Counter()
    for _ in range(3):
        watched.update(peer for peer in peers if peer.round.seat is None)
        next_round(network)
    assert list(watched.values()) == [1] * 3 * (people - 8)


def test_wins_follow_people_as_seats_change_and_a_rematch_clears_them(network):
    first, second, third = network.start(3, "wrap=off&width=40&height=12", rounds=2)
    win_round(network, third)
    first.say("leave")
    next_round(network)
    assert (third.round.seat, third.round.tally.wins) == (1, [0, 1])
    win_round(network, third)
    assert (third.round.tally.champion, third.client.room["match"]) == (1, False)
    for peer in (second, third):
        peer.say("ready", ready=True)
    next_round(network)
    assert third.round.tally.wins == [0, 0]


def test_a_bots_wins_move_with_it(network):
    (host,) = network.start(1, SHORT + "&apples=5", seats=3, rounds=9, strength="normal")
    network.run_until(lambda: network.room.round.ending and host.round.ended)
    while not host.round.tally.wins[1]:
        next_round(network)
        network.run_until(lambda: host.round.ended)
    wins = host.round.tally.wins
    network.join()
    next_round(network)
    assert host.round.tally.wins == [wins[0], 0, wins[1]]


def test_only_the_host_configures_and_only_between_matches(network):
    host, guest = network.join(), network.join()
    guest.configure(SHORT)
    guest.say("start")
    host.configure("width=1")
    host.configure(SHORT, level="nonsense")
    host.say("start")
    host.configure(SHORT)
    network.run(300)
    assert [m["reason"] for m in guest.messages("refused")] == ["not-host"] * 2
    assert [m["reason"] for m in host.messages("refused")] == ["bad-setup"] * 2 + ["in-match"]


def test_a_level_with_too_many_apples_is_refused_but_can_be_played_alone(network):
    rows = [">".ljust(200, "."), *["*" * 200] * 5]
    most, more = Level(rows), Level([">*".ljust(200, "."), *rows[1:]])
    host = network.join()
    host.configure(SHORT, level=most.link_text())
    host.configure(SHORT, level=more.link_text())
    host.configure("twists=zen,keys,drift", level=most.link_text())
    network.run(2000)
    assert [m["reason"] for m in host.messages("refused")] == ["many-apples"] * 2
    assert host.client.room["level"] == most.link_text()
    assert len(more.new_game().food) == 1001


def test_a_full_room_refuses_and_an_abandoned_one_empties(network):
    peers = [network.join() for _ in range(MOST_MEMBERS + 1)]
    assert peers[-1].wire.closed_for == "room-full"
    for peer in peers:
        peer.cut()
    network.run(SEAT_KEPT_MS + 10_000)
    assert (network.room.members, network.room.next_deadline) == ([], None)


def test_names_stay_one_line_of_text(network):
    host, _ = network.join('<b>&"=,.\n\u202ex'), network.join()
    host.say("start")
    network.run(300)
    assert host.round.lineup[0].name == host.client.room["members"][0]["name"] == '<b>&"=,. x'


def test_odd_messages_are_refused_or_harmless(network):
    chance = random.Random(1)
    odd = [None, True, -1, 2**31, 1e308, "", "\ud800", "x" * 500, [], {}, 0, 8]
    boards = ["width=4&height=4&twists=" + name for name in ("closing", "mirror", "portals,zen")]
    sound = [
        {"type": "ping", "sent": 1},
        {"type": "turn", "round": 1, "tick": 3, "way": "up"},
        {"type": "ready", "ready": True},
        {"type": "rename", "name": "é"},
        {"type": "start"},
        {"type": "hello", "version": 1, "name": ""},
    ] + [
        {"type": "configure", "settings": board, "rounds": 1, "seats": 8, "strength": "hard"}
        for board in boards
    ]
    peers, outcomes = [network.join(), network.join()], Counter()
    for _ in range(1500):
        message = dict(chance.choice(sound))
        if chance.random() < 0.5:
            message[chance.choice([*message, "level"])] = chance.choice(odd)
        try:
            parsed = parse_message(json.dumps(message))
        except ValueError:
            outcomes["unreadable"] += 1
            continue
        try:
            network.room.receive(chance.choice(peers).member, parsed, network.now)
        except RefusedError as refusal:
            outcomes[str(refusal)] += 1
        network.run(50)
    assert set(outcomes) == {"unreadable", "malformed"}
    assert network.differed == 0 < network.compared
