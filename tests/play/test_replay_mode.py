"""The replay viewer, without a browser."""

import itertools

import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP, Food, Game, Replay, Rules, Snake
from greedysnake.play.replay.mode import ReplaySession
from greedysnake.play.settings import Settings
from greedysnake.play.solo.session import SoloSession
from greedysnake.play.timed_playback import settings_of


def view(replay):
    return ReplaySession(Replay.parse(str(replay)), settings_of(replay), itertools.count().__next__)


def arrive(viewing):
    while viewing.goal is not None:
        viewing.advance(0)
    return viewing.game.tick


def wander(steps):
    game = Game(Rules(9, 7, wrap=True, bite="pass"), 3)
    while game.tick < steps:
        game.step(game.snakes[0].direction.left if game.tick % 11 in (2, 7) else None)
    return game


def test_seeking_either_way_gives_the_game_as_it_stood():
    viewing = view(wander(1000).replay())
    for tick, state in ((900, "playing"), (1000, "over"), (450, "paused"), (0, "paused")):
        viewing.seek(tick)
        assert (arrive(viewing), viewing.state) == (tick, state)
        assert viewing.game.replay() == wander(tick).replay()


def test_a_long_seek_is_cut_into_slices():
    viewing = view(wander(1000).replay())
    viewing.seek(1000)
    viewing.advance(0)
    assert (viewing.goal, viewing.game.tick) == (1000, 0)


def test_arrows_step_and_change_speed():
    viewing = view(wander(100).replay())
    for key in (LEFT, RIGHT, RIGHT, RIGHT, LEFT, UP, UP, UP, DOWN):
        viewing.turn(key)
    assert (arrive(viewing), viewing.state, viewing.speed) == (2, "paused", 4)
    viewing.advance(200)
    assert viewing.game.tick == 2
    viewing.start()
    for _ in range(11):
        viewing.advance(135)
    assert viewing.game.tick == 2 + 1 + 40


@pytest.mark.parametrize("query", ["preset=dash", "speed=200&ramp=on", "ramp=on&boost=on"])
def test_it_plays_at_the_pace_that_was_played(query):
    settings = Settings.from_query(query).paced(relaxed=True)
    food = [Food((x, 0)) for x in range(1, 25)]
    game = Game(Rules(30, 9), snakes=[Snake([(0, 0)])], food=food)
    played = SoloSession(game, settings)
    played.start()
    keys, times = {100: RIGHT, 400: RIGHT, 600: DOWN}, []
    while not played.finished:
        if len(times) in keys:
            played.turn(keys[len(times)])
        played.advance(5)
        times.append(game.tick)
    viewing, shown = view(played.replay()), []
    while not viewing.finished:
        viewing.advance(5)
        shown.append(viewing.game.tick)
    # A replay knows in which step a boost came, but not when in it. The last step had its grace.
    boosted = {times[399], times[99]} if settings["boost"] else set()
    for tick in set(range(1, game.tick - 1)) - boosted:
        assert abs(shown.count(tick) - times.count(tick)) <= 1
