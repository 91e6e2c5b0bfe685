"""Games a second in the arena, with built-in bots and with a small bot from a file."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from .harness.figures import Row
from .harness.rig import Rig

ROUNDS = 3
TEN_BOTS = "easy normal " * 5
MOST_START = 3  # times `--help`: a worker and the bot each start a Python too
# The bots and options, the games for each bot, and the fewest games a second that will do.
CASES = (
    ("normal easy", 300, 50),
    ("small.py", 300, 20),
    ("small.py hard", 100, 10),
    ("normal easy --size 6 --max-steps 10", 10_000, 500),  # mostly the arena's own work
    (f"{TEN_BOTS}--size 8 --max-steps 50 --report report", 90, 100),
    ("normal easy --size 200 --max-steps 500", 10, 5),
    ("small.py easy --size 200 --max-steps 500", 10, 2),
)

SMALL_BOT = """
class Greedy:
    def move(self, game, snake):
        def cost(way):
            x, y = cell = game.board.next_cell(snake.head, way)
            gaps = [abs(x - food.cell[0]) + abs(y - food.cell[1]) for food in game.food]
            return not game.board.is_free(cell), min(gaps, default=0)

        ahead = snake.direction
        return min([ahead, ahead.left, ahead.right], key=cost)
"""


def run(_rig: Rig) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        Path(folder, "small.py").write_text(SMALL_BOT, encoding="utf-8")
        _, start = _fastest("small.py easy --games 1 --max-steps 1", folder)
        _, helping = _fastest("--help", folder)
        ratio = start / helping
        figure = f"{start:.2f} s, {ratio:.1f} times `--help`"
        yield Row("One step of a bot from a file", figure, f"{MOST_START}", ratio <= MOST_START)
        for line, each, least in CASES:
            output, seconds = _fastest(f"{line} --games {each}", folder)
            rate = int(output.split()[0].replace(",", "")) / seconds
            figure = f"{rate:,.1f} games a second"
            shown = line.replace(TEN_BOTS, "BOT×10 ")
            yield Row(f"`{shown}`, one job, with start-up", figure, f"{least}", rate >= least)


def _fastest(line: str, folder: str) -> tuple[str, float]:
    """What the command prints, and its seconds. Each round saves its games anew."""
    command = [sys.executable, "-m", "greedysnake", "arena", "--jobs", "1", *line.split()]
    times = []
    for _ in range(ROUNDS):
        with TemporaryDirectory() as replays:
            start = time.perf_counter()
            output = subprocess.check_output(
                [*command, "--replays", replays], cwd=folder, text=True
            )
            times.append(time.perf_counter() - start)
    return output, min(times)
