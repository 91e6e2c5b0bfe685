"""GNOME Nibbles' `.gnl` files: a grid that wraps, with walls in box-drawing characters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...neighbours import Neighbours
from ..errors import fault, shown
from ..grid import FLOOR, WALL
from ..warnings import LevelWarning
from .foreign_file import ForeignFile

if TYPE_CHECKING:
    from ...direction import Cell

_SPEED = 70  # that game's usual pace, for its boards are large
_STARTS = "▲◀▼▶"
_WALLS = "┃━┗┛┏┓┻┣┫┳╋"
_WARPS = "QRSTUVWXYZ"  # a letter in lower case is where the warp of that letter lets out
_WIDTH = 92
# Older files spell floor, walls and starts with the letters from a to p.
_CELLS = dict(zip(_STARTS + "mnop", "^<v>" * 2))
_CELLS.update({mark: WALL for mark in _WALLS + "bcdefghijkl"})  # noqa: C420
_CELLS.update({mark: FLOOR for mark in ".+a" + _WARPS + _WARPS.lower()})  # noqa: C420
_MOST_PAIRS = 9
_CLEARING = 3  # cells of floor on each side of an exit that is chosen here


class NibblesFile(ForeignFile):
    """A warp of two cells by two becomes one cell, where its letter is."""

    def __init__(self, lines: list[str]) -> None:
        super().__init__(lines)
        self.values.update({"wrap": True, "speed": _SPEED})
        ends: dict[str, list[Cell]] = {}
        for index, line in enumerate(lines):
            typed = line.strip(" ")
            if not typed:
                continue
            if not self.rows and not _is_row(typed):
                self.warnings.append(LevelWarning("title", line=index + 1, text=shown(typed)))
                continue
            self._margin = len(line) - len(line.lstrip(" "))
            self._add_row(index + 1, typed)
            for x, mark in enumerate(typed):
                if mark not in _CELLS:
                    raise fault("not-nibbles", text=shown(mark)).at(index + 1, self._margin + x + 1)
                if mark in _WARPS or mark in _WARPS.lower():
                    ends.setdefault(mark.upper(), []).append((x, len(self.rows) - 1))
            self.rows[-1] = "".join([_CELLS[mark] for mark in typed])
            for mark in sorted(set(typed) & set(_WARPS.lower())):
                self.warnings.append(LevelWarning("two-way", letter=mark.upper()))
        if all(len(row) == len(self.rows[0]) for row in self.rows):
            self._place_warps(ends)

    @staticmethod
    def fits(text: str) -> bool:
        is_drawn = any(mark in text for mark in _STARTS) and any(mark in text for mark in _WALLS)
        rows = [row for row in text[: 4 * _WIDTH].split()[:3] if len(row) == _WIDTH]
        is_spelled = len(rows) == 3 and not "".join(rows).strip("".join(_CELLS))
        return is_drawn or (is_spelled and "aaa" in text)

    def _place_warps(self, ends: dict[str, list[Cell]]) -> None:
        pairs: list[tuple[str, list[Cell]]] = []
        for letter, cells in sorted(ends.items()):
            pairs += [(letter, [cell]) for cell in cells] if letter == "Q" else [(letter, cells)]
        for number, (_, cells) in enumerate(pairs):
            if number == _MOST_PAIRS:
                raise self.place(fault("many-warps", cells[0], most=_MOST_PAIRS))
            for cell in cells:
                self._put(cell, str(number + 1))
        for number, (letter, cells) in enumerate(pairs):
            if len(cells) == 1:  # there it lets out at random
                self._put(self._exit_for(cells[0]), str(number + 1))
                self.warnings.append(LevelWarning("fixed-exit", letter=letter))

    def _exit_for(self, warp: Cell) -> Cell:
        """A clearing that is cut off from the warp, or else the furthest walk from it."""
        grid, cells = Neighbours(len(self.rows[0]), len(self.rows), wrap=True), "".join(self.rows)
        steps = grid.distances([grid.index(warp)], [mark == WALL for mark in cells])
        clear = grid.distances(
            [i for i, mark in enumerate(cells) if mark != FLOOR], bytes(len(cells))
        )
        ranks = [
            (min(clear[i], _CLEARING + 1), steps[i] < 0, steps[i], i) for i in range(len(cells))
        ]
        return grid.cell(max(ranks)[-1])

    def _put(self, cell: Cell, mark: str) -> None:
        x, y = cell
        self.rows[y] = self.rows[y][:x] + mark + self.rows[y][x + 1 :]


def _is_row(line: str) -> bool:
    return any(mark in line for mark in _WALLS) or ".." in line or len(line) == _WIDTH
