"""The `key: value` lines of a level, and what each may hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..checks import as_list
from ..values import narrow, one_line, read_names, read_number, read_switch
from .errors import fault, shown

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

VERSION = 1
KEYS = ("name", "goal", "speed", "wrap", "twists", "version")
LONGEST_NAME = 60
RANGES = {"goal": (1, 9999), "speed": (40, 1000), "version": (1, 9999)}


def read_value(key: str, typed: str) -> Any:
    if key == "name":
        return checked_name(typed)
    if key == "twists":
        return checked_twists(read_names(typed))
    if key == "wrap":
        switch = read_switch(typed)
        return checked_switch(key, typed if switch is None else switch)
    has_unit = key == "speed" and narrow(typed).lower().endswith("ms")
    number = checked_number(key, read_number(typed[:-2] if has_unit else typed) or typed)
    if key == "version" and number != VERSION:
        raise fault("newer", version=number)
    return number


def is_setting(text: str) -> bool:
    """Whether some text reads like a key's value rather than like words of a title."""
    return read_number(text) is not None or read_switch(text) is not None


def checked_name(name: str) -> str:
    if not isinstance(name, str):
        raise ValueError(f"name must be text, not {type(name).__name__}")
    line = one_line(name)
    if len(line) > LONGEST_NAME:
        raise fault("long-name", most=LONGEST_NAME)
    return line


def checked_number(key: str, value: object) -> int | None:
    lowest, highest = RANGES[key]
    if value is None or (type(value) is int and lowest <= value <= highest):
        return value
    raise fault("bad-number", key=key, lowest=lowest, highest=highest, text=shown(value))


def checked_switch(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise fault("bad-switch", key=key, text=shown(value))
    return value


def checked_twists(twists: Iterable[str]) -> tuple[str, ...]:
    names = as_list("twists", twists)
    for name in names:
        from ..twists import TWISTS

        if name not in TWISTS:
            raise fault("unknown-twist", text=shown(name), allowed=", ".join(sorted(TWISTS)))
    return tuple(sorted(set(names)))
