"""The `key: value` lines of a level, and what each may hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..checks import as_list
from ..values import narrow, one_line, read_names, read_number, read_switch
from .errors import LevelError, fault, shown

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any

    Parameters = tuple[tuple[str, int], ...]

VERSION = 2
KEYS = ("name", "author", "goal", "speed", "wrap", "twists", "version")
NAMES = ("name", "author")
LONGEST_NAME = 60
RANGES = {"goal": (1, 9999), "speed": (40, 1000), "version": (1, 9999)}


def read_value(key: str, typed: str) -> Any:
    if key in NAMES:
        return checked_name(key, typed)
    if key == "mods":
        return read_stamps(typed)
    if key == "twists":
        return checked_twists(read_names(typed))
    if key == "wrap":
        switch = read_switch(typed)
        return checked_switch(key, typed if switch is None else switch)
    has_unit = key == "speed" and narrow(typed).lower().endswith("ms")
    number = read_number(typed[:-2] if has_unit else typed)
    checked_number(key, typed if number is None else number)
    if key == "version" and number and number > VERSION:
        raise fault("newer", version=number)
    return number


def read_stamps(text: str) -> list[str]:
    return [stamp.strip() for stamp in text.split(", ") if stamp.strip()]


def require_mods(stamps: list[str], twists: Iterable[str]) -> None:
    from .. import stamps as mods

    try:
        mods.require_mods(stamps, twists)
    except mods.ModNeededError as error:
        raise LevelError(error.reason, details=dict(error.details))


def is_setting(text: str) -> bool:
    """Whether some text reads like a key's value rather than like words of a title."""
    return read_number(text) is not None or read_switch(text) is not None


def checked_name(key: str, name: str) -> str:
    if not isinstance(name, str):
        raise ValueError(f"{key} must be text, not {type(name).__name__}")
    line = one_line(name)
    if len(line) > LONGEST_NAME:
        raise fault("long-" + key, most=LONGEST_NAME)
    return line


def checked_number(key: str, value: object) -> int | None:
    lowest, highest = RANGES.get(key) or parameter_ranges()[key]
    if value is None or (type(value) is int and lowest <= value <= highest):
        return value
    raise fault("bad-number", key=key, lowest=lowest, highest=highest, text=shown(value))


def checked_switch(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise fault("bad-switch", key=key, text=shown(value))
    return value


def parameter_ranges() -> dict[str, tuple[int, int]]:
    """Of every twist, by keys such as `hunger.health`."""
    from ..twists import TWISTS

    return {f"{n}.{key}": span for n in TWISTS for key, span in TWISTS[n].parameters.items()}


def is_key(key: str) -> bool:
    return key in KEYS or key == "mods" or ("." in key and key in parameter_ranges())


def unknown_key(typed: str) -> LevelError:
    allowed = sorted(parameter_ranges()) if "." in typed else []
    return fault("unknown-key", text=shown(typed), allowed=", ".join(allowed or KEYS))


def checked_parameters(given: Mapping[str, int] | Iterable[tuple[str, int]]) -> Parameters:
    pairs = tuple(sorted(dict(given).items()))
    for key, value in pairs:
        if key not in parameter_ranges():
            raise unknown_key(key)
        checked_number(key, value)
    return pairs


def checked_twists(twists: Iterable[str]) -> tuple[str, ...]:
    names = as_list("twists", twists)
    for name in names:
        from ..twists import TWISTS

        if name not in TWISTS:
            raise fault("unknown-twist", text=shown(name), allowed=", ".join(sorted(TWISTS)))
    return tuple(sorted(set(names)))
