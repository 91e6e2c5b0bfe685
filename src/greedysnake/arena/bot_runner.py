"""Runs a user's bot, and turns whatever it does wrong into a forfeit."""

import sys
from bdb import BdbQuit
from collections.abc import Callable
from time import monotonic
from typing import Any

from ..engine.checks import quoted
from ..engine.direction import DIRECTIONS, Direction
from ..engine.game import Game
from ..engine.online.games import ClientGame
from . import generators
from .entrant import ArenaError, Entrant
from .forfeits import STAGES, ForfeitError, lateness, raised, traceback_of

MOVES: dict[bytes, Direction | None] = {b"": None} | {way.name.encode(): way for way in DIRECTIONS}


class BotRunner:
    """Each stage is a method, which is given its limit in seconds.

    It keeps a game of its own in step, and gives the bot views of it.
    """

    def __init__(self, entrant: Entrant, *, is_debugged: bool = False) -> None:
        self._entrant = entrant
        self._is_debugged = is_debugged

    def load(self, limit: float, seed: int) -> None:
        self._bot = None
        installed = self._entrant.installed_class() if self._is_debugged else None

        def run_the_file() -> type:
            self._entrant.forget_neighbours()
            return installed or self._entrant.load()

        self._class = self._call("load", limit, _seeded, seed, run_the_file)

    def make(self, limit: float, seed: int, playing_seed: int | None) -> None:
        self._bot = self._call("make", limit, _seeded, seed, self._class)
        if playing_seed is not None:
            generators.seed_all(playing_seed)

    def move(self, limit: float, seat: int, update: Any) -> bytes:
        """The update is a whole view, or the last step's moves and luck, and the scores."""
        if isinstance(update, Game):
            self._game = ClientGame.of(update)
        else:
            moves, self._game.luck, scores = update
            self._call(
                "move", limit, self._game.step, *moves
            )  # the bot may have changed the engine
            for snake, score in zip(self._game.snakes, scores, strict=True):
                snake.score = score
        view: Game = self._game.view()
        view.__class__ = Game  # which has luck of its own
        answer: bytes = self._call("move", limit, _ask, self._bot, view, seat)
        return answer

    def _call(self, stage: str, limit: float, function: Callable[..., Any], *arguments: Any) -> Any:
        deadline = monotonic() + limit
        try:
            return function(*arguments)
        except (ArenaError, ForfeitError):
            raise
        except BaseException as error:  # noqa: BLE001  (sys.exit() must not end the process)
            if self._is_debugged and isinstance(error, BdbQuit | KeyboardInterrupt):
                if isinstance(error, KeyboardInterrupt):  # which is how a hang is found
                    sys.stderr.write(traceback_of(error))
                raise KeyboardInterrupt from None
            reason = raised(error, STAGES[stage], self._entrant.path)
            raise ForfeitError(reason, traceback_of(error)) from None
        finally:
            if monotonic() > deadline:
                raise lateness(stage, limit)


def _seeded(seed: int, function: Callable[[], Any]) -> Any:
    """A generator can be seeded only once it is imported. If the call imports one, it is made
    again, or a process's first game would differ from its later ones.
    """
    while True:
        known = len(generators.imported())
        generators.seed_all(seed)
        result = function()
        if len(generators.imported()) == known:
            return result


def _ask(bot: Any, view: Game, seat: int) -> bytes:
    move = bot.move(view, view.snakes[seat])
    for answer, known in MOVES.items():
        if move is known:
            return answer
    # The usual repr holds an address, which would differ from run to run.
    shown = f"a {type(move).__name__}" if repr(move) == object.__repr__(move) else quoted(move)
    raise ForfeitError(f"returned {shown} in move(), not UP, DOWN, LEFT, RIGHT or None")
