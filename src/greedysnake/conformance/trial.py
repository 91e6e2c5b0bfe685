"""One short game with a twist, followed by every other kind of game."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from ..bots import Autopilot, Easy, Hard, Normal
from ..engine.checks import quoted
from ..engine.direction import DIRECTIONS, Direction
from ..engine.game import Game
from ..engine.online.games import PredictedGame, ServerGame
from ..engine.online.snapshot import restore_snapshot, take_snapshot
from ..engine.replay import Replay
from ..engine.rules import Rules
from ..engine.sketch import marks_of
from .facts import Facts
from .questions import ask_questions
from .returns import Returns
from .twist_code import TwistCode, TwistError

_STEPS_A_COPY = 5
_CAUSES = (
    "keep all state in attributes, and let nothing depend on the order of a set or dict,"
    " on game.seed, or on snake.stride before a step"
)


class Trial:
    """`doing` says what was being tried, should it fail."""

    def __init__(self, code: TwistCode) -> None:
        self._code = code
        self._shared = code.shared_state()
        self.doing = "as a game began"

    def play(self, start: Game, steps: int) -> None:
        self._require_no_shared_state()
        Facts(start)
        game = ServerGame.of(start)
        rivals = [Normal(1), Hard(2), Easy(3)]
        bots = [Autopilot()] if len(game.snakes) == 1 else rivals
        returns = Returns()
        while not game.over and game.tick < steps:
            self.doing = f"at step {game.tick}"
            returns.stir(game)
            if game.over:
                break
            if game.tick % _STEPS_A_COPY == 0:
                self._look_at(game)
                with self._leaving(game, "a copy"):
                    twin = game.copy()
                with self._leaving(game, "a snapshot"):
                    client = restore_snapshot(json.loads(json.dumps(take_snapshot(game))))
            moves: list[Direction | None] = [None] * len(game.snakes)
            with self._leaving(game, "a bot"):
                for snake in game.living:
                    moves[snake.seat] = bots[snake.seat].move(game, snake)
            self.doing = f"in step {game.tick + 1}"
            with self._code.without_chance():
                game.step(*moves)
            self._require_no_shared_state()
            returns.check(game)
            facts, client.luck = Facts(game), game.take_luck()
            self._follow(twin, moves, facts, "a copy")
            self._follow(client, moves, facts, "an online player's game")
        self._look_at(game)
        self.doing = "in a replay"
        _require_alike(Facts(game), Replay.parse(str(game.replay())).run(), "its replay")

    def play_in_gymnasium(self, rules: Rules, steps: int) -> None:
        if find_spec("gymnasium"):
            from ..gym import SnakeEnv  # noqa: PLC0415

            self.doing = "in Gymnasium"
            env = SnakeEnv(width=rules.width, height=rules.height, twists=rules.twist_classes)
            env.reset(seed=0)
            bot = Easy(0)
            while not env.game.over and env.game.tick < steps:
                snake = env.game.snakes[0]
                env.step(DIRECTIONS.index(bot.move(env.game, snake) or snake.direction))

    def _follow(self, twin: Game, moves: list[Direction | None], facts: Facts, what: str) -> None:
        self.doing = f"in step {twin.tick + 1} of {what}"
        twin.step(*moves)
        _require_alike(facts, twin, what)

    def _look_at(self, game: Game) -> None:
        self.doing = f"at step {game.tick}"
        with self._code.without_chance():
            ask_questions(game)
        with self._leaving(game, "its look"):
            _check_look(game)
        for snake in game.living[:1]:
            with self._leaving(game, "a view"):
                _play_on(game.view(snake.seat))
            with self._leaving(game, "a prediction"):
                _play_on(PredictedGame.of(game, snake.seat))

    @contextmanager
    def _leaving(self, game: Game, what: str) -> Iterator[None]:
        """Tries something that must leave the game as it is."""
        self.doing, before = f"in {what} at step {game.tick}", Facts(game)
        yield
        if changed := before.difference(Facts(game)):
            ask_questions(game)  # which names the hook, if one is to blame
            raise TwistError(f"{what} changes {changed} in the real game")

    def _require_no_shared_state(self) -> None:
        for name, value in self._code.shared_state().items():
            if self._shared.get(name) != value:
                advice = "set it on `self`, in `__init__` or `begin`"
                raise TwistError(f"{name} changes, and all games and copies share it: {advice}")


def _require_alike(facts: Facts, twin: Game, what: str) -> None:
    if name := facts.difference(Facts(twin)):
        raise TwistError(f"{name} differs in {what}: {_CAUSES}")


def _play_on(game: Game) -> None:
    for _ in range(2):
        if not game.over:
            game.step()


def _check_look(game: Game) -> None:
    for thing in [*game.food, *game.pieces]:
        name = type(thing).__name__
        if type(thing.cell) is not tuple or not game.board.contains(thing.cell):
            raise TwistError(f"{name}.cell is {quoted(thing.cell)}, not an (x, y) on the board")
        if not (isinstance(thing.symbol, str) and len(thing.symbol) == 1):
            raise TwistError(f"{name}.symbol is {quoted(thing.symbol)}, not one character")
        if not (marks_of(thing) or thing.label or thing in game.food):
            raise TwistError(f"{name} draws nothing: give it a shape, an emoji or a label")
    for snake in game.snakes:
        marks_of(snake)
    if {len(row) for row in str(game).split("\n")} != {game.rules.width}:
        raise TwistError("`sketch` must give one character for a cell")
