"""`greedysnake arena`: plays bots over seeded games and prints how they did."""

import json
import signal
import sys
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..arena.entrant import BUILT_IN_NAMES, read_entrants
from ..arena.pool import play_all, usable_cores
from ..arena.settings import ArenaSettings, Result, usual_max_steps
from ..arena.summary import summarise
from ..engine.checks import whole_number
from ..engine.game import Game
from ..engine.mod_guard import StopGameError
from ..engine.random import LARGEST_SEED
from ..engine.replay import MOST_STEPS
from ..engine.rules import MOST_SNAKES, Rules
from ..engine.values import narrow, read_names, read_number
from .arena_table import describe
from .mod_option import ModFiles, loaded
from .play import DEFAULT_PORT, LOOPBACK
from .terminal import fail, say

START_TIME_IN_MOVES = 10
MOST_GAMES = 10_000_000
MOST_JOBS = 256


def _number(help_text: str) -> Any:
    return typer.Option(metavar="N", help=help_text)


def _seconds(help_text: str) -> Any:
    return typer.Option(metavar="SECONDS", help=help_text)


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help=f"FILE.py, FILE.py:Class, a mod's bot or one of {', '.join(BUILT_IN_NAMES)}.",
        ),
    ],
    games: Annotated[int, _number("How many games to play.")] = 100,
    preset: Annotated[str, typer.Option(metavar="NAME", help="The rules.")] = "classic",
    size: Annotated[str | None, typer.Option(metavar="WxH", help="The board, as 10x10.")] = None,
    wrap: Annotated[bool, typer.Option("--wrap", help="Join opposite edges.")] = False,
    apples: Annotated[int | None, _number("Apples on the board at a time.")] = None,
    twists: Annotated[str, typer.Option(metavar="NAMES", help="Twists, as portals,rubble.")] = "",
    seed: Annotated[int, _number("The first game's seed; the others count on.")] = 0,
    max_steps: Annotated[int | None, _number("Steps before a game is left unfinished.")] = None,
    move_time: Annotated[float, _seconds("The limit for a move.")] = 1.0,
    start_time: Annotated[
        float | None, _seconds("The limit for an import or a constructor; ten moves by default.")
    ] = None,
    jobs: Annotated[int | None, _number("Games at a time; one for each core by default.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    mod: ModFiles = None,
) -> None:
    """Play bots against each other, or one alone, over seeded games."""
    try:
        with loaded(mod):
            rules = _rules(preset, size, wrap, apples, twists)
            players = whole_number("the number of bots", len(bots), 1, MOST_SNAKES)
            Game(rules, players=players)  # refuses a board with no room for them
        if max_steps is None:
            max_steps = usual_max_steps(rules, players)
        if start_time is None:
            start_time = START_TIME_IN_MOVES * move_time
        settings = ArenaSettings(
            read_entrants(bots),
            rules,
            whole_number("--games", games, 1, MOST_GAMES),
            whole_number("--seed", seed, 0, LARGEST_SEED - games + 1),
            whole_number("--max-steps", max_steps, 1, MOST_STEPS),
            _positive("--move-time", move_time),
            _positive("--start-time", start_time),
        )
        jobs = usable_cores() if jobs is None else whole_number("--jobs", jobs, 1, MOST_JOBS)
        results = _play(settings, jobs)
    except (ValueError, StopGameError) as error:
        if as_json:
            say(json.dumps({"error": "arena", "message": str(error)}))
        fail(str(error))
    summary = summarise(settings, results, f"http://{LOOPBACK}:{DEFAULT_PORT}/")
    for line in [json.dumps(summary)] if as_json else describe(summary, rules):
        say(line)


def _rules(preset: str, size: str | None, wrap: bool, apples: int | None, twists: str) -> Rules:
    changes: dict[str, Any] = {"wrap": True} if wrap else {}
    if apples is not None:
        changes["apples"] = apples
    changes["twists"] = read_names(twists)
    if size is not None:
        sides = [read_number(side) for side in narrow(size).lower().replace("*", "x").split("x")]
        if len(sides) > 2 or None in sides:
            raise ValueError(f"--size is a width and a height, as in 10x10, not {size}")
        changes.update(width=sides[0], height=sides[-1])
    return Rules.preset(preset, **changes)


def _positive(name: str, seconds: float) -> float:
    if not seconds > 0:  # which also refuses nan
        raise ValueError(f"{name} must be more than 0, not {seconds:g}")
    return seconds


def _play(settings: ArenaSettings, jobs: int) -> list[Result]:
    # As exceptions, these signals unwind through the code that stops the workers.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _frame: sys.exit(128 + number))
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as progress:
        task = progress.add_task("Playing", total=settings.games)
        return play_all(settings, jobs, lambda _result: progress.advance(task))
