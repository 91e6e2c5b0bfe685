"""The code that names a room. Knowing it is what lets someone in."""

from __future__ import annotations

import js

from ...play.online.protocol import CODE_LENGTH, CODE_LETTERS
from ..dom import window


def new_code() -> str:
    noise = window.crypto.getRandomValues(js.Uint8Array.new(CODE_LENGTH))
    return "".join([CODE_LETTERS[noise.at(i) % len(CODE_LETTERS)] for i in range(CODE_LENGTH)])


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and all(letter in CODE_LETTERS for letter in text)
