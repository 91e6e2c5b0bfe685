"""Which level a replay is of."""

import pytest

from greedysnake import Food, Game, Level, Replay, Rules, Snake
from greedysnake.engine.level.played import level_of

ROWS = ["..>.*.*.", "........", "..##....", "........", "......##", "......#."]
LEVEL = Level(ROWS, "Yard", goal=5, speed=90, twists=["portals"])


def replay_of(game, link=None):
    replay = game.replay()
    if link is not None:
        replay.fields["level"] = link
    return Replay.parse(str(replay))


def test_a_solo_game_and_a_round_are_of_the_level_that_they_name():
    rules = LEVEL.rules_for(3).replace(bite="pass", apples=4, twists=["portals", "dark"])
    for game in (LEVEL.new_game(4), LEVEL.lay_out(rules, 4, [1, 2, 3], shift=1)):
        assert level_of(replay_of(game, LEVEL.link_text())) == LEVEL


def with_a_head_start(players):
    start = LEVEL.new_game(players=players).start
    start.snakes[0] = (*start.snakes[0][:2], 5)
    return start.new_game()


@pytest.mark.parametrize("players", [1, 2])
def test_a_replay_that_starts_otherwise_is_not(players):
    options = {"goal": 5, "twists": ["portals"]}
    others = [
        Level(ROWS, goal=5),
        Level(ROWS, wrap=True, **options),
        Level([row.replace("..##", "...#") for row in ROWS], **options),
        Level([row.replace("*.*", "**.") for row in ROWS], **options),
        Level([row.replace(">.", ".>") for row in ROWS], **options),
    ]
    for game in [with_a_head_start(players), *(other.new_game(0, players) for other in others)]:
        assert level_of(replay_of(game, LEVEL.link_text())) is None
    assert level_of(replay_of(LEVEL.new_game(0, players), "level1-cut")) is None


@pytest.mark.parametrize("rows", [ROWS, ["*.<>", "....", "....", "...."], ["*<.v", *["...."] * 3]])
def test_a_replay_that_names_no_level_shows_one_whose_apples_are_not_restocked(rows):
    game = Level(rows, "Lost", twists=["dark"]).new_game(7)
    found = level_of(replay_of(game))
    assert (found.name, found.progress(game)[1]) == ("", len(game.food))
    assert found.new_game(7).replay() == game.replay()


def test_other_games_show_none():
    by_hand = Game(Rules(apples=0), snakes=[Snake([(5, 5), (5, 6)])], food=[Food((9, 9))])
    for game in (Game(Rules()), LEVEL.new_game(), Level(ROWS).new_game(players=2), by_hand):
        assert level_of(replay_of(game)) is None
