import os
import re
import signal

import pytest

from greedysnake import Replay

# It misbehaves only in seat 0, so that the second game shows the run going on.
IN_MOVE = """
import os, re, sys, time
class Bot:
    def move(self, game, snake):
        if snake.seat == 0 and game.tick == 2:
            {}
"""

STUBBORN = """
import subprocess, sys, time
class Bot:
    def move(self, game, snake):
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        print("stuck")
        while True:
            try:
                time.sleep(600)
            except BaseException:
                pass
"""


@pytest.mark.parametrize(
    ("deed", "reason"),
    [
        ("1 / 0", "raised ZeroDivisionError in move() at bad.py line 5: division by zero"),
        ("sys.exit(3)", "raised SystemExit in move() at bad.py line 5: 3"),
        ("os._exit(4)", "ended its process with status 4 in move()"),
        ("return 'up'", "returned 'up' in move(), not UP, DOWN, LEFT, RIGHT or None"),
    ],
)
def test_the_bot_that_misbehaves_forfeits_and_the_run_goes_on(arena, deed, reason):
    arena.write("bad.py", IN_MOVE.format(deed))
    summary = arena.summary("straight.py bad.py --games 3 --jobs 1 --move-time 60")
    (forfeit,) = summary["forfeits"]
    assert forfeit.items() >= {"bot": "bad.py", "seed": 1, "step": 2, "reason": reason}.items()
    assert Replay.parse(forfeit["link"]).run().tick == 2
    calls = re.findall(r'File ".*?(\w+.py)", line (\d+)', forfeit["traceback"])
    assert calls == ([("bad.py", "5")] if reason.startswith("raised") else [])
    counts = [(bot["draws"], bot["forfeits"], bot["walkovers"]) for bot in summary["bots"]]
    assert counts == [(2, 0, 1), (2, 1, 0)]


@pytest.mark.parametrize(
    ("source", "limit", "stage"),
    [
        ("while True: pass", "start", "its import"),
        (
            IN_MOVE.replace("seat == 0 and game.tick == 2", "alive").format("sum(range(10**18))"),
            "move",
            "move()",
        ),
        (STUBBORN, "move", "move()"),
    ],
    ids=["importing", "in C", "swallowing exceptions"],
)
def test_a_bot_that_hangs_is_stopped(arena, source, limit, stage):
    arena.write("bad.py", source)
    summary = arena.summary(f"bad.py --games 2 --jobs 1 --start-time 60 --{limit}-time 0.05")
    reasons = [forfeit["reason"] for forfeit in summary["forfeits"]]
    assert reasons == [f"took more than 0.05 s in {stage}"] * 2
    assert all('bad.py", line ' in forfeit["traceback"] for forfeit in summary["forfeits"])


def test_an_error_is_shown_once_and_as_text(arena):
    arena.write(
        "bad.py", IN_MOVE.format("pass") + "    def __init__(self): raise OSError('\\x1b[2J')"
    )
    assert (
        "bad.py forfeited 2 games (first at seed 0, step 0): "
        "raised OSError in its constructor at bad.py line 6: \\x1b[2J\n"
    ) in arena.run("bad.py --games 2 --jobs 1").stdout


@pytest.mark.parametrize(
    ("interruption", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)]
)
@pytest.mark.parametrize("hang", ["time.sleep(600)\n", "sum(range(10**18))\n"])
def test_an_interrupted_run_leaves_no_process(arena, interruption, status, hang):
    arena.write("bad.py", STUBBORN.replace("time.sleep(600)\n", hang))
    with arena.start("bad.py --games 1 --move-time 600", start_new_session=True) as process:
        assert process.stderr.readline() == "[bad.py, seed 0, step 0] stuck\n"
        os.killpg(process.pid, interruption)
        # Every descendant holds standard error, so it ends only when they all have.
        assert process.communicate(timeout=60) == ("", "")
    assert process.returncode == status
