"""What the readers of other games' files share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...rules import LONGEST_SIDE
from ..errors import fault

if TYPE_CHECKING:
    from typing import Any

    from ..errors import LevelError
    from ..warnings import LevelWarning


class ForeignFile:
    """Like a LevelFile, it holds `values` by key, `rows` in our characters, and `warnings`."""

    def __init__(self, lines: list[str]) -> None:
        self.values: dict[str, Any] = {}
        self.warnings: list[LevelWarning] = []
        self.rows: list[str] = []
        self._numbers: list[int] = []  # of each row's line
        self._margin = 0  # columns of the file that lie left of the rows

    @staticmethod
    def fits(text: str) -> bool:
        raise NotImplementedError

    def place(self, error: LevelError) -> LevelError:
        """Move a fault from its place in the grid to its place in the file."""
        x, y = error.cell or (0, 0)
        return error.at(self._numbers[y], self._margin + x + 1) if self._numbers else error

    def _add_row(self, number: int, row: str) -> None:
        self._numbers.append(number)
        self.rows.append(row)
        if max(len(row), len(self.rows)) > LONGEST_SIDE:
            raise fault("too-large", most=LONGEST_SIDE).at(number, min(len(row), LONGEST_SIDE + 1))
