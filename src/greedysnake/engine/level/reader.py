"""Sorting the lines of a typed file into titles, keys and rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rules import LONGEST_SIDE, SHORTEST_SIDE
from ..values import is_ascii, narrow, plain_spaces
from .errors import LevelError, fault, shown
from .grid import SYMBOLS
from .keys import KEYS, VERSION, is_setting, read_value

if TYPE_CHECKING:
    from typing import Any

MOST_BYTES = 256 * 1024

_LONGEST_LINE = 5 * LONGEST_SIDE
_MOST_LINES = 2 * LONGEST_SIDE
_LETTERS = "abcdefghijklmnopqrstuvwxyz_-"
_CHINESE_CARET = "\u2026\u2026"  # Shift+6 gives these two
# A decoder leaves the first where bytes are not UTF-8. UTF-16 is full of the second.
_SIGNS_OF_ANOTHER_ENCODING = ("\ufffd", "\0")


class Line:
    def __init__(self, number: int, typed: str) -> None:
        self.number = number
        self.indent = len(typed) - len(typed.lstrip(" "))
        self.typed = typed.strip(" ")
        self.text = narrow(self.typed)
        self.row = self.text.replace(_CHINESE_CARET, "^").replace("V", "v")

    def place(self, error: LevelError, offset: int = 0) -> LevelError:
        return error.at(self.number, self.indent + offset + 1)

    def offset_of_cell(self, x: int) -> int:
        offset = 0
        for _ in range(x):
            offset += 2 if self.text[offset : offset + 2] == _CHINESE_CARET else 1
        return offset


class Reader:
    """Holds a file's `values` by key, and its `rows` in clean characters."""

    def __init__(self, text: str) -> None:
        self.values: dict[str, Any] = {}
        self._grid: list[Line] = []
        lines = _lines(text)
        for line in lines:  # first, since a newer format may have keys that this one lacks
            if _key_of(line) == "version":
                self._read_key(line)
        width = next((len(line.row) for line in lines if not line.row.strip(SYMBOLS)), 0)
        past_titles = False
        for line in lines:
            key = _key_of(line)
            if key in KEYS:
                past_titles = True
                if key != "version":
                    self._read_key(line)
            elif _looks_like_a_row(line.row, width):
                self._grid.append(line)
            else:
                _refuse_a_mistyped_key(line, may_be_title=not (past_titles or self._grid))
                if self._grid or (past_titles and not line.text.startswith("#")):
                    self._grid.append(line)  # to be refused there, for its first odd character
        self.rows = [line.row for line in self._grid]

    def place(self, error: LevelError) -> LevelError:
        """Move a fault from its place in the grid to its place in the file."""
        if not self._grid:
            return error
        x, y = error.cell or (0, 0)
        return self._grid[y].place(error, self._grid[y].offset_of_cell(x))

    def _read_key(self, line: Line) -> None:
        key = _key_of(line)
        if key in self.values:
            raise line.place(fault("repeated-key", key=key))
        value = line.typed[line.text.index(":") + 1 :].lstrip(" ")
        try:
            if value:
                self.values[key] = read_value(key, value)
            return
        except LevelError as error:
            refusal = line.place(error, len(line.typed) - len(value))
        raise refusal


def could_be_a_level(text: str) -> bool:
    """Whether a file of unknown kind is best explained by a level's messages."""
    has_key = any(key + ":" in text[:_LONGEST_LINE].lower() for key in KEYS)
    return (
        _has_row(text)
        or is_link(text)
        or (has_key and "snake1-" not in text and "snake2-" not in text)
    )


def is_link(text: str) -> bool:
    return ("#level=" in text or f"level{VERSION}-" in text) and not _has_row(text)


def _has_row(text: str) -> bool:
    """Only the opening is searched, since the text may be a very long replay."""
    opening = narrow(text[: 2 * _LONGEST_LINE]).replace("\0", "").replace("\r", "\n")
    rows = [line.strip(" ") for line in plain_spaces(opening).split("\n")]
    return any(len(row) >= SHORTEST_SIDE and not row.strip(SYMBOLS) for row in rows)


def _lines(text: str) -> list[Line]:
    """Those that are not blank."""
    if not isinstance(text, str):
        raise ValueError(f"a level is text, not {type(text).__name__}")
    if len(text) > MOST_BYTES:
        raise fault("too-big")
    text = text[1:] if text.startswith("\ufeff") else text
    text = plain_spaces(text.replace("\r\n", "\n").replace("\r", "\n"))
    signs = [text.index(sign) for sign in _SIGNS_OF_ANOTHER_ENCODING if sign in text]
    if signs:
        before = text[: min(signs)].split("\n")
        raise fault("not-utf8").at(len(before), len(before[-1]) + 1)
    lines: list[Line] = []
    for index, typed in enumerate(text.split("\n")):
        length = len(typed.strip(" "))
        if length > _LONGEST_LINE or (length and len(lines) == _MOST_LINES):
            column = LONGEST_SIDE + 1 if length > _LONGEST_LINE else 1
            raise fault("too-large", most=LONGEST_SIDE).at(index + 1, column)
        if length:
            lines.append(Line(index + 1, typed))
    return lines


def _key_of(line: Line) -> str:
    key, colon, _ = line.text.partition(":")
    return key.strip(" ").lower() if colon else ""


def _looks_like_a_row(text: str, width: int) -> bool:
    """A first row with a slip in it must be refused, not passed over as a title."""
    if not text.strip(SYMBOLS + " "):
        return True
    marks = len([c for c in text if c in SYMBOLS and c != "v"])
    fits, unspaced = len(text) == width, " " not in text
    return (fits or unspaced) if 2 * marks > len(text) else (fits and unspaced and marks > 1)


def _refuse_a_mistyped_key(line: Line, *, may_be_title: bool) -> None:
    if line.text.startswith("#"):
        return
    key = _key_of(line)
    if key:
        is_one_word = is_ascii(key) and not key.strip(_LETTERS)
        if is_one_word or not may_be_title or is_setting(line.text.partition(":")[2].strip(" ")):
            typed = shown(line.typed[: line.text.index(":")].strip(" "))
            raise line.place(fault("unknown-key", text=typed, allowed=", ".join(KEYS)))
    word, _, rest = line.text.replace("=", " ").partition(" ")
    key = word.lower()
    if key in KEYS and (not may_be_title or "=" in line.text or _suits(key, rest.strip(" "))):
        raise line.place(fault("no-colon", key=key), len(word))


def _suits(key: str, value: str) -> bool:
    """This tells "speed 100", which lacks a colon, from the title "Speed trap"."""
    try:
        read_value(key, value)
    except LevelError:
        return is_setting(value)
    return key != "name" and value != ""
