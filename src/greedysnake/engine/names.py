"""Who played in a replay. Anyone can write these fields, so damage reads as no names."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .values import one_line

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .replay import Replay

LONGEST_NAME = 40
MOST_NAMES = 2000


def write_names(
    replay: Replay, names: Iterable[tuple[int, int, str]], team_names: Iterable[str] = ()
) -> None:
    """Each name comes with the tick at which it took a seat, and that seat."""
    rows = [[tick, seat, name[:LONGEST_NAME]] for tick, seat, name in names][:MOST_NAMES]
    for field, value in (("names", rows), ("team-names", list(team_names))):
        if value:
            replay.fields[field] = _to_json(value)


def read_names(replay: Replay) -> list[tuple[int, int, str]]:
    names = []
    for row in _read_list(replay, "names"):
        is_sound = isinstance(row, list) and [type(item) for item in row] == [int, int, str]
        if not (is_sound and 0 <= row[1] < len(replay.turns)):
            return []
        names.append((row[0], row[1], one_line(row[2][:LONGEST_NAME])))
    return names


def names_at(replay: Replay, tick: int) -> list[str]:
    """By seat: the last to have taken it by then, or no text."""
    names = [""] * len(replay.turns)
    for since, seat, name in read_names(replay):
        if since <= tick:
            names[seat] = name
    return names


def read_team_names(replay: Replay) -> list[str]:
    names = _read_list(replay, "team-names")
    is_sound = all(isinstance(name, str) for name in names)
    return [one_line(name[:LONGEST_NAME]) for name in names] if is_sound else []


def _read_list(replay: Replay, field: str) -> list[Any]:
    try:
        value = json.loads(replay.fields.get(field, "[]"))
    except (ValueError, RuntimeError):  # the second for brackets that go too deep
        return []
    return value[:MOST_NAMES] if isinstance(value, list) else []


def _to_json(value: object) -> str:
    """By hand, since the two interpreters escape different characters."""
    if isinstance(value, list):
        return "[" + ",".join([_to_json(item) for item in value]) + "]"
    if isinstance(value, str):
        return '"' + one_line(value).replace("\\", "\\\\").replace('"', '\\"') + '"'
    return str(value)
