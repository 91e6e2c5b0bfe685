"""Steps a second of the Gymnasium adapter, beside `gymnasium-snake-game`."""

import os
import random
import time
import warnings
from collections.abc import Iterator
from statistics import median

import gymnasium

from .harness.figures import Row, interleaved
from .harness.rig import Rig

OURS, THEIRS = "greedysnake.gym:GreedySnake-v0", "gymnasium_snake_game:Snake-v1"
ACTIONS = random.Random(0).choices(range(4), k=10_000)
ROUNDS = 15
LEAST_RATIO = 1.0


def run(_rig: Rig) -> Iterator[Row]:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # its greeting would land in the table
    with warnings.catch_warnings(action="ignore"):  # Gymnasium's remarks on the other environment
        ours, theirs = map(median, interleaved(_steps_a_second, (OURS, THEIRS), ROUNDS))
    yield Row(
        "Gymnasium steps a second on 16x16, against `gymnasium-snake-game`",
        f"{ours / theirs:.2f}x ({ours:,.0f} against {theirs:,.0f})",
        f"at least {LEAST_RATIO}x",
        ours / theirs >= LEAST_RATIO,
    )


def _steps_a_second(name: str) -> float:
    env = gymnasium.make(name, width=16, height=16)
    env.reset(seed=0)
    env.step(0)  # Gymnasium checks the first step
    start = time.process_time()
    for action in ACTIONS:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return len(ACTIONS) / (time.process_time() - start)
