"""A process that checks games. On a thread, a check would take the interpreter from the rooms."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

from .check import CheckedGame, check
from .refusal import RejectedError

_log = logging.getLogger(__name__)


class Checker:
    """The process starts with the first game, and ends when its pipe closes: after a kill too."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._pipe: Connection | None = None

    async def check(self, board_key: str, text: str) -> CheckedGame:
        """Raises RejectedError."""
        return await asyncio.wrap_future(self._thread.submit(self._ask, board_key, text))

    def _ask(self, board_key: str, text: str) -> CheckedGame:
        try:
            self._pipe = self._pipe or _start()
            self._pipe.send((board_key, text))
            answer: CheckedGame | RejectedError = self._pipe.recv()
        except (EOFError, OSError):
            _log.error("The process that checks games has ended. The next game starts another.")
            self._pipe = None
            raise RejectedError("unavailable") from None
        if isinstance(answer, RejectedError):
            raise answer
        return answer


def _start() -> Connection:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        context.Process(target=_serve, args=(theirs,), daemon=True).start()
    return ours


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if sys.platform != "win32":
        os.nice(5)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_answer(*pipe.recv()))


def _answer(board_key: str, text: str) -> CheckedGame | RejectedError:
    try:
        return check(board_key, text)
    except RejectedError as refusal:
        return refusal
    except Exception:  # noqa: BLE001  (refused for good, or its sender would never stop)
        _log.exception("A game could not be checked.")
        return RejectedError("damaged")
