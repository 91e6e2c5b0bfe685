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
# The bots and options, the number of games, and the fewest games a second that will do.
CASES = (
    ("normal easy", 300, 50),
    ("small.py", 300, 20),
    ("small.py hard", 100, 10),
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
        for line, games, least in CASES:
            rate = games / min(_seconds(f"{line} --games {games}", folder) for _ in range(ROUNDS))
            figure = f"{rate:,.1f} games a second"
            yield Row(f"`{line}`, one job, with start-up", figure, f"{least}", rate >= least)


def _seconds(line: str, folder: str) -> float:
    command = [sys.executable, "-m", "greedysnake", "arena", "--jobs", "1", *line.split()]
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start
