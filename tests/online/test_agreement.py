"""Clients end up with the server's game, and are told no more than they need."""

import json
from types import SimpleNamespace

import pytest

from greedysnake import TWISTS, Game, Replay, Rules
from greedysnake.bots import RIVALS
from greedysnake.engine.clone import recast
from greedysnake.engine.level import Level
from greedysnake.engine.online.games import ServerGame
from greedysnake.engine.online.snapshot import restore_snapshot, take_snapshot
from greedysnake.play.online.protocol import encode
from greedysnake.server.rooms.messages import HelloMessage, RenameMessage
from online.network import Network, state
from online.trials import rough_round

ALL = sorted(TWISTS)


@pytest.mark.parametrize("seed", range(30))
def test_clients_agree_through_stalls_and_reconnects(seed):
    network = rough_round(seed)
    assert network.differed == 0 < network.compared
    for peer in network.peers:
        assert state(peer.round.confirmed) == state(network.room.round.game)


def served_steps(game, most):
    server = recast(game, ServerGame)
    server.luck = []
    bots = [RIVALS["easy"](seat) for seat in range(len(game.snakes))]
    while not server.over and server.tick < most:
        moves = [bots[s.seat].move(server, s) if s.alive else None for s in server.snakes]
        server.step(*moves)
        yield server, moves, server.take_luck()


@pytest.mark.parametrize("twists", [[name, "zen"] for name in ALL] + [ALL, ALL[:-1]], ids="+".join)
def test_a_snapshot_from_any_step_goes_on_like_the_game(twists):
    rules = Rules(13, 11, apples=9, twists=twists, walls=[(6, 2), (0, 0)], bite="shed")
    client = restore_snapshot(take_snapshot(Game(rules, 5, players=3)))
    for server, moves, luck in served_steps(Game(rules, 5, players=3), 110):
        client.luck = luck
        client.step(*moves)
        assert (state(client), client.luck) == (state(server), [])
        client = restore_snapshot(json.loads(json.dumps(take_snapshot(server))))
        assert state(client) == state(server)


def test_a_level_is_played_with_its_walls_food_and_speed():
    rows = ["##########", "#.>..*...#", "#...##...#", "#...*..<.#", "##########"]
    network = Network()
    peer, _ = network.start(level=Level(rows, speed=150, twists=["statues"]).link_text())
    assert peer.round.confirmed.board.is_wall((4, 2))
    assert peer.round.confirmed.food_at((5, 1))
    network.run_until(lambda: peer.round.ended)
    assert (peer.round.interval, network.differed) == (150, 0)


def test_the_seed_comes_only_with_the_replay():
    network = Network()
    peers = [network.join("🐍" * 16) for _ in range(8)]
    peers[0].configure("twists=drift,poison")
    for peer in peers:
        peer.say("ready", ready=True)
    network.run_until(lambda: peers[0].round)
    game, live = network.room.round.game, peers[0].round
    assert live.confirmed.seed == 0 != game.seed
    network.run_until(lambda: live.ended)
    assert not any(str(game.seed) in text for _, text in peers[0].heard)
    assert Replay.parse(live.replay_text).start.seed == game.seed


def test_a_snapshot_does_not_depend_on_luck_to_come():
    one = Game(Rules(twists=ALL), 1, players=2)
    other = one.copy()
    other.roll(6)
    other.seed = 2
    assert take_snapshot(one) == take_snapshot(other)


def test_steps_stay_small_when_eight_snakes_feast_with_the_luckiest_twists():
    twists = ["bonus", "drift", "poison", "portals", "rubble", "sieve", "zen"]
    game = Game(Rules(34, 32, apples=99, twists=twists, bite="pass"), 3, players=8)
    steps = served_steps(game, 120)
    sizes = [len(encode("step", moves="uuuuuuuu", luck=luck)) for _, _, luck in steps]
    busiest_second = max(sum(sizes[index : index + 10]) for index in range(len(sizes)))
    assert 500 < busiest_second < 1500


def test_restless_watchers_cannot_flood_a_player():
    network = Network(frame=500)
    player, _ = network.start(2, "twists=zen&width=30&height=30")
    hello, deaf = HelloMessage(type="hello", version=1, name="w" * 16), SimpleNamespace(send=len)
    watchers = [network.room.join(hello, deaf) for _ in range(38)]
    network.run(5000)
    began = network.now
    for count in range(300):
        rename = RenameMessage(type="rename", name=f"restless {count}")
        network.room.receive(watchers[count % 38], rename, network.now)
        network.run(100)
    assert sum(len(text) for time, text in player.heard if time > began) / 30 < 1100
    network.run(12_000)
    assert "restless 299" in [member["name"] for member in player.client.room["members"]]
