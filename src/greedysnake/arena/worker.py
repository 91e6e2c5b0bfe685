"""A process that plays the games it is sent, and the handle that the arena holds it by."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from .contest import Contest, Result
from .entrant import ArenaError
from .referee import Referee
from .stopwatch import Stopwatch

EXIT_SECONDS = 1

# Every system has this start method, and it hands down no threads and no state.
_SPAWN = multiprocessing.get_context("spawn")


class Worker:
    def __init__(self, contest: Contest) -> None:
        self.number: int | None = None  # the game in hand
        self.stopped = False
        self._stopwatch = Stopwatch(contest)
        self.connection, far_end = _SPAWN.Pipe()
        self._process = _SPAWN.Process(target=_serve, args=(contest, self._stopwatch, far_end))
        with far_end, _inheritance():
            self._process.start()

    def begin(self, number: int) -> None:
        self.number = number
        with suppress(OSError):  # if it has died, `result` says so
            self.connection.send(number)

    def result(self) -> Result | None:
        """How the game in hand ended, if it has. A stuck or dead worker is stopped."""
        if self.number is None:
            return None
        if self.connection.poll():
            try:
                answer: Result | ArenaError = self.connection.recv()
            except (EOFError, OSError):
                return self._post_mortem(self.number)
            if isinstance(answer, ArenaError):
                raise answer
            return answer
        if not self._process.is_alive():
            return self._post_mortem(self.number)
        if self._stopwatch.is_stuck():
            self.stop()
            return self._stopwatch.blame_for_lateness(self.number)
        return None

    def stop(self) -> None:
        """Kill the process and any that its bots started. Asking nicely cannot stop C code."""
        if self.stopped:
            return
        self._process.kill()
        _kill_group(self._process.pid)
        self._process.join()
        self.connection.close()
        self.stopped = True

    def _post_mortem(self, number: int) -> Result:
        self._process.join(EXIT_SECONDS)
        self.stop()
        code = self._process.exitcode or 0
        cause = f"signal {-code}" if code < 0 else f"status {code}"
        if not self._stopwatch.has_run_a_bot:
            raise ArenaError(f"A worker process ended with {cause} before it ran any bot.")
        return self._stopwatch.blame(number, f"ended its process with {cause}")


@contextmanager
def _inheritance() -> Iterator[None]:
    """A new process leaves Ctrl-C to the arena, and orders sets of strings as the others do."""
    hash_seed = os.environ.get("PYTHONHASHSEED")
    os.environ["PYTHONHASHSEED"] = "0"
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if hash_seed is None:
            del os.environ["PYTHONHASHSEED"]
        else:
            os.environ["PYTHONHASHSEED"] = hash_seed


def _serve(contest: Contest, stopwatch: Stopwatch, connection: Connection) -> None:
    if sys.platform != "win32":
        os.setsid()  # a group of its own, which takes in whatever the bots start
    os.dup2(2, 1)  # standard output is for the results
    sys.stdout = sys.stderr
    threading.Thread(target=_die_with_the_arena, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            number = connection.recv()
            try:
                connection.send(Referee(contest, number, stopwatch).play())
            except ArenaError as error:
                connection.send(error)


def _die_with_the_arena() -> None:
    if arena := multiprocessing.parent_process():
        arena.join()
        _kill_group(os.getpid())
        os._exit(1)


def _kill_group(leader: int | None) -> None:
    if leader and sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
