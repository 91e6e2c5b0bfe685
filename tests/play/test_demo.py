"""Watching the autopilot, without a browser."""

import itertools

from greedysnake import DOWN, UP
from greedysnake.play.autopilot.demo import SPEEDS, Demo
from greedysnake.play.settings import Settings


def flight(now=lambda: 0):
    return Demo(Settings.from_query("speed=100&ramp=off"), lambda: 1, now).new_session()


def test_up_and_down_change_the_speed_within_its_limits():
    session = flight()
    session.turn(UP)
    for _ in range(11):
        session.advance(100)
    assert (session.interval, session.game.tick) == (25, 41)
    for direction, limit in ((UP, SPEEDS[-1]), (DOWN, SPEEDS[0])):
        for _ in SPEEDS:
            session.turn(direction)
        assert session.demo.speed == limit


def test_a_slow_machine_takes_fewer_steps_and_owes_none():
    session = flight(itertools.count(0, 4).__next__)
    session.demo.speed = SPEEDS[-1]
    for _ in range(3):
        session.advance(100)
    assert session.game.tick == 5


def test_the_route_starts_at_the_head_and_its_switch_works_while_paused():
    session = flight()
    session.advance(0)
    assert session.game.board.direction_between(session.snake.head, session.route[0])
    session.pause()
    session.demo.shows_route = False
    session.advance(16)
    assert not session.route
