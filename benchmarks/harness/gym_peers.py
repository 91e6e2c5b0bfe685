"""Other Snake environments, and the loop that times any of Gymnasium's.

As a program, in the peers' own Python, it answers each name that it reads with steps a second.
"""

import random
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

SIDE = 16
AT_ONCE = 1024
BATCHES = 100
ACTIONS = random.Random(0).choices(range(4), k=10_000)


def steps_a_second(env: Any, steps: int = len(ACTIONS)) -> float:
    actions = ACTIONS[:steps]
    env.reset(seed=0)
    env.step(0)  # Gymnasium may check the first step
    start = time.process_time()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return steps / (time.process_time() - start)


def batched_steps_a_second(step: Callable[[Any], object]) -> float:
    batches = np.random.default_rng(0).integers(4, size=(BATCHES, AT_ONCE), dtype=np.int32)
    step(batches[0])  # which JAX compiles
    start = time.process_time()
    for actions in batches:
        step(actions)
    return batches.size / (time.process_time() - start)


def _jumanji_step(wrap: Callable[[Any], Any]) -> Callable[[Any], object]:
    import jax  # noqa: PLC0415
    from jumanji.environments import Snake  # noqa: PLC0415

    env = wrap(Snake(SIDE, SIDE))
    step = jax.jit(env.step)
    state, _ = env.reset(jax.random.split(jax.random.PRNGKey(0), AT_ONCE))

    def step_all(actions: Any) -> None:
        nonlocal state
        state, _ = jax.block_until_ready(step(state, actions))

    return step_all


def _serve() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # some greet as they load
    from jumanji import wrappers  # noqa: PLC0415

    single = gymnasium.make("gymnasium_snake_game:Snake-v1", width=SIDE, height=SIDE)
    # It has two ways to reset in a batch, and gets the better.
    ways = (
        wrappers.VmapAutoResetWrapper,
        lambda e: wrappers.VmapWrapper(wrappers.AutoResetWrapper(e)),
    )
    steps = [_jumanji_step(way) for way in ways]
    for line in sys.stdin:
        if line.strip() == "jumanji":
            print(max(map(batched_steps_a_second, steps)), file=answers, flush=True)
        else:
            print(steps_a_second(single), file=answers, flush=True)


if __name__ == "__main__":
    _serve()
