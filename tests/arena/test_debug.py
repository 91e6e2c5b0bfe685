"""`--debug` plays the very game of the full run, in the command's own process."""

import os
import subprocess
from pathlib import Path

LUCKY = """
import os, random, numpy, memory
WEIGHT = numpy.random.randint(1000)
class Lucky:
    def move(self, game, snake):
        memory.calls += 1
        luck = random.randrange(99) + numpy.random.randint(99) + hash("a") + WEIGHT + memory.calls
        ways = [snake.direction, snake.direction.left, snake.direction.right]
        ways = [way for way in ways if game.is_safe(snake, way)] or ways
        assert game.tick < 12 or snake.seat != 1, os.path.basename(__file__)
        return ways[luck % len(ways)]
"""


def test_the_printed_command_plays_the_same_game(arena):
    for number, name in enumerate("ab"):
        arena.write(f"{name}/lucky.py", LUCKY)
        arena.write(f"{name}/memory.py", f"calls = {number}")
    line = "a/lucky.py b/lucky.py easy normal --seats 3 --twists bonus --apples 30 --wrap"
    summary = arena.summary(f"{line} --games 1 --seed 3 --jobs 1 --move-time 60")
    lines = Path(summary["replays"], "games.jsonl").read_text().splitlines()
    both = [
        it for it in summary["forfeits"] if lines[it["seed"] - 3].count('lucky.py", "seat') == 2
    ]
    assert both[-1]["seed"] != 3
    again = arena.summary(both[-1]["debug"].removeprefix("greedysnake arena "))
    assert again["forfeits"] == [{**both[-1], "debug": None}]


def test_a_breakpoint_stops_in_this_process_with_no_time_limit(arena):
    arena.write(
        "bot.py", "class Bot:\n    def move(self, game, snake):\n        breakpoint()\n        pass"
    )
    typed = "p 'at', __import__('os').getpid(), game.tick\nc\np 'at', game.tick\nq\ny\n"
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONBREAKPOINT"}
    line = "bot.py --debug --move-time 0.000001"
    with arena.start(line, stdin=subprocess.PIPE, env=environment) as process:
        output, errors = process.communicate(typed, timeout=120)
    assert f"('at', {process.pid}, 0)" in output
    assert "('at', 1)" in output
    assert "forfeit" not in output
    assert errors == ""
