"""A user's bot, seen from outside its process. Only a move or a complaint comes back from it."""

import pickle
import threading
import time
from multiprocessing import Pipe
from multiprocessing.process import BaseProcess
from typing import Any

from ..engine.direction import Direction
from . import processes
from .bot_runner import ERROR, MOVES, STAGES, ForfeitError, lateness, serve
from .entrant import ArenaError, Entrant

# A call that returns late reports that itself, which saves starting another process.
GRACE_SECONDS = 0.25


class BotProcess:
    def __init__(self, entrant: Entrant, start_time: float, move_time: float) -> None:
        self._entrant = entrant
        self._limits = {"load": start_time, "make": start_time, "move": move_time}
        self._deadline = 0.0  # of the call in hand, for the thread that watches
        self._killed = False
        self._process: BaseProcess | None = None
        self._starting = threading.Lock()

    def begin(self, seed: int, playing_seed: int | None) -> None:
        """Run the file afresh and make the bot. The seeds are for the global generators."""
        if self._process is None or self._killed:
            self._start()
        self._call("load", seed)
        self._call("make", seed, playing_seed)

    def move(self, seat: int, update: Any) -> Direction | None:
        return MOVES[self._call("move", seat, update)]

    def kill_if_stuck(self) -> None:
        now = time.monotonic()  # first, so that a delay here cannot make a bot look late
        if self._process and not self._killed and 0 < self._deadline < now:
            self._killed = True
            processes.kill(self._process)

    def close(self) -> None:
        self._starting.acquire()  # for good, so that no process is started after this
        if self._process:
            processes.kill(self._process)
            self._process.join()

    def _start(self) -> None:
        with self._starting:
            # Two one-way pipes are quicker than one that goes both ways.
            requests, self._requests = Pipe(duplex=False)
            self._answers, answers = Pipe(duplex=False)
            with requests, answers:
                self._process = processes.start(
                    serve, self._entrant, self._limits, requests, answers
                )
            self._killed = False
        try:
            self._answers.recv_bytes()  # Python's own start is not timed
        except (EOFError, OSError):
            cause = processes.cause_of_exit(self._process)
            raise ArenaError(f"A process ended with {cause} before it ran its bot.") from None

    def _call(self, stage: str, *arguments: Any) -> bytes:
        request = pickle.dumps((stage, arguments))
        self._deadline = time.monotonic() + self._limits[stage] + GRACE_SECONDS
        try:
            self._requests.send_bytes(request)
            answer = self._answers.recv_bytes()
        except (EOFError, OSError):
            answer = None
        self._deadline = 0
        if self._killed:
            raise lateness(stage, self._limits[stage])
        if answer in MOVES:
            return answer
        if answer is None:
            assert self._process
            self._killed, cause = True, processes.cause_of_exit(self._process)
            raise ForfeitError(f"ended its process with {cause} in {STAGES[stage]}")
        kind = ArenaError if answer.startswith(ERROR) else ForfeitError
        raise kind(answer[1:].decode(errors="replace"))
