"""A process that plays the games it is sent. Users' bots run elsewhere, so it always answers."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait

from ..engine.mod import MODS
from ..engine.mod_guard import stop_game
from ..mods.loop_limit import limit_loops
from . import processes
from .bot_process import BotProcess
from .entrant import ArenaError, Entrant
from .game_runner import GameRunner
from .players import ArenaPlayer, BuiltInPlayer
from .results import GameResult
from .settings import ArenaSettings

WATCH_SECONDS = 0.05
MOST_KEPT_RUNNING = 32  # bots' processes, between games: each takes memory and open files


class Worker:
    def __init__(self, settings: ArenaSettings) -> None:
        self.connection, far_end = Pipe()
        # Nothing is sent on this. It closes when the arena ends, even if the arena is killed.
        watched_end, self._stop_pipe = Pipe(duplex=False)
        with far_end, watched_end:
            self.process = processes.start(_serve, settings, far_end, watched_end)

    def begin(self, seed: int) -> None:
        with suppress(OSError):  # if it has died, `result` says so
            self.connection.send(seed)

    def result(self) -> GameResult | None:
        """How the game in hand ended, if it has."""
        try:
            answer: GameResult | ArenaError | None = (
                self.connection.recv() if self.connection.poll() else None
            )
        except (EOFError, OSError):
            answer = ArenaError(f"A worker ended with {processes.cause_of_exit(self.process)}.")
        if isinstance(answer, ArenaError):
            raise answer
        return answer

    def stop(self) -> None:
        self._stop_pipe.close()
        self.process.join()
        self.connection.close()


def make_players(
    settings: ArenaSettings, for_a_file: Callable[[Entrant], ArenaPlayer]
) -> list[ArenaPlayer]:
    def make(entrant: Entrant) -> ArenaPlayer:
        if entrant.is_url:
            from .url_player import UrlPlayer  # noqa: PLC0415  (its library is slow to import)

            return UrlPlayer(entrant, settings.move_time)
        return for_a_file(entrant) if entrant.path else BuiltInPlayer(entrant)

    return [make(entrant) for entrant in settings.entrants]


def _serve(settings: ArenaSettings, connection: Connection, stop_pipe: Connection) -> None:
    for mod in MODS.values():
        mod.guard(stop_game)
        limit_loops()
    players = make_players(settings, lambda entrant: BotProcess(entrant, settings))
    bots = [player for player in players if isinstance(player, BotProcess)]
    threading.Thread(target=_watch, args=(bots, stop_pipe)).start()
    with connection, suppress(EOFError, ConnectionError):
        while True:
            seed = connection.recv()
            try:
                connection.send(GameRunner(settings, seed, players).play())
            except ArenaError as error:
                connection.send(error)
            for bot in bots[MOST_KEPT_RUNNING:]:
                bot.rest()


def _watch(bots: list[BotProcess], stop_pipe: Connection) -> None:
    """Kill a bot that is stuck, and at the end all of them."""
    while not wait([stop_pipe], WATCH_SECONDS):
        for bot in bots:
            bot.kill_if_stuck()
    for bot in bots:
        bot.close()
    os._exit(0)
