"""Plays one game, and turns whatever a bot does wrong into a forfeit."""

import hashlib
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..engine.checks import quoted
from ..engine.direction import DIRECTIONS, Direction
from ..engine.game import Game
from ..engine.snake import Snake
from .contest import Contest, Forfeit, Played, Result, Showing
from .entrant import ArenaError
from .stopwatch import CONSTRUCTOR, IMPORT, MOVE, Stopwatch

LONGEST_ERROR = 200


class _NonsenseError(Exception):
    pass


class _ForfeitError(Exception):
    def __init__(self, forfeit: Forfeit) -> None:
        self.forfeit = forfeit


class Referee:
    def __init__(self, contest: Contest, number: int, stopwatch: Stopwatch) -> None:
        self._contest = contest
        self._number = number
        self._stopwatch = stopwatch
        self._game = Game(contest.rules, contest.seed(number), players=len(contest.entrants))
        self._snakes = [
            self._game.snakes[contest.seat(bot, number)] for bot in range(len(contest.entrants))
        ]
        self._steps_played = [0] * len(self._snakes)

    def play(self) -> Result:
        game = self._game
        try:
            players = [self._make_player(bot) for bot in range(len(self._snakes))]
            while not game.over and game.tick < self._contest.max_steps:
                self._step(players)
        except _ForfeitError as error:
            return error.forfeit
        showings = tuple(
            Showing(self._outcome(snake, steps), snake.score, steps, snake.death)
            for snake, steps in zip(self._snakes, self._steps_played, strict=True)
        )
        replay = str(game.replay()) if showings[0].outcome == "losses" else None
        return Played(self._number, showings, replay)

    def _make_player(self, bot: int) -> Any:
        # Hashed, so that the bots' luck repeats without their holding the game's seed.
        seed = int.from_bytes(hashlib.sha256(f"{self._game.seed} {bot}".encode()).digest()[:4])
        for entrant in self._contest.entrants:
            entrant.forget_neighbours()
        _seed_global_generators(seed)
        make = self._call(bot, IMPORT, self._contest.entrants[bot].load, seed, f"arena_bot_{bot}")
        _seed_global_generators(seed)  # again, since the bot may have just imported NumPy
        return self._call(bot, CONSTRUCTOR, make)

    def _step(self, players: list[Any]) -> None:
        moves: list[Direction | None] = [None] * len(players)
        for bot, snake in enumerate(self._snakes):
            if snake.alive:
                view = self._game.view(snake.seat)
                moves[snake.seat] = self._call(bot, MOVE, _ask, players[bot], view, snake.seat)
                self._steps_played[bot] += 1
        self._game.step(*moves)

    def _call(self, bot: int, stage: int, function: Callable[..., Any], *arguments: Any) -> Any:
        stopwatch, forfeit = self._stopwatch, None
        stopwatch.start(bot, stage, self._game.tick)
        try:
            answer = function(*arguments)
        except ArenaError:
            raise
        except _NonsenseError as error:
            expected = ", not UP, DOWN, LEFT, RIGHT or None"
            forfeit = stopwatch.blame(self._number, f"returned {error}", expected)
        except BaseException as error:  # noqa: BLE001  (sys.exit() must not end the run)
            detail = _where(error, self._contest.entrants[bot].path) + _what(error)
            forfeit = stopwatch.blame(self._number, f"raised {type(error).__name__}", detail)
        if not stopwatch.stop():
            forfeit = stopwatch.blame_for_lateness(self._number)
        if forfeit:
            raise _ForfeitError(forfeit)
        return answer

    def _outcome(self, snake: Snake, steps: int) -> str:
        game = self._game
        if snake.alive:
            return "wins" if game.over else "unfinished"
        fell_with_the_last = len(game.snakes) > 1 and not game.living and steps == game.tick
        return "draws" if fell_with_the_last else "losses"


def _ask(player: Any, view: Game, seat: int) -> Any:
    move = player.move(view, view.snakes[seat])
    if move is not None and not any(move is direction for direction in DIRECTIONS):
        # The usual repr holds an address, which would differ from run to run.
        plain = repr(move) == object.__repr__(move)
        raise _NonsenseError(f"a {type(move).__name__}" if plain else quoted(move))
    return move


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
