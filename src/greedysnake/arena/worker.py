"""A process that plays the games it is sent. Users' bots run elsewhere, so it always answers."""

import os
import threading
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait

from ..engine.mod import MODS
from ..engine.mod_guard import StopGameError, stop_game
from ..mods.loop_limit import limit_loops
from . import processes
from .bot_process import BotProcess
from .entrant import ArenaError
from .game_runner import GameRunner
from .settings import ArenaSettings, Result

WATCH_SECONDS = 0.05


class Worker:
    def __init__(self, settings: ArenaSettings) -> None:
        self.connection, far_end = Pipe()
        # Nothing is sent on this. It closes when the arena ends, even if the arena is killed.
        watched_end, self._stop_pipe = Pipe(duplex=False)
        with far_end, watched_end:
            self.process = processes.start(_serve, settings, far_end, watched_end)

    def begin(self, number: int) -> None:
        with suppress(OSError):  # if it has died, `result` says so
            self.connection.send(number)

    def result(self) -> Result | None:
        """How the game in hand ended, if it has."""
        try:
            answer: Result | ArenaError | None = (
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


def _serve(settings: ArenaSettings, connection: Connection, stop_pipe: Connection) -> None:
    for mod in MODS.values():
        mod.guard(stop_game)
        limit_loops()
    users_bots = {
        bot: BotProcess(entrant, settings.start_time, settings.move_time)
        for bot, entrant in enumerate(settings.entrants)
        if entrant.path
    }
    threading.Thread(target=_watch, args=(list(users_bots.values()), stop_pipe)).start()
    with connection, suppress(EOFError, ConnectionError):
        while True:
            number = connection.recv()
            try:
                connection.send(GameRunner(settings, number, users_bots).play())
            except ArenaError as error:
                connection.send(error)
            except StopGameError as error:
                connection.send(ArenaError(f"{error} (at seed {settings.seed(number)})"))


def _watch(bots: list[BotProcess], stop_pipe: Connection) -> None:
    """Kill a bot that is stuck, and at the end all of them."""
    while not wait([stop_pipe], WATCH_SECONDS):
        for bot in bots:
            bot.kill_if_stuck()
    for bot in bots:
        bot.close()
    os._exit(0)
