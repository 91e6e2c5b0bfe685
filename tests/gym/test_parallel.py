import random

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from pettingzoo.test import parallel_api_test, parallel_seed_test

from greedysnake import DIRECTIONS, Game, Rules
from greedysnake.gym import observe, parallel_env

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 1, "observation": "pixels"},
        {"players": 4, "twists": ["dark", "bonus"], "observation": "window", "actions": "relative"},
        {"level": ".......\n..>..*.\n.......\n....<..\n.......", "observation": "features"},
    ],
)
def test_it_passes_pettingzoos_tests(options):
    parallel_api_test(parallel_env(**options), num_cycles=100)
    parallel_seed_test(lambda: parallel_env(**options), num_cycles=100)


@pytest.mark.parametrize("observation", ["grid", "planes"])
def test_it_plays_the_engines_game(observation):
    env, choices = parallel_env(3, width=8, height=8, observation=observation), random.Random(0)
    for seed in range(20):
        game = Game(Rules(8, 8), seed, players=3)
        env.reset(seed=seed)
        while env.agents:
            actions = [choices.randrange(4) for _ in range(3)]
            before = {f"snake_{snake.seat}": (snake, snake.score) for snake in game.living}
            game.step(*[DIRECTIONS[action] for action in actions])
            seen, rewards, ended, _, _ = env.step({a: actions[int(a[-1])] for a in env.agents})
            assert list(seen) == list(before)
            for agent, (snake, score) in before.items():
                gain = snake.score - score + (game.winner is snake)
                assert np.array_equal(seen[agent], observe(game, snake.seat, observation))
                assert rewards[agent] == (gain if snake.alive else -1)
                assert ended[agent] == (game.over or not snake.alive)
        assert game.over


def test_patience_truncates_all_and_then_a_reset_is_needed():
    env = parallel_env(patience=1, apples=0)
    env.reset()
    with pytest.raises(ValueError, match="snake_2"):
        env.step({"snake_2": 0})
    assert env.step({})[3] == {"snake_0": True, "snake_1": True}
    with pytest.raises(ResetNeeded):
        env.step({})
