"""Twists as users write them, in the conformance check, a room and the arena's processes."""

import importlib
from pathlib import Path

import pytest

from greedysnake import TWISTS, Replay, Rules, check_twist
from greedysnake.arena.entrant import read_entrants
from greedysnake.arena.pool import play_all
from greedysnake.arena.settings import ArenaSettings
from online.network import Network

NAMES = ["Orchard", "Dungeon", "Gale", "Reaper", "Golf"]


@pytest.fixture
def own(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "parity/scripts")
    module = importlib.import_module("users_twists")
    for twist in module.OWN:
        monkeypatch.setitem(TWISTS, twist.name(), twist)
    return module


@pytest.mark.parametrize("name", NAMES)
def test_each_conforms(own, name):
    check_twist(getattr(own, name), steps=16)


@pytest.mark.parametrize("twists", ["orchard,dungeon,gale,golf", "orchard,reaper,dark"])
def test_a_room_plays_them_and_counts_the_games_own_winner(own, twists):
    network = Network()
    peer, other = network.start(settings=f"wrap=on&apples=9&twists={twists}", seats=4)
    game = network.room.round.game
    network.run_until(lambda: game.tick >= 8)
    other.reload()
    network.run_until(lambda: peer.round.ended and other.round and other.round.ended)
    replayed = Replay.parse(peer.round.replay_text).run()
    for copy in (peer.round.confirmed, peer.round.shown, other.round.confirmed, replayed):
        assert own.state(copy) == own.state(game)
    assert game.over
    assert peer.round.tally.wins == [int(snake is game.winner) for snake in game.snakes]


@pytest.mark.parametrize("more", [[], ["dark"]])
def test_the_arena_plays_them_and_has_one_winner(own, tmp_path, more):
    bot = tmp_path / "bot.py"
    bot.write_text("class Bot:\n    def move(self, game, snake): game.step()\n")
    rules = Rules(wrap=True, twists=[own.Orchard, own.Dungeon, own.Gale, own.Golf, *more])
    settings = ArenaSettings(read_entrants([str(bot), "easy"]), rules, 3, 0, 99, 60, 60)
    for result in play_all(settings, 1, lambda _: None):
        assert sorted(one.outcome for one in result.bots) == ["losses", "wins"]
