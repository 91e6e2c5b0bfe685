"""How many steps the autopilot takes to fill a board, and how long it thinks."""

import random
import time
from collections.abc import Iterator
from statistics import mean, stdev

from greedysnake import DIRECTIONS, Game, Rules, Snake
from greedysnake.bots import Autopilot

from .harness.figures import Row, percentile
from .harness.rig import Rig

FIRST_SEED = 1_000_000  # no tuning has used these
# Side, games, most mean steps, and Student's t for a 95% interval from that many games.
BOARDS = ((10, 1000, 960, 1.962), (30, 20, 46_000, 2.093))
PRESETS = ("classic", "neon", "numbers", "blocks", "grid", "dash")
TIMED_PRESET = "dash"  # 40x40
MOST_MILLISECONDS = 3


def run(_rig: Rig) -> Iterator[Row]:
    for board in BOARDS:
        yield steps_row(*board)
    for name in PRESETS:
        yield from preset_rows(name)


def steps_row(side: int, count: int, target: int, student_t: float) -> Row:
    steps, wins = [], 0
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        chance = random.Random(seed)
        snake = Snake([(chance.randrange(side), chance.randrange(side))], chance.choice(DIRECTIONS))
        game = Game(Rules(side, side), seed, snakes=[snake])
        _play(game)
        steps.append(game.tick)
        wins += game.won
    margin = student_t * stdev(steps) / count**0.5
    return Row(
        f"Mean steps to fill {side}x{side}, with a 95% interval",
        f"{mean(steps):,.0f} ± {margin:,.0f}; won {wins:,} of {count:,}",
        f"at most {target:,}, none lost",
        mean(steps) <= target and wins == count,
    )


def preset_rows(name: str) -> Iterator[Row]:
    game = Game(Rules.preset(name), FIRST_SEED)
    times = _play(game)
    outcome = "won" if game.won else "not won"
    yield Row(f"One game of `{name}`", f"{outcome} in {game.tick:,} steps", "won", game.won)
    if name == TIMED_PRESET:
        slow = percentile(times, 99.9)
        yield Row(
            "CPython ms a move on 40x40, 99.9th percentile",
            f"{slow:.2f} (mean {mean(times):.2f}, first {times[0]:.1f}, worst {max(times):.1f})",
            f"at most {MOST_MILLISECONDS}",
            slow <= MOST_MILLISECONDS,
        )


def _play(game: Game) -> list[float]:
    """Play to the end, or for longer than any win takes. Gives the milliseconds of each move."""
    pilot, times = Autopilot(), []
    while not game.over and game.tick < len(game.board.load) ** 2:
        start = time.thread_time()
        move = pilot.move(game, game.snakes[0])
        times.append(1000 * (time.thread_time() - start))
        game.step(move)
    return times
