"""A player gets a moment to find a head that has jumped."""

import pytest

from engine.positions import game_from
from greedysnake.play.clock import StepClock
from greedysnake.play.session import needs_a_moment


@pytest.mark.parametrize(("twist", "rests"), [("flip", True), ("portals", True), ("zen", False)])
def test_only_a_jump_earns_a_rest(twist, rests):
    game = game_from(".oo>*. ...... ...... .*....", twists=[twist])
    game.step()
    assert needs_a_moment(game) == rests


def test_the_head_arrives_before_the_rest():
    clock = StepClock()
    clock.begin_step(100)
    clock.rest()
    seen = []
    for _ in range(4):
        clock.run(50, 100)
        seen.append((clock.fraction, clock.due))
    assert seen == [(0.5, False), (1, False), (1, False), (1, True)]
