"""`greedysnake arena`: its options. arena_run.py does the work."""

from pathlib import Path
from typing import Annotated, Any

import typer

from .mod_option import ModFiles


def _number(help_text: str) -> Any:
    return typer.Option(metavar="N", help=help_text)


def _seconds(help_text: str) -> Any:
    return typer.Option(metavar="SECONDS", help=help_text)


def _text(metavar: str, help_text: str) -> Any:
    return typer.Option(metavar=metavar, help=help_text)


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help="FILE.py, FILE.py:Class, a mod's bot, a Battlesnake's URL, or one of easy, "
            "normal, hard, expert and autopilot.",
        ),
    ],
    games: Annotated[int, _number("How many games each bot plays.")] = 100,
    seats: Annotated[
        int | None,
        _number("Snakes in a game; fewer than bots make a league. All, or 2 past eight."),
    ] = None,
    preset: Annotated[str | None, _text("NAME", "The rules; classic by default.")] = None,
    size: Annotated[str | None, _text("WxH", "The board, as 10x10.")] = None,
    wrap: Annotated[bool, typer.Option("--wrap", help="Join opposite edges.")] = False,
    apples: Annotated[int | None, _number("Apples on the board at a time.")] = None,
    twists: Annotated[str | None, _text("NAMES", "Twists, as portals,rubble.")] = None,
    level: Annotated[str | None, _text("FILE", "Play on a level: its file or its link.")] = None,
    battlesnake: Annotated[
        bool, typer.Option("--battlesnake", help="Play by Battlesnake's rules, on 11x11.")
    ] = False,
    hazards: Annotated[str | None, _text("CELLS", "Battlesnake's hazards, as '0,0 1,0'.")] = None,
    seed: Annotated[int, _number("The first game's seed; the others count on.")] = 0,
    max_steps: Annotated[int | None, _number("Steps before a game is left unfinished.")] = None,
    move_time: Annotated[
        float | None, _seconds("The limit for a move; 1, or 0.5 with a URL or --battlesnake.")
    ] = None,
    start_time: Annotated[
        float | None,
        _seconds("The limit for an import or a constructor; ten moves, but 30 s at first."),
    ] = None,
    jobs: Annotated[int | None, _number("Games at a time; one for each core by default.")] = None,
    debug: Annotated[
        bool,
        typer.Option("--debug", help="Play only the game of --seed, in this process and untimed."),
    ] = False,
    replays: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            envvar="GREEDYSNAKE_REPLAYS",
            help="Keep the run's folder of games here, and not in your cache.",
        ),
    ] = None,
    report: Annotated[Path | None, _text("DIR", "Write the results as a static site.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    mod: ModFiles = None,
) -> None:
    """Play bots against each other, or one alone, over seeded games."""
    options = dict(locals())
    from .arena_run import run  # noqa: PLC0415  (so that other commands start sooner)

    run(options)
