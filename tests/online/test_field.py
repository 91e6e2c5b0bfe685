"""The open field, teams and lives in a room."""

from types import SimpleNamespace

import pytest

from greedysnake import Replay
from greedysnake.engine.names import names_at
from greedysnake.play.online.session import RoundSession
from greedysnake.server.rooms.messages import HelloMessage, RenameMessage
from online.network import Network, state
from online.test_room import SHORT, next_round
from online.trials import rough_field

FIELD = "width=40&height=30&apples=10"


@pytest.fixture
def network():
    return Network(frame=250)


def field(network, people, **terms):
    peers = network.start(people, FIELD, mode="field", **{"seconds": 30, "fill": 0} | terms)
    network.run(3200)
    return peers


def drivers(peer):
    lineup = peer.round.lineup
    return sum(c.is_person for c in lineup), sum(c.is_bot for c in lineup)


def crowd(network, count):
    """Members who cost the test nothing, since they follow no game."""
    hello = HelloMessage(type="hello", version=1, name="漢" * 16)
    return [network.room.join(hello, SimpleNamespace(send=len)) for _ in range(count)]


def test_play_now_starts_a_field_for_one(network):
    peer = network.join(listed=True)
    network.run(200)
    assert (peer.round.seat, drivers(peer), network.room.is_listed) == (0, (1, 39), True)
    assert network.room.summary()["mode"] == "field"


def test_only_a_new_room_is_listed_by_a_hello(network):
    network.join()
    network.join(listed=True)
    assert (network.room.is_listed, network.room.in_match) == (False, False)


@pytest.mark.parametrize(("fill", "bots"), [(0, 0), (4, 2)])
def test_people_come_and_go_in_mid_round_and_bots_fill(network, fill, bots):
    (host,) = field(network, 1, fill=fill)
    late = network.join("late")
    session = RoundSession(late.round, late.round.settings, lambda _way: None)
    network.run(300)
    session.advance(0)
    seat = late.round.seat
    assert (drivers(host), host.round.lineup[seat].name) == ((2, bots), "late")
    assert (late.round.is_steered, list(session.players)) == (True, [seat])
    late.ask("ready", ready=False)
    session.advance(0)
    assert (late.round.seat, session.players, drivers(host)) == (None, {}, (1, max(0, fill - 1)))
    late.ask("ready", ready=True)
    assert (late.round.is_steered, network.differed) == (True, 0)


def test_forty_play_and_the_next_gets_a_leavers_seat(network):
    (host,) = field(network, 1)
    crowd(network, 39)
    waiting = network.join()
    network.run(600)
    assert (waiting.round.seat, drivers(waiting)) == (None, (40, 0))
    assert len({contestant.look for contestant in waiting.round.lineup}) == 40
    host.ask("watch", watching=True)
    assert (host.round.seat, waiting.round.seat, network.differed) == (None, 0, 0)


def test_a_snake_comes_back_and_is_steered_again(network):
    (host,) = field(network, 1)
    live = host.round
    network.run_until(lambda: not live.is_steered)
    assert (live.is_seated, host.turn(live.prediction.snake.direction.left)) == (True, None)
    network.run_until(lambda: live.is_steered)
    assert live.prediction.slide == (0, 0)
    way = live.prediction.snake.direction.left
    host.turn(way)
    network.run(400)
    assert live.confirmed.snakes[0].direction is way


def test_timed_rounds_follow_one_another_and_count(network):
    host, _ = field(network, 2, fill=3)
    first = host.round
    next_round(network)
    assert (first.confirmed.tick, host.round.seat, set(host.round.tally.wins)) == (300, 0, {0})
    points = {row["name"]: (row["rounds"], row["points"]) for row in host.client.standings}
    assert points == {f"p{seat}": (1, first.confirmed.snakes[seat].score) for seat in (0, 1)}


def test_the_replay_has_a_name_as_the_owner_mended_it(network):
    host, _ = field(network, 2)
    host.ask("rename", member=2, name="Bo")
    host.ask("stop")
    assert names_at(Replay.parse(host.round.replay_text), 1)[:2] == ["p0", "Bo"]


def test_a_field_that_is_too_small_or_odd_terms_are_refused(network):
    host = network.join()
    for terms in ({"mode": "field"}, {"teams": 1}, {"lives": 0}, {"seconds": 5}, {"fill": 41}):
        host.configure(SHORT, **terms)
    network.run(300)
    assert [m["reason"] for m in host.messages("refused")] == ["field-too-small"] + [
        "bad-setup"
    ] * 4


@pytest.mark.parametrize(
    ("chosen", "teams"), [((2, 0, 2, 0), [2, 1, 2, 1]), ((2, 2, 2, 2), [1, 2, 1, 2])]
)
def test_teams_are_chosen_or_shared_out_and_win_together(network, chosen, teams):
    host, *_ = peers = [network.join(f"p{number}") for number in range(4)]
    host.configure("width=40&height=20&apples=0", rounds=1, teams=2, lives=2)
    for peer, team in zip(peers, chosen, strict=True):
        host.ask("team", member=peer.client.me, team=team)
        peer.ask("ready", ready=True)
    assert [contestant.team for contestant in host.round.lineup] == teams
    assert [seat.lives for seat in host.round.confirmed.seats] == [2] * 4
    for peer in peers[1::2]:
        peer.ask("leave")
    network.run_until(lambda: host.round.ended)
    assert (host.round.is_won, host.round.tally.wins) == (True, [1, 0, 1, 0])
    assert [(r["name"], r["matches"]) for r in host.client.standings] == [("p0", 1), ("p2", 1)]


@pytest.mark.parametrize("seed", range(2))
def test_clients_and_the_replay_agree_as_people_come_and_go(seed):
    network = rough_field(seed)
    assert network.differed == 0 < network.compared
    replayed = Replay.parse(network.peers[0].round.replay_text).run()
    assert state(replayed) == state(network.room.round.game)


def test_a_full_restless_field_stays_within_its_traffic(network):
    (host,) = field(network, 1)
    members = crowd(network, 47)
    network.run(5000)
    began = network.now
    for member in members:
        member.standing.rounds = member.standing.points = 9999
    for count in range(100):
        rename = RenameMessage(type="rename", name="漢" * 13 + str(count))
        network.room.receive(members[count % 47], rename, network.now)
        network.run(100)
    assert sum(len(text) for time, text in host.heard if time > began) / 10 < 4000
