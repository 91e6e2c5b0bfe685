"""`greedysnake verify`: plays a replay again and prints its result."""

import json
import sys
import time
from collections.abc import Iterable
from typing import Annotated, Any, NoReturn

import typer
from rich.console import Console
from rich.progress import track

from ..engine.envelope import UnreadableError
from ..engine.game import Game
from ..engine.level import Level
from ..engine.level.played import level_of
from ..engine.mod import ModError
from ..engine.mod_guard import StopGameError
from ..engine.names import names_at
from ..engine.presets import PRESET_NAMES
from ..engine.replay import ENVELOPE, MOST_CHARACTERS, Replay
from ..engine.replay_check import BY_HAND, FAULTS, faults_in
from ..engine.rules import Rules
from ..engine.start import RULESET
from .mod_option import ModFiles, loaded, warn_of_other_versions
from .terminal import fail, say

LONG_REPLAY_STEPS = 100_000
USUAL_SECONDS = 60
STEPS_A_LOOK = 64  # at the clock
STANDARD_INPUT = 0  # its descriptor, so that it is decoded as a file is


def verify(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="Holds a replay or its link; - is standard input."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    seconds: Annotated[
        int, typer.Option(min=0, help="Refuse a replay that needs more processor time.")
    ] = USUAL_SECONDS,
    mod: ModFiles = None,
) -> None:
    """Play a replay again and print its result."""
    source = "standard input" if file == "-" else file
    try:
        with loaded(mod):
            replay = Replay.parse(_read(file))
            result = _result(replay, _run(replay, seconds))
    except (ModError, StopGameError) as error:
        _refuse("mod", str(error), as_json)
    except OSError as error:
        _refuse("file", f"Cannot read {source}: {error.strerror}.", as_json)
    except UnicodeDecodeError:
        _refuse("file", f"Cannot read {source}: it is not UTF-8 text. Save it as UTF-8.", as_json)
    except UnreadableError as error:
        _refuse(error.reason, f"Cannot verify {source}: {error}.", as_json)
    warn_of_other_versions(replay.start.changed_mods)
    for line in [json.dumps(result)] if as_json else _describe(result):
        say(line)


def _read(file: str) -> str:
    # One character more than a replay may take is enough to have it refused.
    with open(STANDARD_INPUT if file == "-" else file, encoding="utf-8") as stream:  # noqa: PTH123
        return stream.read(2 * MOST_CHARACTERS + 1)


def _run(replay: Replay, seconds: int) -> Game:
    """A few characters can ask for millions of steps, so the time that they may take is limited."""
    playback, started = replay.playback(), time.process_time()
    ticks: Iterable[int] = range(replay.steps)
    if replay.steps >= LONG_REPLAY_STEPS and sys.stderr.isatty():
        ticks = track(ticks, "Replaying", console=Console(stderr=True), transient=True)
    for tick in ticks:
        if tick % STEPS_A_LOOK == 0:
            share = max(0.1, tick / replay.steps)  # a tenth of the time shows the pace
            if time.process_time() - started >= share * seconds:
                advice = "allow more with --seconds"
                raise ENVELOPE.refusal("too-slow", f"would take over {seconds} s to play: {advice}")
        playback.step()
    return playback.game


def _refuse(reason: str, message: str, as_json: bool) -> NoReturn:
    if as_json:
        say(json.dumps({"error": reason, "message": message}))
    fail(message)


def _result(replay: Replay, game: Game) -> dict[str, Any]:
    rules, level, faults = game.rules, level_of(replay), faults_in(replay)
    is_usual = not any(fault in BY_HAND for fault in faults)
    if RULESET in replay.start.rule_fields:
        from ..battlesnake import starts  # noqa: PLC0415  (so that other commands start sooner)

        is_usual, faults = starts.is_usual(replay.start), ["rules"]
    if level and len(game.snakes) == 1:
        faults = faults_in(replay, level.new_game(replay.seed))
    elif len(game.snakes) > 1:
        faults = []  # the check is for games that could be ranked
    return {
        "preset": next((name for name in PRESET_NAMES if Rules.preset(name) == rules), None),
        "rules": {
            "width": rules.width,
            "height": rules.height,
            "wrap": rules.wrap,
            "bite": rules.bite,
            "apples": rules.apples,
            "walls": rules.walls,
            "twists": rules.twists,
        },
        "usual_start": is_usual,
        "faults": faults,
        "seed": game.seed,
        "steps": game.tick,
        "over": game.over,
        "won": game.won,
        "winner": game.winner.seat if game.winner else None,
        "snakes": _snake_results(replay, game),
        "level": _level_result(game, level) if level else None,
    }


def _snake_results(replay: Replay, game: Game) -> list[dict[str, Any]]:
    """Only a snake that has a name or a team has that key."""
    results: list[dict[str, Any]] = []
    for snake, name in zip(game.snakes, names_at(replay, replay.steps), strict=True):
        results.append({"score": snake.score, "length": len(snake.body), "death": snake.death})
        if name:
            results[-1]["name"] = name
        if game.terms and game.terms.teams:
            results[-1]["team"] = game.terms.teams[snake.seat]
    return results


def _level_result(game: Game, level: Level) -> dict[str, Any]:
    """A round between snakes is won or lost, whatever the level's goal."""
    is_solo = len(game.snakes) == 1
    done, total = level.progress(game) if is_solo else (0, 0)
    return {
        "name": level.name,
        "link": level.link_text(),
        "done": done,
        "total": total,
        "complete": is_solo and level.is_complete(game),
    }


def _describe(result: dict[str, Any]) -> list[str]:
    rules, level = result["rules"], result["level"]
    traits = [
        f"{rules['width']}x{rules['height']}",
        f"wrap {'on' if rules['wrap'] else 'off'}",
        f"bite {rules['bite']}",
        f"apples {rules['apples']}",
        f"walls {len(rules['walls'])}",
    ]
    start = "the level's" if level else "usual" if result["usual_start"] else "placed by hand"
    facts = {
        "Rules": f"{result['preset'] or 'custom'} ({', '.join(traits)})",
        "Twists": ", ".join(rules["twists"]),
        "Level": _describe_level(level) if level else "",
        "Start": start,
        "Unranked": "it " + FAULTS[result["faults"][0]] if result["faults"] else "",
        "Seed": result["seed"],
        "Steps": result["steps"],
        "Result": _ending(result),
    }
    lines = [f"{name}: {fact}" for name, fact in facts.items() if fact != ""]
    for seat, snake in enumerate(result["snakes"]):
        fate = f"died ({snake['death']})" if snake["death"] else "alive"
        about = [snake.get("name"), f"team {snake['team']}" if "team" in snake else ""]
        who = f"{seat} ({', '.join(filter(None, about))})" if any(about) else seat
        lines.append(f"Snake {who}: score {snake['score']}, length {snake['length']}, {fate}")
    return lines


def _describe_level(level: dict[str, Any]) -> str:
    progress = f" ({level['done']} of {level['total']})" if level["total"] else ""
    return f"{level['name'] or 'no name'}{progress}"


def _ending(result: dict[str, Any]) -> str:
    if result["level"] and result["level"]["complete"]:
        return "level complete"
    if result["won"]:
        return "won, the board is full"
    if result["winner"] is not None:
        return f"snake {result['winner']} wins"
    return "game over" if result["over"] else "unfinished"
