import os
import pty
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from greedysnake import Replay, Rules
from greedysnake.arena.entrant import ArenaError, read_entrants

DOCS = Path(__file__).parents[2] / "docs/bots.md"


def test_the_first_bot_in_the_docs_plays_and_its_worst_loss_verifies(arena):
    source = re.search(r"```python\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert len(source.splitlines()) <= 10
    arena.write("my_bot.py", source)
    table = arena.run("my_bot.py hard --games 4 --size 8x8 --jobs 1 --move-time 60").stdout
    assert re.search(r"^my_bot.py +\d +\d .*\[", table, re.MULTILINE)
    assert "forfeit" not in table
    link = table.splitlines()[-1]
    assert link.startswith("http://127.0.0.1:7625/#replay=")
    verify = [sys.executable, "-m", "greedysnake", "verify", "-"]
    verdict = subprocess.run(verify, input=link, capture_output=True, text=True, check=True).stdout
    assert f"Seed: {re.search(r'my_bot.py: seed ([0-9]+)', table)[1]}\n" in verdict


def test_any_number_of_jobs_gives_the_same_result(arena):
    arena.write("memory.py", "calls = []")
    arena.write(
        "moody.py",
        """
        import random, memory
        from greedysnake import DIRECTIONS
        class Moody:
            def move(self, game, snake):
                memory.calls.append(1)
                print("thinking")
                return DIRECTIONS[(random.randrange(4) + len(memory.calls) + hash("a")) % 4]
        """,
    )
    line = "moody.py easy normal --games 9 --size 10x8 --max-steps 40 --move-time 60 --jobs"
    summary = arena.summary(f"{line} 1")
    assert summary == arena.summary(f"{line} 3")
    assert summary["forfeits"] == []


def test_seats_rotate_and_each_bot_has_its_own_neighbours(arena):
    bot = """
        from helper import NAME
        class Bot:
            def move(self, game, snake):
                print(NAME, snake.seat)
        """
    for name in "ab":
        arena.write(f"{name}/bot.py", bot)
        arena.write(f"{name}/helper.py", f"NAME = {name!r}")
    result = arena.run("a/bot.py b/bot.py:Bot --games 2 --max-steps 1 --jobs 1 --move-time 60")
    assert result.stderr.splitlines() == [
        "[a/bot.py, seed 0, step 0] a 0",
        "[b/bot.py:Bot, seed 0, step 0] b 1",
        "[a/bot.py, seed 1, step 0] a 1",
        "[b/bot.py:Bot, seed 1, step 0] b 0",
    ]
    assert re.search(r"Losses +Unfinished .*\na/bot.py +0 +0 +2 ", result.stdout)


def test_snakes_that_fall_together_draw(arena):
    summary = arena.summary("straight.py straight.py --games 2 --jobs 1 --move-time 60")
    draws = {bot["name"]: bot["draws"] for bot in summary["bots"]}
    assert (draws, summary["worst_loss"]) == ({"straight.py #1": 2, "straight.py #2": 2}, None)


def test_alone_a_bot_wins_by_filling_the_board(arena):
    (bot,) = arena.summary("autopilot --games 2 --size 6 --jobs 1 --move-time 60")["bots"]
    assert (bot["wins"], bot["score"]["mean"]) == (2, 33)


def test_a_bot_that_changes_what_it_is_handed_changes_nothing(arena):
    arena.write(
        "vandal.py",
        """
        class Vandal:
            def move(self, game, snake):
                assert game.seed == 0
                snake.score = 99
                game.food.clear()
                vars(game.rules)["apples"] = 50
                game.step(snake.direction.left)
        """,
    )
    options = "--games 3 --seed 5 --preset grid --apples 9 --size 9x7 --jobs 1 --move-time 60"
    vandal, straight = (arena.summary(f"{bot}.py {options}") for bot in ("vandal", "straight"))
    assert {**vandal["bots"][0], "name": "straight.py"} == straight["bots"][0]
    rules = Replay.parse(vandal["worst_loss"]["link"]).rules
    assert rules == Rules.preset("grid", apples=9, width=9, height=7)


def test_a_terminal_shows_progress(arena):
    terminal, far_end = pty.openpty()
    shown, environment = b"", {**os.environ, "TERM": "xterm"}
    with arena.start("straight.py --games 3 --jobs 1", stderr=far_end, env=environment):
        os.close(far_end)
        with suppress(OSError):
            while chunk := os.read(terminal, 4096):
                shown += chunk
    os.close(terminal)
    assert b"3/3" in shown


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("harder", "There is no bot harder"),
        ("missing.py", "Cannot read missing.py: No such file"),
        ("broken.py", "broken.py has a syntax error on line 2"),
    ],
)
def test_a_bot_that_cannot_be_read_is_named(arena, monkeypatch, name, message):
    arena.write("broken.py", "x = 1\nclass :")
    monkeypatch.chdir(arena.folder)
    with pytest.raises(ArenaError, match=message):
        read_entrants([name])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("empty.py", "empty.py has no class with a method move"),
        ("two.py:C", "two.py has no class C with"),
        ("two.py", "two.py has several bots: A, B. Name one, as in two.py:B"),
        ("easy hard --seats 3", "--seats must be"),
        ("easy --level level1-maze.txt", "Cannot read level1-maze.txt: No such file"),
        ("easy --level two.py --wrap", "--level brings its own rules"),
        ("easy --size big", "--size is a width and a height"),
        ("easy --move-time nan", "--move-time must be more than 0"),
    ],
)
def test_a_run_that_cannot_be_played_ends_with_one_line(arena, line, message):
    arena.write("empty.py", "")
    arena.write("two.py", "class A:\n    def move(self, game, snake): ...\nclass B(A): ...")
    result = arena.run(f"{line} --games 1")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr


def test_twists_reach_the_games_and_a_wrong_name_is_refused(arena):
    line = "straight.py hard --games 1 --size 12x12 --jobs 1 --move-time 60 --twists "
    link = arena.run(line + "rubble,portals").stdout.splitlines()[-1]
    assert Replay.parse(link).rules.twists == ("portals", "rubble")
    refused = arena.run(line + "portal")
    assert refused.returncode != 0
    assert "portals" in refused.stderr
