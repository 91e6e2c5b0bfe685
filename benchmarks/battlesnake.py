"""A move of `serve-bot`, as the arena asks for it through a socket on loopback."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing

from greedysnake.battlesnake import new_game
from greedysnake.battlesnake.remote import RemoteSnake
from greedysnake.bots import Hard

from .harness.figures import Row, percentile
from .harness.rig import Rig

MOVES = 500
CASES = ((11, 4), (25, 16))  # the side, and the snakes
MOST_MS = 25  # a twentieth of the API's usual timeout


def run(_rig: Rig) -> Iterator[Row]:
    command = [sys.executable, "-m", "greedysnake", "serve-bot", "hard", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(word for word in server.stdout.readline().split() if "://" in word)
            for side, players in CASES:
                times = _round_trips(url, side, players)
                median, slow = percentile(times, 50), percentile(times, 99)
                measure = f"a move of `hard` by HTTP, {side}x{side}, {players} snakes"
                figure = f"median {median:.1f} ms, 99th percentile {slow:.1f} ms"
                yield Row(measure, figure, f"{MOST_MS} ms", slow <= MOST_MS)
        finally:
            server.terminate()


def _round_trips(url: str, side: int, players: int) -> list[float]:
    times: list[float] = []
    with closing(RemoteSnake(url)) as remote:
        while len(times) < MOVES:
            game = new_game(len(times), players, width=side, height=side)
            rivals = [(Hard(snake.seat), snake) for snake in game.snakes[1:]]
            remote.begin(game, 0, ["hard"] * players)
            while game.snakes[0].alive and not game.over:
                start = time.perf_counter()
                remote.ask(game, 0)
                move = remote.answer(game, 0)
                times.append(1000 * (time.perf_counter() - start))
                game.step(move, *[bot.move(game, s) if s.alive else None for bot, s in rivals])
            remote.end(game, 0)
    return times
