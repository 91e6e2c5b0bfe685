"""What can be wrong with a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..checks import LONGEST_QUOTE
from ..values import is_unprintable

if TYPE_CHECKING:
    from ..direction import Cell

MESSAGES = {
    "too-big": "the file is too large: the limit is 256 KB",
    "not-utf8": "this is not UTF-8 text: save the file as UTF-8",
    "newer": "this level has format version {version}: it needs a newer greedysnake",
    "unknown-key": "unknown key {text}: choose from {allowed}",
    "repeated-key": "{key} is given twice",
    "no-colon": "{key} needs a colon after it",
    "bad-number": "{key} must be a whole number from {lowest} to {highest}, not {text}",
    "bad-switch": "{key} must be on or off, not {text}",
    "unknown-twist": "unknown twist {text}: give its mod with --mod, or choose from {allowed}",
    "needs-mod": "this level needs the mod {file}: add --mod {file}",
    "other-mod": "this level needs another version of the mod {file}",
    "long-name": "the name is longer than {most} characters",
    "long-author": "the author's name is longer than {most} characters",
    "no-grid": "there is no grid: draw one with # . * and one of > < ^ v",
    "too-large": "the level is larger than {most}x{most}",
    "too-small": "the level is {width}x{height}, and the least is {least}x{least}",
    "two-grids": "a second grid begins here: a file holds one level, so remove it or the gap above",
    "ragged": "this row has {found} cells, but the level is {width} wide",
    "unknown-character": "unknown character {text}: use one of {allowed}",
    "no-start": "there is no start: put > < ^ or v on the grid",
    "many-starts": "there are more than {most} starts",
    "stuck": "the snake cannot take one step from this start: give it floor ahead or beside it",
    "unreachable": "this food cannot be reached from the start",
    "unreachable-piece": "this piece cannot be reached from any start",
    "lone-warp": "warps come in pairs, but the number of {text} on the grid is {count}",
    "many-pieces": "there are more than {most} pieces",
    "no-end": "this nSnake level is cut short: its grid has a line start, but no line end",
    "no-player": "this nSnake level has no start: put @ on the grid",
    "not-nibbles": "{text} is not a character of a Nibbles level",
    "many-warps": "there are more than {most} pairs of warps",
    "no-room": "this level has no room for {count} snakes",
    "link-missing": "there is no level here: its link has #level=level1-",
    "link-cut": "this level's link is cut short",
    "link-altered": "this level's link has been altered or cut",
    "link-several": "there is more than one level here",
    "link-newer": "this level's link needs a newer greedysnake",
    "link-too-big": "this is too long to be a level's link",
}


class LevelError(ValueError):
    """`reason` is a key of MESSAGES, and `details` fill its blanks, in any language.

    `line` and `column` count from 1, and are None if the fault has no place. `cell` is (x, y).
    """

    def __init__(
        self,
        reason: str,
        place: tuple[int, int] | None = None,
        cell: Cell | None = None,
        details: dict[str, object] | None = None,
    ) -> None:
        self.reason = reason
        self.place = place
        self.line = place[0] if place else None
        self.column = place[1] if place else None
        self.cell = cell
        self.details = details or {}
        where = f"line {self.line}, column {self.column}: " if place else ""
        super().__init__(where + MESSAGES[reason].format(**self.details))

    def at(self, line: int, column: int) -> LevelError:
        """The same fault, at its place in a file."""
        return LevelError(self.reason, (line, column), self.cell, self.details)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return (type(self), (self.reason, self.place, self.cell, self.details))


def fault(reason: str, cell: Cell | None = None, **details: object) -> LevelError:
    """A fault in a cell is placed as if the file held nothing but the grid."""
    return LevelError(reason, (cell[1] + 1, cell[0] + 1) if cell else None, cell, details)


def shown(value: object) -> str:
    """Someone's text in a message. `repr` would differ between the interpreters."""
    text = str(value)
    kept = [f"U+{ord(c):04X}" if is_unprintable(c) else c for c in text[:LONGEST_QUOTE]]
    return "'" + "".join(kept) + ("...'" if len(text) > LONGEST_QUOTE else "'")
