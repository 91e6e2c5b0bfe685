"""Any twist can be played in the arena, and has its say in who wins."""

import pytest

from greedysnake import TWISTS, Rules
from greedysnake.arena.debug import play_here
from greedysnake.arena.entrant import read_entrants
from greedysnake.arena.settings import ArenaSettings
from greedysnake.engine.twist import Twist


def played(twist, names):
    settings = ArenaSettings(read_entrants(names), Rules(twists=[twist]), 1, 0, 8, 1, 1)
    return play_here(settings).bots


@pytest.mark.parametrize("twist", TWISTS)
def test_each_twist_plays(twist):
    results = played(twist, ["hard", "autopilot"])
    assert [(bot.outcome, bot.steps) for bot in results] == [("unfinished", 8)] * 2


@pytest.mark.parametrize(
    ("seat", "outcomes"),
    [(1, ["losses", "wins"]), (None, ["draws", "draws"]), (0, ["wins"]), (None, ["losses"])],
)
def test_a_twist_that_ends_the_game_names_the_winner(seat, outcomes):
    class Whistle(Twist):
        def ends(self, game, _over):
            return game.tick == 3

        def winner(self, game, _snake):
            return None if seat is None else game.snakes[seat]

    results = played(Whistle, ["hard", "normal"][: len(outcomes)])
    assert [bot.outcome for bot in results] == outcomes
