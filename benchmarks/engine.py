"""Whether a step in CPython costs the same whatever the snake's length."""

import time
from collections.abc import Iterator
from statistics import median

from greedysnake import Rules

from .harness.circuit import circuit_game
from .harness.figures import Row, interleaved
from .harness.rig import Rig

RULES = Rules(width=200, height=200, apples=0)  # no food, so the lengths stay as they are
SHORT, LONG = 3, 30_000
STEPS = 40_000  # one lap, and enough to include the body's occasional sweep
ROUNDS = 7
LEAST_RATIO = 0.8


def run(_rig: Rig) -> Iterator[Row]:
    short, long = map(median, interleaved(_steps_a_second, (SHORT, LONG), ROUNDS))
    yield Row(
        f"CPython steps a second at length {LONG:,} against length {SHORT}",
        f"{long / short:.2f} ({long:,.0f} against {short:,.0f})",
        f"at least {LEAST_RATIO}",
        long / short >= LEAST_RATIO,
    )


def _steps_a_second(length: int) -> float:
    game = circuit_game(RULES, length)
    start = time.process_time()
    for _ in range(STEPS):
        game.step()
    return STEPS / (time.process_time() - start)
