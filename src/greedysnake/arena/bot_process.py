"""A user's bot in a process of its own. Only a move or a complaint comes back from it."""

import faulthandler
import json
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from . import processes
from .bot_runner import MOVES, BotRunner
from .entrant import ArenaError, Entrant
from .forfeits import LONGEST_TRACEBACK, STAGES, ForfeitError, lateness, traceback_in_dump
from .players import FilePlayer
from .prints import labelled
from .settings import ArenaSettings

# A call that returns late reports that itself, which saves starting another process.
GRACE_SECONDS = 0.25


class BotProcess(FilePlayer):
    def __init__(self, entrant: Entrant, settings: ArenaSettings) -> None:
        super().__init__(entrant)
        self._settings = settings
        self._first_start_time = settings.first_start_time
        self._is_new = True  # it has yet to import its libraries
        self._deadline = 0.0  # of the call in hand, for the thread that watches
        self._killed = False
        self._process: BaseProcess | None = None
        self._starting = threading.Lock()

    def call(self, stage: str, *arguments: Any) -> bytes:
        if self._process is None or self._killed:
            self._start()
        limit = self._limit(stage)
        request = pickle.dumps((self.label, self.game.tick, stage, limit, arguments))
        self._deadline = time.monotonic() + limit + GRACE_SECONDS
        try:
            self._requests.send_bytes(request)
            answer = self._answers.recv_bytes()
        except (EOFError, OSError):
            answer = None
        self._deadline = 0
        if self._killed:
            if self._is_new:
                self._first_start_time = 0  # a file that hangs is waited for only once
            raise lateness(stage, limit, self._last_words())
        if answer in MOVES:
            self._is_new = self._is_new and stage == "load"
            return answer
        if answer is None:
            assert self._process
            self._killed, cause = True, processes.cause_of_exit(self._process)
            reason = f"ended its process with {cause} in {STAGES[stage]}"
            raise ForfeitError(reason, self._last_words())
        reason, trace = json.loads(answer)
        raise ArenaError(reason) if trace is None else ForfeitError(reason, trace)

    def kill_if_stuck(self) -> None:
        now = time.monotonic()  # first, so that a delay here cannot make a bot look late
        process = self._process
        if process and process.pid and not self._killed and 0 < self._deadline < now:
            self._killed = True
            if sys.platform != "win32":  # it writes where it is, and ends
                with suppress(ProcessLookupError):
                    os.kill(process.pid, signal.SIGUSR1)
                wait([process.sentinel], GRACE_SECONDS)
            processes.kill(process)

    def rest(self) -> None:
        """End the process. The next game starts another."""
        if self._process:
            processes.kill(self._process)
            self._process.join()
            self._process = None
            for pipe in (self._requests, self._answers, self._dumps):
                pipe.close()

    def close(self) -> None:
        self._starting.acquire()  # for good, so that no process is started after this
        if process := self._process:
            processes.kill(process)
            process.join()

    def _limit(self, stage: str) -> float:
        if stage == "move":
            return self._settings.move_time
        return max(self._settings.start_time, self._first_start_time if self._is_new else 0)

    def _last_words(self) -> str:
        if sys.platform == "win32" or not self._dumps.poll():
            return ""
        dump = os.read(self._dumps.fileno(), LONGEST_TRACEBACK)
        return traceback_in_dump(dump.decode(errors="replace"))

    def _start(self) -> None:
        with self._starting:
            # Two one-way pipes are quicker than one that goes both ways.
            requests, self._requests = Pipe(duplex=False)
            self._answers, answers = Pipe(duplex=False)
            self._dumps, dumps = Pipe(duplex=False)
            with requests, answers, dumps:
                self._process = processes.start(_serve, self.entrant, requests, answers, dumps)
            self._killed, self._is_new = False, True
        try:
            self._answers.recv_bytes()  # Python's own start is not timed
        except (EOFError, OSError):
            cause = processes.cause_of_exit(self._process)
            raise ArenaError(f"A process ended with {cause} before it ran its bot.") from None


def _serve(entrant: Entrant, requests: Connection, answers: Connection, dumps: Connection) -> None:
    multiprocessing.set_start_method(None, force=True)  # the bot's to choose, as in any program
    if sys.platform != "win32":
        # Only this process may answer. A fork that comes back here finds the pipes closed.
        for pipe in (requests, answers):
            os.set_inheritable(pipe.fileno(), False)
            os.register_at_fork(after_in_child=pipe.close)
        faulthandler.enable(dumps.fileno(), all_threads=False)
        faulthandler.register(signal.SIGUSR1, dumps.fileno(), all_threads=False, chain=True)
    threading.Thread(target=_die_with_the_worker, daemon=True).start()
    runner, answer = BotRunner(entrant), b""
    with suppress(EOFError, OSError):
        while True:
            answers.send_bytes(answer)
            label, step, stage, limit, arguments = pickle.loads(requests.recv_bytes())
            try:
                with labelled(label, step):
                    answer = getattr(runner, stage)(limit, *arguments) or b""
            except ForfeitError as error:
                answer = json.dumps([str(error), error.trace]).encode()
            except ArenaError as error:
                answer = json.dumps([str(error), None]).encode()
    os._exit(0)  # without waiting for the bot's threads


def _die_with_the_worker() -> None:
    if worker := multiprocessing.parent_process():
        worker.join()
        processes.kill_group(os.getpid())
        os._exit(1)
