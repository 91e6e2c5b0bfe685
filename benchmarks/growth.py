"""Every twist, command and public call on a usual input and on one ten times as large.

Work in proportion to the input grows ten times, and quadratic work a hundred times.
"""

import contextlib
import io
import math
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium

import greedysnake.gym  # noqa: F401  (it registers the environment)
from greedysnake import TWISTS, Food, Game, Level, Replay, Rules
from greedysnake.bots import RIVALS, Autopilot
from greedysnake.cli import app
from greedysnake.engine.online.snapshot import restore_snapshot, take_snapshot

from .harness.circuit import CircuitSnake
from .harness.figures import Row
from .harness.rig import Rig

# Given 1 or 10, a case prepares its input and gives the work to time.
Case = Callable[[int], Callable[[], object]]

MOST_GROWTH = 20
STEPS = 30
ROUNDS = 3


def run(_rig: Rig) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        cases = {**_twists(), **_calls(), **_commands(Path(folder))}
        times = {name: (_ms(case, 1), _ms(case, 10)) for name, case in cases.items()}
    for name, (usual, large) in sorted(times.items(), key=lambda row: row[1][0] / row[1][1]):
        figure = f"{large / usual:.1f}x ({usual:.3f} ms, then {large:.3f} ms)"
        yield Row(name, figure, f"at most {MOST_GROWTH}x", large / usual <= MOST_GROWTH)


def _ms(case: Case, scale: int) -> float:
    samples = []
    for _ in range(ROUNDS):
        work = case(scale)
        started = time.process_time()
        work()
        samples.append(time.process_time() - started)
    return 1000 * min(samples)


def _twists() -> dict[str, Case]:
    cases: dict[str, Case] = {}
    for name in ["", *TWISTS]:
        twists, title = name.split(), f"{STEPS} steps with {name or 'no twist'}"
        cases[f"{title}, by board and apples"] = _on(partial(_orchard_game, twists=twists), _steps)
        cases[f"{title}, by length"] = _on(partial(_long_game, twists=twists), _steps)
        cases[f"{title}, by apples of 8 snakes"] = _on(partial(_feast, twists=twists), _steps)
    return cases


def _calls() -> dict[str, Case]:
    cases = {
        "Rules, by walls": _on(lambda n: _orchard(n).rules, lambda rules: rules.replace(wrap=True)),
        "Level.parse": _on(lambda n: str(_orchard(n)), Level.parse),
        "Level.from_link": _on(lambda n: _orchard(n).link_text(), Level.from_link),
        "level.link_text": _on(_orchard, Level.link_text),
        "level.new_game for 8": _on(_orchard, lambda level: level.new_game(players=8)),
        "Replay.parse, by board": _on(lambda n: str(_orchard_game(n).replay()), Replay.parse),
        "Replay.parse, by steps": _on(_long_replay, Replay.parse),
        "replay.run, by steps": _on(lambda n: Replay.parse(_long_replay(n)), Replay.run),
        "restore_snapshot": _on(lambda n: take_snapshot(_orchard_game(n)), restore_snapshot),
        "Gymnasium reset and step, by board": _on(_environment, lambda e: (e.reset(), e.step(0))),
    }
    on_games: dict[str, Callable[[Game], object]] = {
        "game.copy": Game.copy,
        "game.view": lambda game: game.view(0),
        "str(game)": str,
        "str(game.replay())": lambda game: str(game.replay()),
        "game.food_at, 100 times": lambda game: [game.food_at((9, 9)) for _ in range(100)],
        "game.draw_cells(99)": lambda game: game.draw_cells(99),
        "take_snapshot": take_snapshot,
    }
    for name, bot in {**RIVALS, "autopilot": Autopilot}.items():
        on_games[f"a first move by {name}"] = partial(_first_move, bot)
    for name, call in on_games.items():
        cases[f"{name}, by board and apples"] = _on(_orchard_game, call)
        cases[f"{name}, by length"] = _on(_long_game, call)
    return cases


def _commands(folder: Path) -> dict[str, Case]:
    """`play`, `host` and `export` take no input that can grow. `stalls` times rooms."""

    def with_file(command: str, text: Callable[[int], object]) -> Case:
        def arguments(scale: int) -> list[str]:
            (folder / "input").write_text(str(text(scale)), encoding="utf-8")
            return [command, str(folder / "input")]

        return _on(arguments, _command)

    return {
        "greedysnake level": with_file("level", _orchard),
        "greedysnake level, with portals": with_file("level", lambda n: _orchard(n, ["portals"])),
        "greedysnake verify, by steps": with_file("verify", _long_replay),
        "greedysnake verify, by board": with_file("verify", lambda n: _orchard_game(n).replay()),
        "greedysnake arena, by games": _on(
            lambda n: ["arena", "easy", "easy", "--games", str(2 * n)], _command
        ),
    }


def _on(prepare: Callable[[int], Any], work: Callable[[Any], object]) -> Case:
    return lambda scale: partial(work, prepare(scale))


def _side(scale: int) -> int:
    """Of a board with that many times the cells. It is even, as a circuit needs."""
    return 2 * round(20 * math.sqrt(scale))


def _orchard(scale: int, twists: list[str] | None = None) -> Level:
    """Rows of apples, of which the snake eats one a step, and of walls."""
    side = _side(scale)
    rows = ["..>".ljust(side - 1, "*") + "."]
    rows += [f"..{'*.#.'[y % 4] * (side - 4)}.." for y in range(1, side)]
    return Level(rows, twists=twists or ())


def _orchard_game(scale: int, twists: list[str] | None = None) -> Game:
    return _orchard(scale, twists).new_game()


def _long_game(scale: int, twists: list[str] | None = None) -> Game:
    """A long snake with an apple on each cell of its way."""
    rules, length = Rules(100, 100, twists=twists or ()), 300 * scale
    ahead = CircuitSnake(rules, length + STEPS).body[:STEPS]
    return Game(rules, snakes=[CircuitSnake(rules, length)], food=map(Food, ahead))


def _feast(scale: int, twists: list[str]) -> Game:
    return Game(Rules(16, 16, wrap=True, bite="shed", apples=9 * scale, twists=twists), players=8)


def _long_replay(scale: int) -> str:
    rules = Rules(40, 40)
    game = Game(rules, snakes=[CircuitSnake(rules, 3)])
    _steps(game, 2000 * scale)
    return str(game.replay())


def _environment(scale: int) -> object:
    return gymnasium.make("GreedySnake-v0", width=_side(scale), height=_side(scale))


def _steps(game: Game, count: int = STEPS) -> None:
    while game.tick < count and not game.over:
        game.step()


def _first_move(bot: Callable[[], Any], game: Game) -> object:
    return bot().move(game, game.snakes[0])


def _command(arguments: list[str]) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        app(arguments, standalone_mode=False)
