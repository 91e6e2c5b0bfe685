"""What a stored item must look like for this version to use it, or to write over it."""

from __future__ import annotations

from ..options import OptionError
from .preferences import STORED_OPTIONS

VERSION = 1

_GAME_FIELDS: dict[str, type] = {
    "when": str,
    "settings": str,
    "seed": str,
    "score": int,
    "length": int,
    "steps": int,
    "ending": str,
    "replay": str,
    "origin": str,
}
# A key is its kind, a colon, and a name.
_FIELDS: dict[str, dict[str, type]] = {
    "setting": {"value": str},
    "best": _GAME_FIELDS,
    "game": _GAME_FIELDS,
    "unfinished": _GAME_FIELDS,
}


def is_readable(key: str, item: object) -> bool:
    kind = key.partition(":")[0]
    if kind not in _FIELDS or not isinstance(item, dict) or item.get("version") != VERSION:
        return False
    if not all(type(item.get(name)) is wanted for name, wanted in _FIELDS[kind].items()):
        return False
    return kind != "setting" or _is_known_value(key.rpartition(":")[2], item["value"])


def _is_known_value(name: str, text: str) -> bool:
    """A later version may add a theme or a preset without changing the format."""
    try:
        if name in STORED_OPTIONS:
            STORED_OPTIONS[name].parse(text)
    except OptionError:
        return False
    return True
