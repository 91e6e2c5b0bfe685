"""The rules of a game that version 1 of replays has no place for, as named pieces of text.

A reader refuses a name that it does not know, since it could not play that game.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import quoted
from .envelope import UnreadableError
from .placed_pieces import read_pieces, write_pieces
from .rule_numbers import read_number, read_numbers
from .start import RULESET, SAFE_FOOD
from .terms import LATEST_STEP, USUAL_TERMS, Terms

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .rules import Rules
    from .start import Start

MOST_GROWTH = 40_000
_TERMS = ("teams", "lives", "respawn", "remains", "last-step")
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
    if start.terms:
        fields.update(_write_terms(start.terms, len(start.snakes)))
    return fields


def read_rule_fields(start: Start, fields: dict[str, str]) -> None:
    """Raises ValueError."""
    start.rules = _with_ruleset(start.rules, fields.get(RULESET))
    twists, parameters = start.rules.twist_classes, {}
    tunable = [f"{twist.name()}.{name}" for twist in twists for name in twist.parameters]
    known = ["owed", "growth", "pieces", SAFE_FOOD] + list(_TERMS) + tunable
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
            parameters[name] = read_number(name, text, -(10**18), 10**18)  # the rules check it
        elif name not in _TERMS:
            start.rule_fields[name] = text
    start.terms = _read_terms(fields, len(start.snakes))
    if parameters:
        start.rules = start.rules.replace(parameters=parameters)


def _with_ruleset(rules: Rules, name: str | None) -> Rules:
    if name is None:
        return rules
    from .battlesnake import Battlesnake  # only now, so that the page starts sooner

    if name != Battlesnake.name():
        rule = f"the rule {quoted(RULESET)} set to {quoted(name)}"
        raise UnreadableError("newer", f"this replay has {rule}: {_ADVICE}")
    return rules.replace(twists=rules.twist_classes + (Battlesnake,))


def _numbers(name: str, text: str, count: int, most: int = MOST_GROWTH) -> list[int]:
    return read_numbers(name, text, count, -most, most)


def _write_terms(terms: Terms, seats: int) -> dict[str, str]:
    fields = {}
    for name, numbers, usual in zip(_TERMS, _parts(terms, seats), _parts(USUAL_TERMS, seats)):
        if numbers != usual:
            fields[name] = ",".join([str(number) for number in numbers])
    return fields or ({"lives": "1"} if seats == 1 else {})  # or it could not leave


def _read_terms(fields: dict[str, str], seats: int) -> Terms | None:
    if not any(name in fields for name in _TERMS):
        return None
    counts = (seats, seats, 2, 1, 1)
    teams, lives, (wait, safe), (remains,), (last_step,) = [
        _numbers(name, fields[name], count, LATEST_STEP) if name in fields else usual
        for name, count, usual in zip(_TERMS, counts, _parts(USUAL_TERMS, seats))
    ]
    return Terms(
        teams=teams, lives=lives, wait=wait, safe=safe, remains=remains, last_step=last_step
    )


def _parts(terms: Terms, seats: int) -> list[Sequence[int]]:
    """The numbers in each of _TERMS."""
    respawn = (terms.wait, terms.safe)
    return [terms.teams, terms.lives_for(seats), respawn, (terms.remains,), (terms.last_step,)]
