"""Every look, what unlocks it, and choosing one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..settings import DETAILS, LOOK_OPTIONS, Settings
from .boards import BOARDS
from .fruits import FRUITS
from .snakes import SNAKES

if TYPE_CHECKING:
    from typing import Any

    from ..navigator import Navigator

# Each is a row of names and looks, since dicts have no order in MicroPython.
PARTS = {"board": BOARDS, "snake": SNAKES, "fruit": FRUITS}

# A number of stars, or an achievement. Every other look is open from the start.
LOCKS: dict[str, int | str] = {
    "dunes": 6,
    "snow": "three-days",
    "picnic": "regular",
    "space": 30,
    "circuit": "student",
    "embers": "giant-killer",
    "panda": "curious",
    "tiger": "victor",
    "coral": 15,
    "robot": "quick",
    "dragon": "banquet",
    "royal": 60,
    "strawberry": "snack",
    "pear": "first-steps",
    "grapes": "today",
    "melon": "feast",
    "peach": "tourist",
    "pineapple": 45,
}

# The player's own colours that a choice replaces, and the preset's details that it clears.
_COLOURS = {"board": ("board",), "snake": ("head", "body", "shape"), "fruit": ("food",)}
_CLEARED = {"board": ("checks", "ruled", "floor", "border"), "snake": (), "fruit": ()}


def values_of(part: str, name: str) -> dict[str, Any]:
    """The settings that a look gives. The name "" stands for the preset's own look."""
    if not name:
        return {}
    values = {o.name: o.usual for o in DETAILS if o.name in _CLEARED[part]}
    if part == "snake":
        values["shape"] = "smooth"
    values.update(dict(PARTS[part])[name], name=name)
    return values


def without_colours(settings: Settings, part: str, name: str) -> Settings:
    """So that a look which is chosen is also seen."""
    parts = list(PARTS) if values_of(part, name).get("alone") else [part]
    replaced = [colour for each in parts for colour in _COLOURS[each]]
    kept = {key: value for key, value in settings.changes.items() if key not in replaced}
    return Settings(settings.preset, kept, relaxed=settings.relaxed)


def choose(navigator: Navigator, part: str, name: str) -> None:
    before = navigator.settings
    after = without_colours(before, part, name)
    navigator.preferences.set("look-" + part, values_of(part, name))
    if after.changes != before.changes:
        dropped = [
            o for o in LOOK_OPTIONS if o.name in before.changes and o.name not in after.changes
        ]
        navigator.configure(after, tuple(dropped))
