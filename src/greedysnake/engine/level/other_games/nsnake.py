"""nSnake's `.nsnake` files: `key = value` lines, then a grid between `start` and `end`."""

from __future__ import annotations

from ...neighbours import Neighbours
from ...rules import SHORTEST_SIDE
from ...values import one_line, read_switch
from ..errors import fault, shown
from ..grid import FLOOR, WALL
from ..keys import LONGEST_NAME, NAMES
from ..warnings import LevelWarning
from .foreign_file import ForeignFile

_CELLS = {"#": WALL, "@": ">"}  # all else is floor


class NSnakeFile(ForeignFile):
    """There, wrap is the player's setting: it opens the border, which is otherwise always wall.

    So a level wraps if some of its floor cannot be reached otherwise, or if it says `wrap = on`.
    """

    def __init__(self, lines: list[str]) -> None:
        super().__init__(lines)
        words = [line.strip(" ").lower() for line in lines]
        first = words.index("start")
        if "end" not in words[first:]:
            raise fault("no-end").at(first + 1, 1)
        last = words.index("end", first)
        for index, line in enumerate(lines):
            if words[index] and not words[index].startswith(";"):
                if first < index < last:
                    self._add_row(index + 1, line.rstrip(" "))
                elif index > last and words[index] == "start":
                    raise fault("two-grids").at(index + 1, 1)
                else:
                    self._read_key(index + 1, line)
        self._tidy_rows(first + 1)
        self._open_or_close_the_border()

    @staticmethod
    def fits(text: str) -> bool:
        lines = text.replace("\r", "\n").replace("\ufeff", "").split("\n")
        words = [line.strip().lower() for line in lines]
        return "start" in words and ("@" in text or "end" in words) and WALL in text

    def _read_key(self, number: int, line: str) -> None:
        key, _, value = line.partition("=")
        key = key.strip(" ").lower()
        if key in NAMES:
            self.values[key] = one_line(value)[:LONGEST_NAME]
        elif key == "wrap":
            self.values[key] = read_switch(value)
            if self.values[key] is None:
                raise fault("bad-switch", key=key, text=shown(value.strip(" "))).at(number, 1)

    def _tidy_rows(self, start: int) -> None:
        if not any("@" in row for row in self.rows):
            raise fault("no-player").at(start, 1)
        margin = self._margin = min([len(row) - len(row.lstrip(" ")) for row in self.rows])
        rows = ["".join([_CELLS.get(mark, FLOOR) for mark in row[margin:]]) for row in self.rows]
        # Spaces at a line's end may have been lost, but a wall that is out of line is a slip.
        width = max([len(row) for row in rows])
        self.rows = [row if row[-1] == WALL else row + FLOOR * (width - len(row)) for row in rows]

    def _open_or_close_the_border(self) -> None:
        rows, width = self.rows, len(self.rows[0])
        inner = [row[1:-1] for row in rows[1:-1]]
        if any(len(row) != width for row in rows) or ">" not in "".join(inner):
            return  # for the level to judge
        if "wrap" not in self.values and min(width - 2, len(inner)) >= SHORTEST_SIDE:
            self.values["wrap"] = _reach(inner, wrap=True) > _reach(inner, wrap=False)
            if self.values["wrap"]:
                self.warnings.append(LevelWarning("wrapped"))
        if self.values.get("wrap"):
            self.rows, self._numbers, self._margin = inner, self._numbers[1:], self._margin + 1
        else:
            self.rows = [WALL * width] + [WALL + row + WALL for row in inner] + [WALL * width]


def _reach(rows: list[str], *, wrap: bool) -> int:
    cells = "".join(rows)
    walls = [mark == WALL for mark in cells]
    return sum(Neighbours(len(rows[0]), len(rows), wrap).reachable([cells.index(">")], walls))
