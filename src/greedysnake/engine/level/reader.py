"""Sorting the lines of a typed file into titles, keys and rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rules import LONGEST_SIDE, SHORTEST_SIDE
from ..values import is_ascii, narrow, plain_spaces, read_names
from .errors import LevelError, fault, shown
from .grid import HEADINGS, SYMBOLS, WALL
from .keys import (
    KEYS,
    LONGEST_NAME,
    NAMES,
    VERSION,
    is_key,
    is_setting,
    read_stamps,
    read_value,
    require_mods,
    unknown_key,
)
from .other_games import reader_for
from .pieces import piece_kinds
from .spaces import has_spaces_for_floor, with_floor
from .warnings import LevelWarning

if TYPE_CHECKING:
    from typing import Any

MOST_BYTES = 256 * 1024

_LONGEST_LINE = 5 * LONGEST_SIDE
_MOST_LINES = 2 * LONGEST_SIDE
_LETTERS = "abcdefghijklmnopqrstuvwxyz_-"
_CHINESE_CARET = "\u2026\u2026"  # Shift+6 gives these two
_RULERS = "-=_~"
_PICTURES = ((0x2190, 0x2BFF), (0x1F300, 0x1FAFF))  # arrows, boxes, blocks, shapes and emoji
_FRAME = 2  # cells by which a drawn border may differ from the grid's width
# A decoder leaves the first where bytes are not UTF-8. UTF-16 is full of the second.
_SIGNS_OF_ANOTHER_ENCODING = ("\ufffd", "\0")


class TypedLine:
    def __init__(self, number: int, typed: str) -> None:
        self.number = number
        self.indent = len(typed) - len(typed.lstrip(" "))
        self.typed = typed.strip(" ")
        self.trailing = len(typed) - self.indent - len(self.typed)
        self.text = narrow(self.typed)
        self.row = self.text.replace(_CHINESE_CARET, "^").replace("V", "v")
        self.doors = 0  # cells of the row that were typed as its indent

    def place(self, error: LevelError, offset: int = 0) -> LevelError:
        return error.at(self.number, self.indent + offset + 1)

    def offset_of_cell(self, x: int) -> int:
        offset = min(0, x - self.doors)
        for _ in range(x - self.doors):
            offset += 2 if self.text[offset : offset + 2] == _CHINESE_CARET else 1
        return offset


class LevelFile:
    """Holds a file's `values` by key, its `rows` in clean characters, and `warnings` of guesses."""

    def __init__(self, text: str) -> None:
        self.values: dict[str, Any] = {}
        self.warnings: list[LevelWarning] = []
        self._grid: list[TypedLine] = []
        skipped = []
        lines = _lines(text)
        for line in lines:  # first, since a newer format may have keys that this one lacks
            if _key_of(line) == "version":
                self._read_key(line)
        _require_mods(lines)
        width = next((len(line.row) for line in lines if not line.row.strip(SYMBOLS)), 0)
        past_titles = False
        for line in lines:
            key = _key_of(line)
            if is_key(key):
                past_titles = True
                if key != "version":
                    self._read_key(line)
            elif _looks_like_a_row(line.row, width):
                self._grid.append(line)
            else:
                _refuse_a_mistyped_key(line, may_be_title=not (past_titles or self._grid))
                if self._grid or (past_titles and not line.text.startswith("#")):
                    self._grid.append(line)  # to be refused there, for its first odd character
                else:
                    skipped.append(line)
        if self._grid:
            self._take_in_pieces(skipped)
            self._take_in_a_border(skipped, lines)
            self._make_spaces_floor(text)
            self._look_at_gaps()
        for line in skipped:
            self._read_title(line)
        self.rows = [line.row for line in self._grid]
        self.values["parameters"] = {k: self.values.pop(k) for k in list(self.values) if "." in k}

    def place(self, error: LevelError) -> LevelError:
        """Move a fault from its place in the grid to its place in the file."""
        if not self._grid:
            return error
        x, y = error.cell or (0, 0)
        return self._grid[y].place(error, self._grid[y].offset_of_cell(x))

    def _take_in_pieces(self, skipped: list[TypedLine]) -> None:
        """Top rows that are mostly pieces look like titles, which in version 1 they stay."""
        has_pieces = any(line.row.strip(SYMBOLS) for line in self._grid)
        if skipped and (has_pieces or self.values.get("version", 1) > 1):
            known, spacing = SYMBOLS + "".join(piece_kinds()), self._spacing()
            while skipped and self._grid[0].number - skipped[-1].number <= spacing:
                if skipped[-1].row.strip(known) or len(skipped[-1].row) != len(self._grid[0].row):
                    return
                self._grid.insert(0, skipped.pop())

    def _make_spaces_floor(self, text: str) -> None:
        """A line of nothing but spaces, as wide as the grid, has a door at each end."""
        if not has_spaces_for_floor([line.row for line in self._grid]):
            return
        top, typed = self._grid[0], typed_lines(text)
        width, margin = len(top.row), top.indent
        by_number = {line.number: line for line in self._grid}
        for number in range(top.number, self._grid[-1].number):
            if typed[number - 1] == " " * (margin + width):
                by_number[number] = TypedLine(number, typed[number - 1])
        self._grid = [by_number[number] for number in sorted(by_number)]
        for line in self._grid:
            line.doors = max(0, min(line.indent - margin, width - len(line.row)))
            line.row = with_floor(" " * line.doors + line.row, line.trailing, width)

    def _take_in_a_border(self, skipped: list[TypedLine], lines: list[TypedLine]) -> None:
        """A top row in other characters, such as XXXX or +--+, must be refused and not skipped."""
        width, spacing = len(self._grid[0].row), self._spacing()
        while skipped and self._grid[0].number - skipped[-1].number <= spacing:
            line = skipped[-1]
            if lines[lines.index(line) + 1] is not self._grid[0]:
                return
            is_ruler = not line.text.strip(_RULERS + WALL + " ")
            above = [len(title.text) for title in skipped[-2:-1]]
            if is_ruler and above == [len(line.text)] and not _is_drawn(skipped[-2].text):
                return  # it underlines a title
            fits = abs(len(line.text) - width) <= (0 if is_ruler else _FRAME)
            if not (fits and _is_drawn(line.text)):
                return
            self._grid.insert(0, skipped.pop())

    def _look_at_gaps(self) -> None:
        """A gap between rows is forgiven, unless each side of it looks like a level."""
        rows, spacing = [line.row for line in self._grid], self._spacing()
        for y in range(1, len(rows)):
            gap = self._grid[y - 1].number + 1
            if self._grid[y].number - gap < spacing:
                continue
            sides = (rows[:y], rows[y:])
            are_tall = min(y, len(rows) - y) >= SHORTEST_SIDE
            are_walled = not (rows[y - 1] + rows[y]).strip(WALL)
            have_starts = all(any(h in "".join(side) for h in HEADINGS) for side in sides)
            if sum([are_tall, are_walled or len(rows[y - 1]) != len(rows[y]), have_starts]) > 1:
                raise self._grid[y].place(fault("two-grids"))
            self.warnings.append(LevelWarning("joined", line=gap))

    def _spacing(self) -> int:
        """The lines from one row to the next, which is more than 1 in a double-spaced file."""
        grid = self._grid
        return min([below.number - above.number for above, below in zip(grid, grid[1:])] or [1])

    def _read_title(self, line: TypedLine) -> None:
        """Any title might be a mistyped key, so none is skipped in silence."""
        word, _, rest = line.typed.partition(" ")
        is_name = narrow(word).lower() == "name" and 0 < len(rest) <= LONGEST_NAME
        if is_name and "name" not in self.values:
            self.values["name"] = rest
            self.warnings.append(LevelWarning("name", line=line.number, text=shown(rest)))
        elif not line.text.startswith("#"):
            self.warnings.append(LevelWarning("title", line=line.number, text=shown(line.typed)))

    def _read_key(self, line: TypedLine) -> None:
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
        or reader_for(text) is not None
        or (has_key and "snake1-" not in text and "snake2-" not in text)
    )


def is_link(text: str) -> bool:
    marks = ["#level="] + [f"level{number + 1}-" for number in range(VERSION)]
    return any(mark in text for mark in marks) and not _has_row(text)


def _has_row(text: str) -> bool:
    """Only the opening is searched, since the text may be a very long replay."""
    opening = narrow(text[: 2 * _LONGEST_LINE]).replace("\0", "").replace("\r", "\n")
    rows = [line.strip(" ") for line in plain_spaces(opening).split("\n")]
    rows = [row for row in rows if len(row) >= SHORTEST_SIDE]
    return any(not row.strip(SYMBOLS) or (".." in row and _is_mostly_cells(row)) for row in rows)


def _is_mostly_cells(row: str) -> bool:
    return " " not in row and 2 * len([c for c in row if c in SYMBOLS]) > len(row)


def typed_lines(text: str) -> list[str]:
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
    return text.split("\n")


def _lines(text: str) -> list[TypedLine]:
    """Those that are not blank."""
    lines: list[TypedLine] = []
    for index, typed in enumerate(typed_lines(text)):
        length = len(typed.strip(" "))
        if length > _LONGEST_LINE or (length and len(lines) == _MOST_LINES):
            column = LONGEST_SIDE + 1 if length > _LONGEST_LINE else 1
            raise fault("too-large", most=LONGEST_SIDE).at(index + 1, column)
        if length:
            lines.append(TypedLine(index + 1, typed))
    return lines


def _require_mods(lines: list[TypedLine]) -> None:
    """Before anything that only a mod would explain."""
    for line in [line for line in lines if _key_of(line) == "mods"]:
        named = [it.text.partition(":")[2] for it in lines if _key_of(it) == "twists"]
        stamps = read_stamps(line.typed[line.text.index(":") + 1 :])
        try:
            require_mods(stamps, read_names(",".join(named)))
        except LevelError as error:
            raise line.place(error)


def _key_of(line: TypedLine) -> str:
    key, colon, _ = line.text.partition(":")
    return key.strip(" ").lower() if colon else ""


def _looks_like_a_row(text: str, width: int) -> bool:
    """A first row with a slip in it must be refused, not passed over as a title."""
    if not text.strip(SYMBOLS + " "):
        return True
    marks = len([c for c in text if c in SYMBOLS and c != "v"])
    fits, unspaced = len(text) == width, " " not in text
    return (fits or unspaced) if 2 * marks > len(text) else (fits and unspaced and marks > 1)


def _is_drawn(text: str) -> bool:
    """Whether a line is a pattern and not words: it has at most two letters, much repeated."""
    letters = [c for c in text if _is_letter(c)]
    kinds = len(set(letters))
    return kinds <= 2 and len(letters) >= 2 * kinds


def _is_letter(character: str) -> bool:
    if is_ascii(character):
        return character.isalpha() or character.isdigit()
    return not any(first <= ord(character) <= last for first, last in _PICTURES)


def _refuse_a_mistyped_key(line: TypedLine, *, may_be_title: bool) -> None:
    if line.text.startswith("#"):
        return
    key = _key_of(line)
    if key:
        is_one_word = is_ascii(key) and not key.strip(_LETTERS)
        if is_one_word or not may_be_title or is_setting(line.text.partition(":")[2].strip(" ")):
            raise line.place(unknown_key(line.typed[: line.text.index(":")].strip(" ")))
    word, _, rest = line.text.replace("=", " ").partition(" ")
    key = word.lower()
    is_a_credit = may_be_title and key in ("author", "mods")  # which version 1 skipped
    if is_a_credit or not is_key(key):
        return
    if not may_be_title or "=" in line.text or _suits(key, rest.strip(" ")):
        raise line.place(fault("no-colon", key=key), len(word))


def _suits(key: str, value: str) -> bool:
    """This tells "speed 100", which lacks a colon, from the title "Speed trap"."""
    try:
        read_value(key, value)
    except LevelError:
        return is_setting(value)
    return key not in NAMES and value != ""
