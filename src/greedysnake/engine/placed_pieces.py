"""The pieces that a game began with, as text. Anyone can write that, so the reader trusts none."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .checks import as_cell, quoted
from .envelope import UnreadableError
from .piece import Piece
from .plain import PlainReader, PlainWriter
from .sketch import marks_of

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .twist import Twist

MOST_PIECES = 2000
LONGEST_TEXT = 64
LARGEST_NUMBER = 1_000_000
MOST_LEVELS = 16  # of brackets within brackets
# What a piece's own code may raise at state that it was not written for.
MISFITS = (ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError)

_LIKE = {"colour": "", "came_from": (0, 0), "cell": (0, 0)}  # where the class gives no example


def write_pieces(pieces: list[Piece]) -> str:
    """Raises ValueError at what a reader would refuse for its size."""
    writer = PlainWriter(_few_enough(pieces))
    wholes = [writer.whole(piece) for piece in pieces]
    entries = [[name, [[key, facts[key]] for key in sorted(facts)]] for name, facts in wholes]
    _check_sizes(entries, MOST_LEVELS)
    return _text(entries)


def read_pieces(twists: Sequence[type[Twist]], text: str) -> list[Piece]:
    """Raises ValueError."""
    reader = PlainReader(twists)
    try:
        entries = _few_enough(json.loads(text))
        _check_sizes(entries, MOST_LEVELS)
        pieces = [_blank_piece(reader, name) for name, _ in entries]
        reader.known = dict(enumerate(pieces))  # first, since one may refer to another
        for piece, (_, facts) in zip(pieces, entries):
            for name, data in facts:
                _set(piece, name, reader.read(data))
            as_cell("a piece", piece.cell)
            marks_of(piece)
            if len(piece.symbol) != 1:
                raise ValueError(f"a piece's symbol is one character, not {quoted(piece.symbol)}")
    except MISFITS:
        raise ValueError("its pieces are malformed")
    return pieces


def _few_enough(pieces: list[Any]) -> list[Any]:
    if len(pieces) > MOST_PIECES:
        raise UnreadableError("too-big", f"a replay starts with at most {MOST_PIECES:,} pieces")
    return pieces


def _text(data: Any) -> str:
    """`json.dumps`, but alike on both interpreters."""
    if isinstance(data, dict):
        return "{" + ",".join([f'"{name}":' + _text(data[name]) for name in sorted(data)]) + "}"
    if isinstance(data, (list, tuple)):
        return "[" + ",".join([_text(item) for item in data]) + "]"
    if isinstance(data, str):
        return '"' + data.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return json.dumps(data)


def _check_sizes(data: Any, levels: int) -> None:
    if isinstance(data, (list, dict)):
        for item in data if isinstance(data, list) else list(data) + list(data.values()):
            if not levels:
                raise ValueError("its pieces are nested too deeply")
            _check_sizes(item, levels - 1)
    elif isinstance(data, str):
        if len(data) > LONGEST_TEXT or not all(_is_printable(ord(c)) for c in data):
            raise ValueError(f"a piece cannot hold the text {quoted(data)}")
    elif data is not None and not abs(data) <= LARGEST_NUMBER:
        raise ValueError(f"a piece holds a number beyond {LARGEST_NUMBER:,}")


def _is_printable(code: int) -> bool:
    return not (code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000)


def _blank_piece(reader: PlainReader, name: str) -> Piece:
    try:
        piece = reader.blank(name)
    except ValueError:
        advice = "it needs a newer greedysnake"
        raise UnreadableError("newer", f"this replay has the piece {quoted(name)}: {advice}")
    if not isinstance(piece, Piece):
        raise ValueError(f"{quoted(name)} is not a piece")
    return piece


def _set(piece: Piece, name: str, value: object) -> None:
    """It may neither replace a method nor change a value's type."""
    usual = getattr(type(piece), name, None)
    like = _LIKE.get(name) if usual is None else usual
    fits = like is None or type(value) is type(like) or (value is usual and name != "cell")
    if name.startswith("__") or not (fits or (type(like), type(value)) == (float, int)):
        raise ValueError(f"the {quoted(name)} of {type(piece).__name__} cannot be {quoted(value)}")
    setattr(piece, name, as_cell(name, value) if value and like == (0, 0) else value)
