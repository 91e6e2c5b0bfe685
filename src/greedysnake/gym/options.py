"""Reading the keywords that say what is played."""

from pathlib import Path
from typing import Any

from ..engine.checks import as_list, one_of, quoted, whole_number
from ..engine.level import Level
from ..engine.level.reader import MOST_BYTES, is_link
from ..engine.rules import Rules
from ..engine.setup import count_seats
from .scenario import Scenario

PATIENCE_PER_CELL = 4
_CHANGES_TO_A_LEVEL = ("apples", "bite", "twists", "parameters")
_RULES = ("width", "height", "wrap", "walls", "start", *_CHANGES_TO_A_LEVEL)
_OPTIONS = ("observation", "radius", "actions", "render_mode", "level", "preset", "patience")


def check_names(options: dict[str, Any], own: str) -> None:
    """`own` is the option that only this kind of environment has."""
    for name in options:
        one_of("option", name, (*_OPTIONS, own, *_RULES))


def read_scenario(
    players: int,
    *,
    preset: str | None = None,
    level: Level | Path | str | None = None,
    patience: int | None = None,
    **changes: Any,
) -> Scenario:
    """Other keywords than those named are `Rules` options, which change the preset or level."""
    players = count_seats(None, players)
    played = None if level is None else _as_level(level)
    if played is None:
        rules = (Rules() if preset is None else Rules.preset(preset)).replace(**changes)
    elif preset is None:
        rules = _changed(played.rules_for(players), changes)
    else:
        raise ValueError("give a level or a preset, not both")
    if patience is None:
        patience = PATIENCE_PER_CELL * rules.width * rules.height
    return Scenario(rules, players, whole_number("patience", patience, 1, 2**63), played)


def _as_level(level: object) -> Level:
    if isinstance(level, Level):
        return level
    if isinstance(level, str) and ("\n" in level or is_link(level)):
        return Level.from_text(level)
    if not isinstance(level, (str, Path)):
        raise ValueError(f"level must be a Level, its text, link or file, not {quoted(level)}")
    with Path(level).open(encoding="utf-8", errors="replace") as file:
        return Level.from_text(file.read(MOST_BYTES + 1), Path(level).name)


def _changed(rules: Rules, changes: dict[str, Any]) -> Rules:
    """Twists and their parameters are added to the level's own."""
    for name in changes:
        if name not in _CHANGES_TO_A_LEVEL:
            allowed = ", ".join(_CHANGES_TO_A_LEVEL)
            raise ValueError(f"a level takes only the rules {allowed}, not {quoted(name)}")
    twists = [*rules.twist_classes, *as_list("twists", changes.get("twists", ()))]
    parameters = dict(rules.parameters) | dict(changes.get("parameters", ()))
    return rules.replace(**(changes | {"twists": twists, "parameters": parameters}))
