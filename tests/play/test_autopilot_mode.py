"""Watching the autopilot, without a browser."""

import itertools

from greedysnake import DOWN, UP
from support.fake_tab import FakeTab


def watch():
    return FakeTab(address="?speed=100&seed=1#autopilot")


def test_up_and_down_change_the_speed_within_its_limits():
    session = watch().session
    session.turn(UP)
    for _ in range(11):
        session.advance(100)
    assert (session.interval, session.game.tick) == (25, 41)
    for direction, limit in ((UP, 256), (DOWN, 0.5)):
        for _ in session.speeds:
            session.turn(direction)
        assert session.speed == limit


def test_a_slow_machine_takes_fewer_steps_and_owes_none():
    tab = watch()
    tab.now = itertools.count(0, 4).__next__
    tab.session.speed = 256
    tab.mode.reset()
    for _ in range(3):
        tab.session.advance(100)
    assert tab.session.game.tick == 5


def test_it_follows_the_rules_and_stores_nothing():
    tab = watch()
    tab.wind(lambda: tab.session.game.tick > 9).mode.pause()
    assert tab.device == {}
    assert tab.change(head="#123456").session.game.tick > 9
    assert tab.change(width=9).session.game.rules.width == 9
