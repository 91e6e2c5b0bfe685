"""What may come out of the sandbox. Users' code can forge any of it, so all of it is checked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.rules import Rules

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Message = dict[str, Any]
    Check = Callable[[Any], bool]

RULES = Rules.preset("classic")  # so that a shared file plays the same for everyone
YOU = "you"  # among the players
SEATS = 2
GAMES = 100  # in a table
MOST_STEPS = 6000
MOST_MARKS = 2000  # in one drawing
MOST_THINGS = 1000
LONGEST_WORD = 200
LONGEST_TEXT = 10_000
LARGEST_NUMBER = 1_000_000_000

# The sandbox's frame and worker keep to these.
LIMITS = {
    "ms": 3000,  # for one answer
    "prints": 5000,  # for one request
    "printed": 100_000,  # characters, for one request
    "message": 300_000,  # characters
    "first_bytes": 16 << 20,
    "bytes": 256 << 20,
    "spare_ms": 200,  # from starting on one interpreter to getting the next ready
}
STOPS = ("time", "output", "memory", "recursion", "large", "garbled", "denied", "start")


def is_well_formed(message: Any) -> bool:
    kind = message.get("is") if isinstance(message, dict) else None
    return isinstance(kind, str) and kind in _FIELDS and _record(_FIELDS[kind])(message)


def _record(fields: dict[str, Check]) -> Check:
    return lambda it: (
        isinstance(it, dict) and all(name in it and fields[name](it[name]) for name in fields)
    )


def _list(check: Check, most: int, least: int = 0) -> Check:
    return lambda it: isinstance(it, list) and least <= len(it) <= most and all(map(check, it))


def _row(*checks: Check) -> Check:
    return lambda it: (
        isinstance(it, list)
        and len(it) == len(checks)
        and all(check(item) for check, item in zip(checks, it))
    )


def _whole(least: int, most: int) -> Check:
    return lambda it: type(it) is int and least <= it <= most


def _text(longest: int) -> Check:
    return lambda it: isinstance(it, str) and len(it) <= longest


def _maybe(check: Check) -> Check:
    return lambda it: it is None or check(it)


def _number(it: Any) -> bool:
    return type(it) in (int, float) and abs(it) <= LARGEST_NUMBER


def _flag(it: Any) -> bool:
    return type(it) is bool


def _mark(it: Any) -> bool:
    return any(check(it) for check in _MARKS)


_WORD, _TEXT, _COUNT = _text(LONGEST_WORD), _text(LONGEST_TEXT), _whole(0, LARGEST_NUMBER)
_CELL, _WAY = _whole(0, RULES.width * RULES.height - 1), _whole(0, 3)
_POINTS = _list(_row(_number, _number), MOST_MARKS)
_MARKS = (
    _row(lambda it: it == "polygon", _WORD, _POINTS),
    _row(lambda it: it == "text", _WORD, _number, _number, _number, _WORD),
    _row(lambda it: it == "circle", _WORD, _number, _number, _number),
    _row(lambda it: it == "line", _WORD, _POINTS, _number),
)
_DRAWING = _list(_mark, MOST_MARKS)
_THING = _row(_CELL, _maybe(_CELL), _COUNT)  # its cell, where it came from, and its look
_SNAKE = {
    "body": _list(_CELL, MOST_STEPS, least=1),
    "way": _WAY,
    "way_before": _maybe(_WAY),  # None unless it glided here
    "vacated": _maybe(_CELL),
    "meal": _maybe(_THING),
    "score": _number,
    "death": _WORD,
    "colour": _WORD,
    "head_colour": _WORD,
    "marks": _DRAWING,
}
_FIELDS: dict[str, dict[str, Check]] = {
    "loaded": {
        "twists": _list(_row(_WORD, _WORD), MOST_THINGS),  # each one's title and help
        "bots": _list(_WORD, MOST_THINGS),
        "players": _list(_WORD, SEATS, least=1),
    },
    "picture": {
        "tick": _whole(0, MOST_STEPS),
        "is_last": _flag,
        "winner": _maybe(_whole(0, SEATS - 1)),
        "snakes": _list(_record(_SNAKE), SEATS, least=1),
        "looks": _list(_row(_WORD, _WORD, _DRAWING), 3 * MOST_THINGS),  # colour, label, marks
        "food": _list(_THING, MOST_THINGS),
        "pieces": _list(_THING, MOST_THINGS),
        "walls": _list(_CELL, MOST_THINGS),
        "marks": _DRAWING,
    },
    "thoughts": {"cells": _list(_row(_CELL, _WORD, _WORD), MOST_MARKS)},  # with colour and text
    "table": {
        "games": _whole(0, GAMES),
        # A player, its wins, and its mean, best and worst score.
        "rows": _list(_row(_WORD, _COUNT, _number, _number, _number), SEATS, least=1),
        "worst": _COUNT,  # a seed
    },
    "checked": {"miss": _WORD, "seen": _WORD, "wanted": _WORD},  # no miss is a pass
    "busy": {},
    "error": {"line": _maybe(_COUNT), "cause": _TEXT, "traceback": _TEXT, "lacks": _WORD},
    "stopped": {"why": lambda it: it in STOPS},
    "done": {},
}
