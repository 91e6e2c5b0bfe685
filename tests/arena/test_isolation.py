"""Whatever a bot does to its own process, the game and the other bots do not notice."""

import os
import signal
from contextlib import nullcontext

import pytest

from greedysnake import TWISTS, Replay, Rules
from greedysnake.arena import pool, processes
from greedysnake.arena.entrant import read_entrants
from greedysnake.arena.settings import ArenaSettings
from greedysnake.arena.worker import Worker

OPTIONS = "--games 3 --size 10x8 --apples 20 --jobs 1 --move-time 60"

BOT = """
import multiprocessing, os, random, sys
from greedysnake import Food, Snake
from greedysnake.bots import Easy

def double(number):
    return 2 * number

class Bot:
    def move(self, game, snake):
        if game.tick == 1:
            {}
"""

WANDERER = """
import random
class Wanderer:
    def move(self, game, snake):
        ways = [snake.direction, snake.direction.left, snake.direction.right]
        return random.choice([way for way in ways if game.is_safe(snake, way)] or ways)
"""


@pytest.mark.parametrize(
    "deed",
    [
        "os.fork()",
        "os.fork() or sys.exit()",
        "Food.points = 5; Snake.eat = lambda *_: None",
        "Easy.move = None; random.seed(1); random.choice = None",
        "assert multiprocessing.Pool(1).apply(double, [2]) == 4",
        "assert multiprocessing.get_context('spawn').Pool(1).apply(double, [2]) == 4",
    ],
)
def test_a_bot_changes_no_result_but_by_its_moves(arena, deed):
    arena.write("wanderer.py", WANDERER)
    summaries = []
    for line in ("pass", deed):
        arena.write("my-bot.v2.py", BOT.format(line))
        summaries.append(arena.summary(f"my-bot.v2.py easy wanderer.py {OPTIONS}"))
    assert summaries[0] == summaries[1]
    assert summaries[0]["forfeits"] == []


def test_a_bot_that_dies_and_leaves_a_fork_is_not_called_slow(arena):
    arena.write("bad.py", BOT.format("os._exit(4) if os.fork() else __import__('time').sleep(600)"))
    (forfeit,) = arena.summary("bad.py easy --games 1 --move-time 60")["forfeits"]
    assert (forfeit["bot"], forfeit["reason"]) == (
        "bad.py",
        "ended its process with status 4 in move()",
    )


@pytest.mark.parametrize("twists", [sorted(set(TWISTS) - {"dark", "zen"}), ["dark", "bonus"]])
def test_a_bot_is_shown_the_real_games_view_at_every_step(arena, twists):
    facts = "[str(game), game.seed, game.tick, [s.score for s in game.snakes], game.roll(999)]"
    arena.write(
        "watcher.py",
        f"""
        from greedysnake import Game
        from greedysnake.bots import Normal
        class Watcher(Normal):
            def move(self, game, snake):
                assert type(game) is Game
                print({facts})
                return super().move(game, snake) if game.tick < 100 else None
        """,
    )
    result = arena.run(
        f"watcher.py --games 1 --apples 9 --move-time 60 --twists {','.join(twists)}"
    )
    replay = Replay.parse(result.stdout.splitlines()[-1])
    real, cursor, expected = replay.new_game(), replay.turns[0].cursor(), []
    while not real.over:
        expected.append(str(eval(facts, {"game": real.view(0)})))
        turn, ahead = cursor.at(real.tick), real.snakes[0].direction
        real.step(None if turn is None else ahead.right if turn else ahead.left)
    assert real.snakes[0].score > 0
    assert [line.split("] ", 1)[1] for line in result.stderr.splitlines()] == expected


def settings_for(games):
    return ArenaSettings(read_entrants(["easy"]), Rules(), games, 0, 1, 60, 60)


def test_no_more_workers_are_waited_on_than_windows_allows(monkeypatch):
    def limited_wait(handles, seconds):
        assert len(handles) <= 2
        return wait(handles, seconds)

    assert pool.MOST_WAITED_ON <= 63
    wait = pool.wait
    monkeypatch.setattr(pool, "wait", limited_wait)
    monkeypatch.setattr(pool, "MOST_WAITED_ON", 2)  # which spares starting 64 processes
    results = pool.play_all(settings_for(9), 4, lambda _result: None)
    assert [result.seed for result in results] == list(range(9))


def test_a_process_ignores_ctrl_c_where_that_is_not_handed_down(monkeypatch):
    monkeypatch.setattr(processes, "_inheritance", nullcontext)
    worker = Worker(settings_for(2))
    try:
        for number in range(2):
            worker.begin(number)
            assert worker.connection.recv().seed == number
            os.kill(worker.process.pid, signal.SIGINT)
    finally:
        worker.stop()


def test_seeds_give_the_results_that_they_always_have(arena):
    arena.write("wanderer.py", WANDERER)
    bots = arena.summary(f"wanderer.py easy {OPTIONS}")["bots"]
    means = [(bot["score"]["mean"], bot["steps"]["mean"]) for bot in bots]
    assert means == [(8.3333, 29.3333), (14.3333, 29.3333)]
