"""Asking for `game` moves an environment to the source engine, so the two can be compared."""

import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from greedysnake import TWISTS, compiled
from support.hungry import hungry_action


@pytest.mark.parametrize("observation", ["grid", "planes"])
@pytest.mark.parametrize("twists", [[], *[[name] for name in TWISTS], ["keys", "drift", "mines"]])
def test_both_engines_give_the_same_episodes_even_if_one_changes_on_the_way(observation, twists):
    options = {"width": 10, "height": 9, "twists": twists, "observation": observation}
    fast, plain = (gymnasium.make("GreedySnake-v1", patience=20, **options) for _ in range(2))
    choices = random.Random(0)
    assert data_equivalence(fast.reset(seed=1), plain.reset(seed=1), exact=True)
    for step in range(100):
        if step == 85:
            assert fast._games.is_compiled == compiled.is_built()
            assert str(fast.game) == str(plain.game)
        action = hungry_action(plain.game, choices)
        result = fast.step(action)
        assert data_equivalence(result, plain.step(action), exact=True)
        if result[2] or result[3]:
            assert data_equivalence(fast.reset(), plain.reset(), exact=True)


def test_a_vector_may_change_engines_at_any_step():
    for moment in range(6):
        pair = [gymnasium.make_vec("GreedySnake-v1", 2, width=6, height=6) for _ in range(2)]
        for envs in pair:
            envs.reset(seed=1)
        for step in range(8):
            if step == moment:
                assert len(pair[0].games) == 2
            assert data_equivalence(*[envs.step(np.array([0, 2])) for envs in pair], exact=True)
