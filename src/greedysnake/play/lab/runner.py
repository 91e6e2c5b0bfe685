"""What runs inside the sandbox. It takes a request, and yields messages that JSON can carry.

{"do": "play", "source", "file", "players", "seed"} begins a game, and {"do": "step", "move"} goes
on with it. {"do": "table", "source", "file", "players"} plays many, and
{"do": "check", "source", "file", "lesson"} tries a lesson's goal.
"""

from __future__ import annotations

import builtins
import random
from typing import TYPE_CHECKING

from ...bots.rivals import RIVALS
from ...engine import thinking
from ...engine.direction import DIRECTIONS, Direction
from ...engine.game import Game
from ...engine.mod_guard import SeatedBot
from .faults import TracedMod, fault_message
from .lessons.checks import MissedGoalError, check
from .messages import GAMES, MOST_MARKS, MOST_STEPS, MOST_THINGS, RULES, SEATS, YOU
from .picture import PictureWriter, bounded, index_of, word

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ...engine.direction import Cell
    from ...engine.mod import Mod
    from ...engine.snake import Snake
    from .messages import Message

MOST_BOT_STEPS = 2000  # with nobody steering, since careful bots could circle for ever
_SLICE_MS = 50  # garbage is collected, and the page told that all is well, only between messages
_print = builtins.print


class LabGame:
    """One game of a mod. `players` names who has each seat."""

    def __init__(self, mod: Mod, players: list[str], seed: int) -> None:
        self.game = Game(RULES.replace(twists=mod.twists), seed, players=len(players))
        self.person = self.game.snakes[players.index(YOU)] if YOU in players else None
        self._bots: dict[int, Any] = {
            seat: SeatedBot(mod, mod.bots[name]) if name in mod.bots else RIVALS[name](seed ^ seat)
            for seat, name in enumerate(players)
            if name != YOU
        }
        self._moves: list[Direction | None] = []

    @property
    def has_ended(self) -> bool:
        return self.game.over or self.game.tick >= (MOST_STEPS if self.person else MOST_BOT_STEPS)

    @property
    def winner(self) -> int | None:
        """If the game is called off, of several snakes the one that has scored most."""
        game = self.game
        if game.over or len(game.snakes) == 1:
            return game.winner.seat if game.winner else None
        best = [s for s in game.living if s.score == max([other.score for other in game.living])]
        return best[0].seat if len(best) == 1 else None

    def think(self) -> None:
        self._moves = [self._move_of(snake) for snake in self.game.snakes]

    def step(self, move: Direction | None = None) -> None:
        if self.person:
            self._moves[self.person.seat] = move
        self.game.step(*self._moves)

    def _move_of(self, snake: Snake) -> Direction | None:
        bot = self._bots.get(snake.seat)
        return bot.move(self.game, snake) if bot and snake.alive else None


class Runner:
    """`write` takes what is printed, and `now` gives milliseconds."""

    def __init__(self, write: Callable[[str], object], now: Callable[[], float]) -> None:
        self._write = self._listener = write
        self._now = now
        self._file, self._source = "", ""
        self._thoughts: list[tuple[int, str, str]] = []

    def handle(self, request: Message) -> Iterator[Message]:
        builtins.print, self._listener = self._print, self._write
        thinking.WATCHERS[:] = [self._note]
        try:
            yield from getattr(self, "_" + request["do"])(request)
        except BaseException as error:  # noqa: BLE001  (`sys.exit()` too)
            yield fault_message(error, self._file, self._source)
        builtins.print = _print
        thinking.WATCHERS.clear()
        yield {"is": "done"}

    def _play(self, request: Message) -> Iterator[Message]:
        mod = self._load(request, request["seed"])
        players = choose_players(mod, request["players"])
        yield _loaded(mod, players)
        self._game = LabGame(mod, players, request["seed"])
        yield from self._show()

    def _step(self, request: Message) -> Iterator[Message]:
        self._game.step(None if request["move"] is None else DIRECTIONS[request["move"]])
        yield from self._show()

    def _show(self) -> Iterator[Message]:
        """Bots think ahead, so what they print and mark goes with the picture that they saw."""
        played = self._game
        picture = PictureWriter(played.game).write(played.person)
        picture["is"], picture["is_last"] = "picture", played.has_ended
        picture["winner"] = played.winner if played.has_ended else None
        yield picture
        if not played.has_ended:
            played.think()
        thoughts, self._thoughts = self._thoughts, []
        if thoughts:
            yield {"is": "thoughts", "cells": thoughts}

    def _table(self, request: Message) -> Iterator[Message]:
        """Each game runs the file afresh, so that any of them can be played again by its seed."""
        self._listener = len
        thinking.WATCHERS.clear()
        mod = self._load(request, 0)
        players = [name for name in choose_players(mod, request["players"]) if name != YOU]
        table = ScoreTable(players or ["normal"])
        due = self._now()
        for seed in range(1, GAMES + 1):
            try:
                played = LabGame(self._load(request, seed), table.players, seed)
                while not played.has_ended:
                    played.think()
                    played.step()
                    if self._now() >= due:
                        yield table.message()
                        due = self._now() + _SLICE_MS
            except Exception:
                table.worst = seed
                yield table.message()
                raise
            table.add(played, seed)
        yield table.message()

    def _check(self, request: Message) -> Iterator[Message]:
        self._listener = len
        thinking.WATCHERS.clear()
        miss, due = MissedGoalError(""), self._now() + _SLICE_MS
        try:
            for _ in check(request["lesson"], self._load(request, 0)):
                if self._now() >= due:
                    yield {"is": "busy"}
                    due = self._now() + _SLICE_MS
        except MissedGoalError as error:
            miss = error
        yield {
            "is": "checked",
            "miss": miss.word,
            "seen": word(miss.seen),
            "wanted": word(miss.wanted),
        }

    def _load(self, request: Message, seed: int) -> Mod:
        self._file, self._source = request.get("file", "lab.py"), request["source"]
        random.seed(seed)
        mod = TracedMod(self._file, self._source)
        mod.install()
        return mod

    def _print(self, *values: object, sep: Any = None, end: Any = None, **options: Any) -> None:
        text = (" " if sep is None else sep).join([str(value) for value in values])
        file = options.get("file")
        (self._listener if file is None else file.write)(text + ("\n" if end is None else end))

    def _note(self, cell: Cell, colour: str, text: str) -> None:
        index = index_of(cell)
        if index is not None and len(self._thoughts) < MOST_MARKS:
            self._thoughts.append((index, word(colour), word(text)))


class ScoreTable:
    def __init__(self, players: list[str]) -> None:
        self.players = players
        self.worst = 0  # the seed of the first player's worst game
        self._lowest: tuple[bool, float] | None = None
        self._scores: list[list[float]] = [[] for _ in players]
        self._winners: list[int | None] = []

    def add(self, played: LabGame, seed: int) -> None:
        self._winners.append(played.winner)
        for scores, snake in zip(self._scores, played.game.snakes):
            scores.append(bounded(snake.score))
        result = (not played.winner, self._scores[0][-1])  # losses first, then by score
        if self._lowest is None or result < self._lowest:
            self._lowest, self.worst = result, seed

    def message(self) -> Message:
        rows = []
        for seat, name in enumerate(self.players):
            scores = self._scores[seat] or [0]
            mean = sum(scores) / len(scores)
            rows.append((name, self._winners.count(seat), mean, max(scores), min(scores)))
        return {"is": "table", "games": len(self._winners), "rows": rows, "worst": self.worst}


def choose_players(mod: Mod, wanted: list[str]) -> list[str]:
    """Those that were asked for, if they can all play. If not, those that suit the file."""
    known = [YOU] + list(RIVALS) + list(mod.bots)
    if wanted and wanted.count(YOU) <= 1 and all(name in known for name in wanted):
        return wanted
    return (([YOU] if mod.twists or not mod.bots else []) + _bots_of(mod))[:SEATS]


def _bots_of(mod: Mod) -> list[str]:
    """In the order of the file."""
    return [kind.__name__ for kind in mod.classes if kind.__name__ in mod.bots][:MOST_THINGS]


def _loaded(mod: Mod, players: list[str]) -> Message:
    twists = [(word(it.title or it.__name__), word(it.help)) for it in mod.twists[:MOST_THINGS]]
    return {"is": "loaded", "twists": twists, "bots": _bots_of(mod), "players": players}
