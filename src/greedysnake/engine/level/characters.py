"""The many ways to type the same thing, spelled out so that both interpreters agree."""

from __future__ import annotations

from ..checks import LONGEST_QUOTE

_BLANKS = list("\t\v\f\u00a0\u2002\u2003\u2009\u200b\u202f\u2060\u3000\ufeff")
_FULL_WIDTH = range(0xFF01, 0xFF5F)
_FULL_WIDTH_SHIFT = 0xFEE0
# What Chinese and Japanese keyboards give for . , < > and *.
_LOOKALIKES = {
    "\u3002": ".",
    "\uff61": ".",
    "\u30fb": ".",
    "\u00b7": ".",
    "\u3001": ",",
    "\u300a": "<",
    "\u3008": "<",
    "\u300b": ">",
    "\u3009": ">",
    "\u00d7": "*",
}
# Controls, half characters, and those that break lines or reorder the text around them.
_UNPRINTABLE = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


def plain_spaces(text: str) -> str:
    for blank in _BLANKS:
        text = text.replace(blank, " ")
    return text


def narrow(text: str) -> str:
    """Full-width characters as their ASCII twins, one for one, so that columns stay true."""
    if is_ascii(text):
        return text
    return "".join(
        [
            chr(ord(c) - _FULL_WIDTH_SHIFT) if ord(c) in _FULL_WIDTH else _LOOKALIKES.get(c, c)
            for c in text
        ]
    )


def is_ascii(text: str) -> bool:
    return not text or max(text) <= "\x7f"


def one_line(text: str) -> str:
    line = "".join([" " if _is_unprintable(c) else c for c in plain_spaces(text)])
    return " ".join([word for word in line.split(" ") if word])


def shown(value: object) -> str:
    """Someone's text in a message. `repr` would differ between the interpreters."""
    text = str(value)
    kept = [f"U+{ord(c):04X}" if _is_unprintable(c) else c for c in text[:LONGEST_QUOTE]]
    return "'" + "".join(kept) + ("...'" if len(text) > LONGEST_QUOTE else "'")


def _is_unprintable(character: str) -> bool:
    return any(first <= ord(character) <= last for first, last in _UNPRINTABLE)
