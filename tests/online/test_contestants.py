"""Who is who in a room, as people come and go."""

import pytest

from greedysnake import Replay
from greedysnake.engine.level import Level
from greedysnake.play.lineup import Contestant, lineup_in_note
from greedysnake.play.match.plan import MatchPlan
from greedysnake.play.match.round import round_winner, was_decided
from greedysnake.play.online.client import Client
from greedysnake.play.settings import Settings
from online.network import Network
from online.test_room import ENDLESS, SHORT, next_round
from support.matches import OLD_ROUND, OLD_ROUNDS_WINNER


@pytest.fixture
def network():
    return Network(frame=250)


def identities(peer):
    return {c.name: (c.colour, c.pattern, c.wins) for c in peer.round.lineup}


def winner_of(text):
    replay = Replay.parse(text)
    game = replay.run()
    lineup = lineup_in_note(replay.note, len(game.snakes))
    assert was_decided(game, lineup, replay.note)
    return round_winner(game, lineup)


def reopen(peer, former):
    peer.client = Client(peer.client.name)
    peer.client.former = former
    peer.connect()


@pytest.mark.parametrize("leader", ["Bot 3", "Bot 4"])
def test_everyone_keeps_name_look_and_wins_as_people_come_and_go(network, leader):
    first, second = network.start(2, SHORT, seats=4, rounds=20)
    next(c for c in network.room.round.tally.lineup if c.name == leader).wins = 5
    for change, names in (
        (lambda: network.join("p2"), {"p0", "p1", "p2", leader}),
        (lambda: first.say("leave"), {"p1", "p2", "Bot 3", "Bot 4"}),
    ):
        network.run_until(lambda: second.round.ended)
        before = identities(second)
        change()
        next_round(network)
        after = identities(second)
        assert set(after) == names
        assert all(after[name] == before[name] for name in names & set(before))
        assert after[leader][2] >= 5
    assert [c.name for c in second.round.lineup] == ["p1", "p2", "Bot 3", "Bot 4"]


def test_no_two_snakes_look_alike_in_a_crowded_room(network):
    peers = network.start(11, SHORT, rounds=20)
    for _ in range(4):
        colours, patterns, _ = zip(*identities(peers[0]).values(), strict=True)
        assert len(set(colours)) == len(set(patterns)) == 8
        next_round(network)


def test_nobody_shares_a_name(network):
    peers = [network.join(name) for name in ("Ann", "ann", "w" * 16, "w" * 16, "Bot 7", "Bo")]
    peers[-1].say("rename", name="Ann")
    peers[0].say("rename", name="Ann")
    peers[0].configure(SHORT, seats=8)
    network.run(300)
    for peer in peers:
        peer.say("ready", ready=True)
    network.run(300)
    people = ["Ann", "ann 2", "w" * 16, "w" * 14 + " 2", "Bot 7", "Ann 3"]
    assert list(identities(peers[0])) == [*people, "Bot 8", "Bot 9"]


@pytest.mark.parametrize("rules", [SHORT, "wrap=on&apples=0", ENDLESS])
@pytest.mark.parametrize("after", [0, 3100], ids=["countdown", "mid-round"])
def test_whoever_stays_wins_at_once_and_the_replay_agrees(network, rules, after):
    leaver, stayer = network.start(2, rules, rounds=1)
    network.run(after)
    leaver.say("leave")
    network.run(3400 - after)
    (end,) = stayer.messages("end")
    assert (end["wins"], end["winner"], winner_of(end["replay"])) == ([0, 1], 1, 1)
    assert round_winner(stayer.round.confirmed, stayer.round.lineup) == 1


def test_a_leavers_snake_goes_off_the_board(network):
    leaver, stayer, _ = network.start(3, "width=60&height=20&apples=0")
    snake = stayer.round.confirmed.snakes[0]
    leaver.say("leave")
    network.run_until(lambda: stayer.round.confirmed.tick >= 12)
    assert (snake.death, stayer.round.confirmed.board.is_free(snake.head)) == ("left", True)
    stayer.reload()
    network.run(300)
    assert [c.has_left for c in stayer.round.lineup] == [True, False, False]
    assert network.differed == 0


def test_a_stored_round_names_the_winner_that_length_gave():
    assert not Replay.parse(OLD_ROUND).run().over
    assert winner_of(OLD_ROUND) == OLD_ROUNDS_WINNER


def test_whoever_was_not_ready_joins_a_later_round(network):
    host, slow = network.join("a"), network.join("b")
    host.configure(SHORT, rounds=9)
    host.say("start")
    network.run(300)
    next_round(network)
    assert slow.round.seat is None
    slow.say("ready", ready=True)
    next_round(network)
    assert slow.round.seat == 1


@pytest.mark.parametrize(("level_speed", "speed"), [({}, 200), ({"level_speed": False}, 90)])
def test_a_level_is_played_alike_on_one_screen_and_in_a_room(network, level_speed, speed):
    level = Level(["..>.....", "........", "...#*...", ".....<.."], speed=200)
    host, settings = network.join(), "apples=0&speed=90"
    choices = {"rounds": 1, "seats": 2, "strength": "easy", "level": level.link_text()}
    host.say("configure", settings=settings, **choices, **level_speed)
    host.say("start")
    network.run(300)
    couch = MatchPlan(Settings.from_query(settings), [Contestant(0), Contestant(1)], 1, level)
    game = host.round.confirmed
    assert (game.rules, str(game)) == (couch.new_game(0, 0).rules, str(couch.new_game(0, 0)))
    assert (game.rules.apples, host.round.interval) == (1, speed)


@pytest.mark.parametrize("remembered", [True, False])
def test_half_a_class_closes_the_tab_and_comes_back(network, remembered):
    peers = network.start(30, ENDLESS)
    peers[3].member.wins = 2
    members = [peer.member for peer in peers]
    for peer in peers[:15]:
        peer.cut()
    for peer in peers[:15]:
        reopen(peer, [peer.client.token] if remembered else [])
    network.run(300)
    assert all(peer.member in network.room.members and peer.wire.is_open for peer in peers)
    if remembered:
        assert [peer.member for peer in peers] == members
        assert (peers[3].round.seat, peers[3].round.tally.wins[3]) == (3, 2)


def test_a_second_live_tab_is_a_second_player(network):
    first, second = network.join(), network.join()
    second.say("leave")
    network.run(300)
    reopen(second, [first.client.token])
    network.run(300)
    assert (first.wire.is_open, len(network.room.members)) == (True, 2)


def test_the_news_of_a_room(network):
    host, heir, watcher = network.start(3, ENDLESS)
    for act in (heir.cut, heir.connect, lambda: host.say("leave")):
        act()
        network.run(2000)
    told = [(word, member["name"]) for word, member in watcher.client.news]
    assert told == [("dropped", "p1"), ("back", "p1"), ("left", "p0"), ("host", "p1")]
    network.room.close_after_round()
    network.run(100)
    assert watcher.client.room["closing"]
