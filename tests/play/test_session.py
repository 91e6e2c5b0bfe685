from itertools import pairwise

import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP, Game, Rules, Snake
from greedysnake.play.clock import FrameTimer
from greedysnake.play.pace import Pace
from greedysnake.play.settings import Settings
from greedysnake.play.solo.session import SoloSession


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


def one_step_after(head, step_ms=200):
    """A snake that heads right on a 10x10 board, and has just taken its first step."""
    x, y = head
    game = Game(Rules(10, 10, apples=0), snakes=[Snake([(x, y), (x - 1, y)])])
    session = SoloSession(game, Settings("classic", {"speed": step_ms}))
    session.start()
    session.advance(0)
    return session


@pytest.mark.parametrize("frame_ms", [1, 7, 16])
@pytest.mark.parametrize(("step_ms", "grace"), [(40, 20), (135, 67.5), (500, 80)])
def test_a_fatal_step_waits_half_a_step_and_80_ms_at_most(step_ms, grace, frame_ms):
    session, waited = one_step_after((8, 5), step_ms), -step_ms
    while not session.finished:
        session.advance(frame_ms)
        waited += frame_ms
    assert grace - frame_ms - 1e-6 <= waited <= grace


def make_late(session):
    for _ in range(24):
        session.advance(10)
    assert session.game.tick == 1


def test_a_late_turn_saves_the_snake_and_the_next_step_is_a_whole_one():
    session = one_step_after((8, 5))
    make_late(session)
    session.turn(UP)
    session.advance(10)
    session.advance(190)
    assert (session.snake.head, session.state) == ((9, 4), "playing")
    assert session.replay().run().snakes[0].head == (9, 4)


@pytest.mark.parametrize(("key", "head"), [(DOWN, (4, 1)), (RIGHT, (5, 0))])
def test_a_late_key_replaces_a_fatal_queued_turn(key, head):
    session = one_step_after((3, 0))
    session.turn(UP)
    make_late(session)
    session.turn(key)
    session.advance(10)
    assert (session.snake.head, session.state) == (head, "playing")


def test_a_second_late_key_does_not_undo_the_saving_turn():
    session = one_step_after((8, 5))
    make_late(session)
    session.turn(UP)
    session.turn(RIGHT)
    session.advance(10)
    assert session.snake.head == (9, 4)


def test_pressing_keys_does_not_stretch_the_grace():
    session = one_step_after((8, 0))
    for _ in range(28):
        session.turn(UP if session.fraction == 1 else RIGHT)
        session.advance(10)
    assert session.state == "over"
