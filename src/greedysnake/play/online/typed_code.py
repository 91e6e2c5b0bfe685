"""A join code, as someone copies it from across a room."""

from __future__ import annotations

JOIN_CODE_LENGTH = 6

# No code has the first of a pair, so whoever types it has misread the second.
_MISREAD = dict(zip("O0GQB81Z2IL", "DD6933777JJ"))


def read_typed_code(text: str) -> str:
    """In capitals, and without spaces or punctuation. It may be too short or too long."""
    return "".join([_MISREAD.get(c, c) for c in text.upper() if "A" <= c <= "Z" or "0" <= c <= "9"])
