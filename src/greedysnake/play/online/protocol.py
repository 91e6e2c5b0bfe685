"""What both ends of a room's socket agree on. docs/protocol.md lists the messages."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...engine.direction import DIRECTIONS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.direction import Direction

VERSION = 1
MOST_MESSAGE_BYTES = 4096
MOST_MESSAGES_A_SECOND = 30
SEAT_KEPT_MS = 30_000
COUNTDOWN_MS = 3000
MOST_MEMBERS = 48  # a full field, and some who watch
MOST_PROJECTORS = 4
STANDING = ("number", "matches", "wins", "rounds", "points")  # a row of the standings

CODE_LETTERS = "abcdefghijklmnopqrstuvwxyz234567"
CODE_LENGTH = 20  # 100 bits

_MOVES = {direction.name[0]: direction for direction in DIRECTIONS}


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and all(letter in CODE_LETTERS for letter in text)


def encode(kind: str, **fields: object) -> str:
    fields["type"] = kind
    return json.dumps(fields, separators=(",", ":"))


def write_moves(moves: Sequence[Direction | None]) -> str:
    """One letter a seat, so a step costs the same to send whatever the snakes' lengths."""
    return "".join([move.name[0] if move else "." for move in moves])


def read_moves(text: str) -> list[Direction | None]:
    return [_MOVES.get(letter) for letter in text]
