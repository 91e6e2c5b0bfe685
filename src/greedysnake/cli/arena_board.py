"""What the arena's games are played on, from the command's options."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from ..engine.game import Game
from ..engine.level import Level, LevelError
from ..engine.level.reader import is_link
from ..engine.rules import Rules
from ..engine.values import narrow, read_names, read_number
from .level import read_level_file
from .mod_option import warn_of_other_versions


@dataclass(frozen=True)
class ArenaBoard:
    rules: Rules
    level: Level | None = None
    opening: Callable[[int, int], Game] | None = None


def read_board(options: dict[str, Any], seats: int) -> ArenaBoard:
    """Raises ValueError if the options clash, or leave no room for the snakes."""
    if options["hazards"] is not None and not options["battlesnake"]:
        raise ValueError("--hazards needs --battlesnake")
    if options["level"] is not None:
        _refuse_with(
            "level", ("preset", "size", "wrap", "apples", "twists", "battlesnake"), options
        )
        level = _level(options["level"])
        return ArenaBoard(level.new_game(0, seats).rules, level, level.new_game)
    changes: dict[str, Any] = _sides(options["size"]) | ({"wrap": True} if options["wrap"] else {})
    if options["apples"] is not None:
        changes["minimum_food" if options["battlesnake"] else "apples"] = options["apples"]
    if options["battlesnake"]:
        from ..battlesnake import new_game  # noqa: PLC0415  (its library is slow to import)

        _refuse_with("battlesnake", ("preset", "twists"), options)
        changes["hazards"] = _cells(options["hazards"] or "")
        return ArenaBoard(new_game(0, seats, **changes).rules, opening=partial(new_game, **changes))
    preset = "classic" if options["preset"] is None else options["preset"]
    rules = Rules.preset(preset, twists=read_names(options["twists"] or ""), **changes)
    return ArenaBoard(Game(rules, players=seats).rules)


def _refuse_with(option: str, others: tuple[str, ...], options: dict[str, Any]) -> None:
    for other in others:
        if options[other] is not None and options[other] is not False:
            raise ValueError(f"--{option} brings its own rules, so it cannot go with --{other}")


def _sides(size: str | None) -> dict[str, Any]:
    if size is None:
        return {}
    sides = [read_number(side) for side in narrow(size).lower().replace("*", "x").split("x")]
    if len(sides) > 2 or None in sides:
        raise ValueError(f"--size is a width and a height, as in 10x10, not {size}")
    return {"width": sides[0], "height": sides[-1]}


def _cells(typed: str) -> list[Any]:
    cells = [tuple(map(read_number, word.split(","))) for word in narrow(typed).split()]
    if any(len(cell) != 2 or None in cell for cell in cells):
        raise ValueError(f"--hazards is cells with spaces between, as in '0,0 1,0', not {typed}")
    return cells


def _level(typed: str) -> Level:
    try:
        try:
            level = Level.from_text(read_level_file(typed), Path(typed).name)
        except OSError as error:
            if not is_link(typed) or "." in typed.rpartition("#")[2]:  # as in level1-maze.txt
                raise ValueError(f"Cannot read {typed}: {error.strerror}.") from error
            level = Level.from_link(typed)
    except LevelError as error:
        raise ValueError(f"Cannot open the level: {error}.") from error
    warn_of_other_versions(level.changed_mods)
    return level
