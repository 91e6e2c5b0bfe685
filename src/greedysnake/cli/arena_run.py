"""Carries out `greedysnake arena`: plays the games, saves them and prints how the bots did."""

import json
import shlex
import signal
import subprocess
import sys
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..arena.debug import play_here, restart_like_a_bots_process
from ..arena.entrant import read_entrants
from ..arena.pool import play_all, usable_cores
from ..arena.report import check_report_folder, write_report
from ..arena.results import GameResult
from ..arena.saving import cache_folder, save_games
from ..arena.settings import ArenaSettings, usual_max_steps
from ..arena.summary import summarise
from ..arena.table import Row
from ..engine.checks import whole_number
from ..engine.mod_guard import StopGameError
from ..engine.random import LARGEST_SEED
from ..engine.replay import MOST_STEPS
from ..engine.rules import MOST_SNAKES
from .arena_board import read_board
from .arena_table import describe
from .level import USUAL_ADDRESS
from .mod_option import loaded
from .terminal import fail, say, warn

USUAL_MOVE_TIME = 1.0
BATTLESNAKE_MOVE_TIME = 0.5
START_TIME_IN_MOVES = 10
FIRST_START_TIME = 30  # enough to import PyTorch
MOST_BOTS = 500
MOST_GAMES = 10_000_000
MOST_JOBS = 256
# With the bots, the mods and the seed, these make a game.
GAME_OPTIONS = (
    "seats",
    "preset",
    "size",
    "wrap",
    "apples",
    "twists",
    "level",
    "battlesnake",
    "hazards",
    "max_steps",
)


Options = dict[str, Any]


def run(options: Options) -> None:
    if options["debug"]:
        restart_like_a_bots_process()
    try:
        with loaded(options["mod"], for_page=bool(options["report"]), timed=not options["debug"]):
            settings = _settings(options)
        _prepare_folders(options)
        games = [_debug(settings, options)] if options["debug"] else _play(settings, options)
    except (ValueError, StopGameError) as error:
        if options["as_json"]:
            say(json.dumps({"error": "arena", "message": str(error)}))
        fail(str(error))
    summary = summarise(settings, games, USUAL_ADDRESS)
    for game in filter(None, [*summary["forfeits"], summary["worst_loss"]]):
        game["debug"] = None if options["debug"] else _debug_command(settings, options, game)
    summary["replays"] = _save(settings, games, options["replays"])
    for line in [json.dumps(summary)] if options["as_json"] else describe(summary, settings):
        say(line)
    if folder := options["report"]:
        try:
            write_report(settings, games, summary, folder)
        except (ValueError, OSError) as error:
            fail(f"Cannot write the report: {error}")
        server = _command(
            [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", str(folder)]
        )
        tell = warn if options["as_json"] else say
        tell("")
        tell(f"The report is in {folder}. Upload that folder to a web host, or run")
        tell(f"  {server}")
        tell("and open http://127.0.0.1:8000/")
    if options["replays"] and not summary["replays"]:
        raise SystemExit(1)


def _settings(options: Options) -> ArenaSettings:
    bots = whole_number("the number of bots", len(options["bots"]), 1, MOST_BOTS)
    seats = _or(options["seats"], bots if bots <= MOST_SNAKES else 2)
    whole_number("--seats", seats, min(2, bots), min(bots, MOST_SNAKES))
    board = read_board(options, seats)
    max_steps = _or(options["max_steps"], usual_max_steps(board.rules, seats))
    entrants = read_entrants(options["bots"])
    has_urls = any(entrant.is_url for entrant in entrants)
    usual_time = BATTLESNAKE_MOVE_TIME if has_urls or options["battlesnake"] else USUAL_MOVE_TIME
    move_time = _positive("--move-time", _or(options["move_time"], usual_time))
    start_time = _or(options["start_time"], START_TIME_IN_MOVES * move_time)
    settings = ArenaSettings(
        entrants,
        board.rules,
        whole_number("--games", options["games"], 1, MOST_GAMES * seats // bots),
        options["seed"],
        whole_number("--max-steps", max_steps, 1, MOST_STEPS),
        move_time,
        _positive("--start-time", start_time),
        _or(options["start_time"], FIRST_START_TIME),
        seats,
        board.level,
        board.opening,
    )
    games = 1 if options["debug"] else len(settings.seeds)
    whole_number("--seed", options["seed"], 0, LARGEST_SEED - games + 1)
    if has_urls:
        from ..arena.url_player import check_urls  # noqa: PLC0415  (its library is slow to import)

        check_urls(settings)
    return settings


def _or(given: Any, usual: Any) -> Any:
    return usual if given is None else given


def _positive(name: str, seconds: float) -> float:
    if not seconds > 0:  # which also refuses nan
        raise ValueError(f"{name} must be more than 0, not {seconds:g}")
    return seconds


def _prepare_folders(options: Options) -> None:
    """So that a slip is found before a long run, and not after it."""
    if options["report"]:
        check_report_folder(options["report"])
    for name in ("replays", "report"):
        if options[name]:
            options[name] = options[name].absolute()  # a debugged bot may change directory
            try:
                options[name].mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise ValueError(f"Cannot use {options[name]}: {error.strerror}.") from error


def _debug(settings: ArenaSettings, options: Options) -> GameResult:
    with redirect_stdout(sys.stderr) if options["as_json"] else nullcontext():
        return play_here(settings)


def _play(settings: ArenaSettings, options: Options) -> list[GameResult]:
    jobs = whole_number(
        "--jobs", _or(options["jobs"], min(usable_cores(), MOST_JOBS)), 1, MOST_JOBS
    )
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
        task = progress.add_task("Playing", total=len(settings.seeds))
        return play_all(settings, jobs, lambda _result: progress.advance(task))


def _save(settings: ArenaSettings, games: list[GameResult], parent: Path | None) -> str | None:
    try:
        return str(save_games(settings, games, parent or cache_folder()))
    except OSError as error:
        warn(f"The games were not saved: {error}. Choose another place with --replays DIR.")
        return None


def _debug_command(settings: ArenaSettings, options: Options, game: Row) -> str:
    words = ["greedysnake", "arena", *options["bots"]]
    for file in options["mod"] or ():
        words += ["--mod", str(file)]
    has_urls = any(entrant.is_url for entrant in settings.entrants)  # which are told their time
    for name in (*GAME_OPTIONS, "move_time") if has_urls else GAME_OPTIONS:
        flag, value = "--" + name.replace("_", "-"), options[name]
        if value is not None and value is not False:
            words += [flag] if value is True else [flag, str(value)]
    return _command([*words, "--debug", "--seed", str(game["seed"])])


def _command(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
