"""Runs a user's bot in a process of its own, and turns whatever it does wrong into a forfeit."""

import multiprocessing
import os
import pickle
import random
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from time import monotonic
from typing import Any

from ..engine.checks import quoted
from ..engine.direction import DIRECTIONS, Direction
from ..engine.game import Game
from ..engine.online.games import ClientGame
from .entrant import ArenaError, Entrant
from .processes import kill_group

STAGES = {"load": "its import", "make": "its constructor", "move": "move()"}
LONGEST_ERROR = 200

# An answer is a move, or one of two marks and then a reason.
MOVES: dict[bytes, Direction | None] = {b"": None} | {way.name.encode(): way for way in DIRECTIONS}
FORFEIT, ERROR = b"!", b"?"


class ForfeitError(Exception):
    """Its text is the reason."""


class BotRunner:
    """Each stage is a method. It keeps a game of its own in step, and gives the bot views of it."""

    def __init__(self, entrant: Entrant, limits: dict[str, float]) -> None:
        self._entrant = entrant
        self._limits = limits

    def load(self, seed: int) -> None:
        self._bot = None
        self._entrant.forget_neighbours()
        _seed_global_generators(seed)
        self._class = self._call("load", self._entrant.load)

    def make(self, seed: int, playing_seed: int | None) -> None:
        _seed_global_generators(seed)  # again, since the bot may have just imported NumPy
        self._bot = self._call("make", self._class)
        if playing_seed is not None:
            _seed_global_generators(playing_seed)

    def move(self, seat: int, update: Any) -> bytes:
        """The update is a whole view, or the last step's moves and luck, and the scores."""
        if isinstance(update, Game):
            self._game = ClientGame.of(update)
        else:
            moves, self._game.luck, scores = update
            self._call("move", self._game.step, *moves)  # the bot may have changed the engine
            for snake, score in zip(self._game.snakes, scores, strict=True):
                snake.score = score
        view: Game = self._game.view()
        view.__class__ = Game  # which has luck of its own
        answer: bytes = self._call("move", _ask, self._bot, view, seat)
        return answer

    def _call(self, stage: str, function: Callable[..., Any], *arguments: Any) -> Any:
        limit = self._limits[stage]
        deadline = monotonic() + limit
        try:
            return function(*arguments)
        except (ArenaError, ForfeitError):
            raise
        except BaseException as error:  # noqa: BLE001  (sys.exit() must not end the process)
            detail = _where(error, self._entrant.path) + _what(error)
            reason = f"raised {type(error).__name__} in {STAGES[stage]}{detail}"
            raise ForfeitError(reason) from None
        finally:
            if monotonic() > deadline:
                raise lateness(stage, limit)


def lateness(stage: str, limit: float) -> ForfeitError:
    return ForfeitError(f"took more than {limit:g} s in {STAGES[stage]}")


def serve(
    entrant: Entrant, limits: dict[str, float], requests: Connection, answers: Connection
) -> None:
    multiprocessing.set_start_method(None, force=True)  # the bot's to choose, as in any program
    if sys.platform != "win32":
        # Only this process may answer. A fork that comes back here finds the pipes closed.
        for pipe in (requests, answers):
            os.set_inheritable(pipe.fileno(), False)
            os.register_at_fork(after_in_child=pipe.close)
    threading.Thread(target=_die_with_the_worker, daemon=True).start()
    runner, answer = BotRunner(entrant, limits), b""
    with suppress(EOFError, OSError):
        while True:
            answers.send_bytes(answer)
            stage, arguments = pickle.loads(requests.recv_bytes())
            try:
                answer = getattr(runner, stage)(*arguments) or b""
            except (ArenaError, ForfeitError) as error:
                kind = ERROR if isinstance(error, ArenaError) else FORFEIT
                answer = kind + str(error).encode(errors="backslashreplace")
    os._exit(0)  # without waiting for the bot's threads


def _die_with_the_worker() -> None:
    if worker := multiprocessing.parent_process():
        worker.join()
        kill_group(os.getpid())
        os._exit(1)


def _ask(bot: Any, view: Game, seat: int) -> bytes:
    move = bot.move(view, view.snakes[seat])
    for answer, known in MOVES.items():
        if move is known:
            return answer
    # The usual repr holds an address, which would differ from run to run.
    shown = f"a {type(move).__name__}" if repr(move) == object.__repr__(move) else quoted(move)
    raise ForfeitError(f"returned {shown} in move(), not UP, DOWN, LEFT, RIGHT or None")


def _seed_global_generators(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def _where(error: BaseException, path: Path | None) -> str:
    """The innermost line of the bot's file, or of a module beside it."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if path and file.parent == path.parent:
            return f" at {file.name} line {frame.lineno}"
    return ""


def _what(error: BaseException) -> str:
    try:
        text = str(error)[:LONGEST_ERROR]
    except Exception:  # noqa: BLE001  (its __str__ is the bot's code too)
        return ""
    return f": {text}" if text else ""
