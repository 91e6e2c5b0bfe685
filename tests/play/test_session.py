from itertools import pairwise

import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP, Game, Rules
from greedysnake.play.clock import FrameTimer
from greedysnake.play.modes.solo_session import SoloSession
from greedysnake.play.pace import Pace
from greedysnake.play.settings import Settings


def endless(**pace):
    session = SoloSession(Game(Rules(wrap=True, apples=0)), Settings("classic", pace))
    session.start()
    return session


def step_times(session, frames):
    """The time of each step, for frames of the given lengths."""
    timer, now, times = FrameTimer(), 0, []
    for length in frames:
        now += length
        tick = session.game.tick
        session.advance(timer.elapsed(now))
        times += [now] * (session.game.tick - tick)
    return times


@pytest.mark.parametrize("fps", [30, 60, 144, 240])
@pytest.mark.parametrize("step_ms", [40, 50, 135, 500])
def test_steps_keep_time_at_any_frame_rate(fps, step_ms):
    times = step_times(endless(speed=step_ms), [1000 / fps] * (fps * 20))
    assert (times[-1] - times[0]) / (len(times) - 1) == pytest.approx(step_ms, rel=0.002)


@pytest.mark.parametrize("stall", [120, 200, 249, 251, 1000, 60_000])
@pytest.mark.parametrize("frames_before", range(1, 10))
def test_a_stall_never_bunches_steps(stall, frames_before):
    times = step_times(endless(speed=135), [16] * frames_before + [stall] + [16] * 60)
    assert min(later - earlier for earlier, later in pairwise(times)) >= 135 / 2


@pytest.mark.parametrize(
    ("score", "interval"), [(0, 200), (9, 200), (10, 190), (149, 60), (150, 50), (900, 50)]
)
def test_the_ramp(score, interval):
    assert Pace(200, ramp=True).interval(score) == interval


def test_ramp_and_boost_never_slow_a_fast_game():
    pace = Pace(40, ramp=True, boost=True)
    pace.boost()
    assert pace.interval(100) == 40


def test_a_boost_lasts_until_a_turn():
    session = endless(speed=150, boost=True)
    session.advance(0)
    intervals = []
    for key in (RIGHT, RIGHT, RIGHT, LEFT, UP):
        session.turn(key)
        session.advance(150)
        intervals.append(session.interval)
    assert intervals == [100, 50, 50, 50, 150]


def test_the_key_that_starts_a_game_does_not_boost():
    session = SoloSession(Game(Rules()), Settings("dash"))
    session.turn(RIGHT)
    assert (session.state, session.interval) == ("playing", 150)


def test_a_pause_keeps_the_place_within_a_step():
    session = endless(speed=100)
    session.advance(0)
    session.advance(60)
    session.pause()
    session.turn(DOWN)
    session.start()
    while session.state == "countdown":
        session.advance(16)
    assert session.fraction == pytest.approx(0.6)
    session.advance(41)
    assert (session.game.tick, session.snake.direction) == (2, RIGHT)
