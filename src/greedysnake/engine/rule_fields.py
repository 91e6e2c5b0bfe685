"""The rules of a game that version 1 of replays has no place for, as named pieces of text.

A reader refuses a name that it does not know, since it could not play that game.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .checks import quoted, whole_number
from .envelope import UnreadableError
from .piece import Piece
from .plain import PlainReader, PlainWriter
from .start import SAFE_FOOD

if TYPE_CHECKING:
    from typing import Any

    from .start import Start

MOST_GROWTH = 40_000
_LONGEST_TEXT = 64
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
        fields["pieces"] = "[" + ",".join([_piece_text(piece) for piece in start.pieces]) + "]"
    return fields


def read_rule_fields(start: Start, fields: dict[str, str]) -> None:
    """Raises ValueError."""
    twists, parameters = start.rules.twist_classes, {}
    tunable = [f"{twist.name()}.{name}" for twist in twists for name in twist.parameters]
    for name, text in sorted(fields.items()):
        if name == "owed":
            start.owed = _numbers(name, text, len(start.snakes))
        elif name == "growth":
            start.growth = _numbers(name, text, len(start.food or ()))
        elif name == "pieces":
            start.pieces = _read_pieces(PlainReader(twists), text)
        elif name in tunable:
            parameters[name] = int(text)
        elif name == SAFE_FOOD or any(name in twist.rule_fields for twist in twists):
            start.rule_fields[name] = text
        else:
            raise UnreadableError("newer", f"this replay has the rule {quoted(name)}: {_ADVICE}")
    if parameters:
        start.rules = start.rules.replace(parameters=parameters)


def _numbers(name: str, text: str, count: int) -> list[int]:
    numbers = [whole_number(name, int(part), 0, MOST_GROWTH) for part in text.split(",")]
    if len(numbers) != count:
        raise ValueError(f"{name} has {len(numbers)} numbers, not {count}")
    return numbers


def _piece_text(piece: Piece) -> str:
    """In order, so that both interpreters write the same."""
    name, facts = PlainWriter().whole(piece)
    return json.dumps([name, sorted(facts.items())], separators=(",", ":"))


def _read_pieces(reader: PlainReader, text: str) -> list[Piece]:
    try:
        return [_read_piece(reader, name, facts) for name, facts in json.loads(text)]
    except (TypeError, LookupError, AttributeError, RuntimeError):
        raise ValueError("its pieces are malformed")


def _read_piece(reader: PlainReader, name: str, facts: list[list[Any]]) -> Piece:
    try:
        piece = reader.blank(name)
    except ValueError:
        raise UnreadableError("newer", f"this replay has the piece {quoted(name)}: {_ADVICE}")
    if not isinstance(piece, Piece):
        raise ValueError(f"{quoted(name)} is not a piece")
    for attribute, data in facts:
        value = reader.read(data)
        if not _fits(value, attribute, getattr(type(piece), attribute, value)):
            raise ValueError(f"the {quoted(attribute)} of {name} cannot be {quoted(value)}")
        setattr(piece, attribute, value)
    return piece


def _fits(value: object, name: str, usual: object) -> bool:
    """Anyone can write a replay, so it may neither replace a method nor change a value's type."""
    if isinstance(value, str) and (len(value) > _LONGEST_TEXT or min(value + " ") < " "):
        return False
    wanted = {"colour": str, "came_from": tuple}.get(name, type(value)) if usual is None else None
    return not name.startswith("__") and type(value) is (wanted or type(usual))
