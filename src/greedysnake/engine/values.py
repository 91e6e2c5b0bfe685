"""Reading what a person types, alike in a level, a link, a form and a command.

Each reader gives None for text that is not its kind of value, and the caller words the refusal.
Characters are spelled out, since the two interpreters' own tables of them differ.
"""

from __future__ import annotations

_ON = ("on", "yes", "true", "1")
_OFF = ("off", "no", "false", "0")
_MOST_DIGITS = 20
_BLANKS = "\t\v\f\u00a0\u2002\u2003\u2009\u200b\u202f\u2060\u3000\ufeff"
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


def read_switch(text: str) -> bool | None:
    word = _plain(text)
    return word in _ON if word in _ON + _OFF else None


def read_number(text: str) -> int | None:
    """A whole number, 0 or more."""
    digits = _plain(text)
    is_number = 0 < len(digits) <= _MOST_DIGITS and not digits.strip("0123456789")
    return int(digits) if is_number else None


def read_names(text: str) -> tuple[str, ...]:
    """Names between commas, semicolons or spaces: in lower case, sorted, and each once."""
    return tuple(sorted(set(_plain(text).replace(",", " ").replace(";", " ").split())))


def one_line(text: str) -> str:
    """Text in any script, with one space in place of each run of blanks and controls."""
    line = "".join([" " if is_unprintable(c) else c for c in plain_spaces(text)])
    return " ".join([word for word in line.split(" ") if word])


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


def is_unprintable(character: str) -> bool:
    return any(first <= ord(character) <= last for first, last in _UNPRINTABLE)


def _plain(text: str) -> str:
    return (text if is_ascii(text) else narrow(plain_spaces(text))).strip().lower()
