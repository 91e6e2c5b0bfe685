"""What a level's author may not have meant, though the level can be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..direction import Cell

MESSAGES = {
    "walled": "floor that no snake can reach was turned to wall (cells: {count})",
    "mirrored": "with mirror, nothing can be eaten in the very middle, so this apple will be moved",
    "stuck": "in a match, a snake on start {start} dies on its first step",
    "title": "line {line} was skipped as a title: {text}",
    "name": "line {line} has no colon, and was taken as the name: {text}",
    "wrapped": "some floor is reached only across the edges, so the border was opened to wrap",
    "two-way": "the warp {letter} goes one way in Nibbles, and both ways here",
    "fixed-exit": "the warp {letter} lets out at random in Nibbles, and at a fixed twin here",
    "joined": "the rows before and after line {line} were joined into one grid",
}


class LevelWarning:
    """`reason` is a key of MESSAGES, and `details` fill its blanks. `cell` is (x, y) or None."""

    def __init__(self, reason: str, cell: Cell | None = None, **details: object) -> None:
        self.reason = reason
        self.cell = cell
        self.details = details

    def __str__(self) -> str:
        where = f"row {self.cell[1] + 1}, column {self.cell[0] + 1}: " if self.cell else ""
        return where + MESSAGES[self.reason].format(**self.details)

    def __repr__(self) -> str:
        return f"<LevelWarning {self}>"
