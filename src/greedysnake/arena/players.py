"""An entrant in its seat. Each kind of entrant is asked for its moves in its own way."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from ..engine.direction import Direction
from ..engine.game import Game
from ..engine.view import hides_anything
from . import generators, prints
from .bot_runner import MOVES, BotRunner
from .entrant import Entrant


@dataclass(frozen=True)
class Seating:
    game: Game
    seat: int
    names: list[str]  # by seat
    seed: int  # of the bot's own luck
    playing_seed: int | None  # which takes over once the bot is made


class ArenaPlayer:
    """One serves for game after game. All are asked before any has to answer."""

    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant

    def begin(self, seating: Seating) -> None:
        self.game, self.seat = seating.game, seating.seat
        self.label = prints.label_of(self.entrant.label, seating.game.seed)

    def ask(self) -> None:
        pass

    def answer(self, last_step: tuple[Any, ...], /) -> Direction | None:
        raise NotImplementedError

    def end(self) -> None:
        pass


class BuiltInPlayer(ArenaPlayer):
    def begin(self, seating: Seating) -> None:
        super().begin(seating)
        self._bot = self.entrant.built_in_bot(seating.seed)

    def answer(self, _last_step: tuple[Any, ...]) -> Direction | None:
        move: Direction | None = self._bot.move(self.game, self.game.snakes[self.seat])
        return move


class FilePlayer(ArenaPlayer):
    """A user's bot. A subclass says where its BotRunner is."""

    def begin(self, seating: Seating) -> None:
        super().begin(seating)
        self.call("load", seating.seed)
        self.call("make", seating.seed, seating.playing_seed)

    def answer(self, last_step: tuple[Any, ...]) -> Direction | None:
        # The last step is small on any board, but it would give away what is hidden.
        needs_view = not last_step or hides_anything(self.game)
        update = self.game.view(self.seat) if needs_view else last_step
        return MOVES[self.call("move", self.seat, update)]

    def call(self, stage: str, *arguments: Any) -> bytes:
        raise NotImplementedError


class DebuggedPlayer(FilePlayer):
    """It runs in this process with no time limit, but with luck and neighbours of its own."""

    def __init__(self, entrant: Entrant, others: Sequence[Entrant]) -> None:
        super().__init__(entrant)
        self._others = [other for other in others if other.path]
        self._runner = BotRunner(entrant, is_debugged=True)
        self._luck: list[Callable[[], None]] = []

    def call(self, stage: str, *arguments: Any) -> bytes:
        for other in self._others if stage == "load" else ():
            other.forget_neighbours()
        for restore in self._luck:
            restore()
        copies = pickle.loads(pickle.dumps(arguments))  # as another process would get
        answer = getattr(self._runner, stage)(inf, *copies)
        self._luck = generators.saved()
        return answer or b""
