"""The rules of a game that version 1 of replays has no place for, as named pieces of text.

A reader refuses a name that it does not know, since it could not play that game.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import as_cause, quoted, whole_number
from .envelope import UnreadableError
from .placed_pieces import read_pieces, write_pieces
from .start import SAFE_FOOD

if TYPE_CHECKING:
    from .start import Start

MOST_GROWTH = 40_000
_MOST_DIGITS = 20
_ADVICE = "it needs a newer greedysnake"


def write_rule_fields(start: Start) -> dict[str, str]:
    """Only what differs from a plain game."""
    fields = dict(start.rule_fields)
    for name, value in start.rules.parameters:
        fields[name] = str(value)
    for name, numbers in (("owed", start.owed), ("growth", start.growth)):
        if numbers:
            fields[name] = ",".join([str(number) for number in numbers])
    if start.pieces:
        fields["pieces"] = write_pieces(start.pieces)
    return fields


def read_rule_fields(start: Start, fields: dict[str, str]) -> None:
    """Raises ValueError."""
    twists, parameters = start.rules.twist_classes, {}
    tunable = [f"{twist.name()}.{name}" for twist in twists for name in twist.parameters]
    known = ["owed", "growth", "pieces", SAFE_FOOD] + tunable
    for name in sorted(fields):  # first, since a newer rule may stretch what the others allow
        if name not in known and not any(name in twist.rule_fields for twist in twists):
            raise UnreadableError("newer", f"this replay has the rule {quoted(name)}: {_ADVICE}")
    for name, text in sorted(fields.items()):
        if name == "owed":
            start.owed = _numbers(name, text, len(start.snakes))
        elif name == "growth":
            start.growth = _numbers(name, text, len(start.food or ()))
        elif name == "pieces":
            start.pieces = read_pieces(twists, text)
        elif name in tunable:
            parameters[name] = _number(name, text, -(10**18), 10**18)  # the rules know its range
        else:
            start.rule_fields[name] = text
    if parameters:
        start.rules = start.rules.replace(parameters=parameters)


def _numbers(name: str, text: str, count: int) -> list[int]:
    numbers = [_number(name, part, -MOST_GROWTH, MOST_GROWTH) for part in text.split(",", count)]
    if len(numbers) != count:
        raise ValueError(f"{name} has {len(numbers)} numbers, not {count}")
    return numbers


def _number(name: str, text: str, lowest: int, highest: int) -> int:
    is_number = len(text) <= _MOST_DIGITS and text.lstrip("-") and not text.strip("-0123456789")
    return whole_number(name, int(text) if is_number else text, lowest, highest)


def write_kills(kills: list[tuple[int, int, str]]) -> str:
    return "\n".join([f"{tick} {seat} {cause}" for tick, seat, cause in kills])


def read_kills(text: str, seats: int, steps: int) -> list[tuple[int, int, str]]:
    """In order of time, and each snake at most once."""
    kills: list[tuple[int, int, str]] = []
    for line in text.split("\n", seats) if text else ():
        tick, _, rest = line.partition(" ")
        seat, _, cause = rest.partition(" ")
        when = _number("a kill's step", tick, kills[-1][0] if kills else 0, steps)
        kills.append((when, _number("a kill's seat", seat, 0, seats - 1), as_cause(cause)))
    if len({kill[1] for kill in kills}) < len(kills):
        raise ValueError("a snake is killed twice")
    return kills
