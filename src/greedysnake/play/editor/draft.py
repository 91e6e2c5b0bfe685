"""A level in the making, which need not be playable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.level import Level
from ...engine.level.grid import FLOOR, HEADINGS, SYMBOLS
from ...engine.level.keys import LONGEST_NAME, RANGES, parameter_ranges
from ...engine.level.pieces import piece_kinds
from ...engine.rules import LONGEST_SIDE, MOST_SNAKES, SHORTEST_SIDE
from ...engine.setup import USUAL_LENGTH
from ...engine.snake import Snake
from ..options import Number, OptionalNumber, Switch, Text
from ..settings import TWISTS_OPTION

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ...engine.direction import Cell
    from ..options import Option

ARROWS = ">v<^"  # clockwise

# A stored draft begins with a line for each of these, so no other may join them.
_FIRST_OPTIONS: tuple[Option, ...] = (
    Text("name", LONGEST_NAME),
    Number("width", SHORTEST_SIDE, LONGEST_SIDE),
    Number("height", SHORTEST_SIDE, LONGEST_SIDE),
    OptionalNumber("goal", *RANGES["goal"]),
    OptionalNumber("speed", *RANGES["speed"]),
    Switch("wrap"),
    TWISTS_OPTION,
)
_AUTHOR = Text("author", LONGEST_NAME)


def draft_options() -> tuple[Option, ...]:
    """In the order of the editor's form."""
    return _FIRST_OPTIONS[:1] + (_AUTHOR,) + _FIRST_OPTIONS[1:] + _parameters()


def _parameters() -> tuple[Option, ...]:
    return tuple([OptionalNumber(key, *span) for key, span in sorted(parameter_ranges().items())])


class Draft:
    """A value, so that history is a list of drafts, which share the rows that they have in common.

    `details` has a value for each option. The grid of marks may be larger than the board: what a
    smaller size cuts off is still there when the board grows again.
    """

    def __init__(self, grid: list[str], details: dict[str, Any]) -> None:
        self.details = details
        self.width: int = details["width"]
        self.height: int = details["height"]
        self._grid = [
            row if len(row) >= self.width else row + FLOOR * (self.width - len(row))
            for row in grid + [""] * (self.height - len(grid))
        ]

    @classmethod
    def first(cls) -> Draft:
        """An open board that can be played at once."""
        rows = [FLOOR * 16] * 16
        rows[8] = "...>" + FLOOR * 12
        details = {option.name: option.usual for option in draft_options()}
        return cls(rows, dict(details, width=16, height=16))

    @classmethod
    def of(cls, level: Level) -> Draft:
        """A twist that pieces bring is not chosen, so that it goes when they do."""
        details = {o.name: getattr(level, o.name, None) for o in draft_options()}
        details.update(level.parameters)
        draft = cls(list(level.rows), details)
        brought = draft.brought_twists()
        return draft.changed("twists", tuple([t for t in level.twists if t not in brought]))

    @classmethod
    def from_text(cls, text: str) -> Draft:
        """Read what `as_text` wrote. Anything else raises ValueError."""
        lines = text.split("\n")
        typed = {option.name: line for option, line in zip(_FIRST_OPTIONS, lines)}
        grid = lines[len(_FIRST_OPTIONS) :]
        while grid and ": " in grid[0]:
            key, _, value = grid.pop(0).partition(": ")
            typed[key] = value
        marks = SYMBOLS + "".join(piece_kinds())
        is_grid = all(len(row) <= LONGEST_SIDE and not row.strip(marks) for row in grid)
        if not (is_grid and SHORTEST_SIDE <= len(grid) <= LONGEST_SIDE):
            raise ValueError("this is not a draft")
        return cls(grid, {o.name: o.parse(typed.get(o.name, "")) for o in draft_options()})

    def as_text(self) -> str:
        """A line for each of the first options, `key: value` for others if set, then the grid."""
        details = self.details
        lines = [option.format(details[option.name]) for option in _FIRST_OPTIONS]
        later = [o.name for o in (_AUTHOR,) + _parameters() if details[o.name] != o.usual]
        return "\n".join(lines + [f"{key}: {details[key]}" for key in later] + self._grid)

    def level(self) -> Level:
        """Raises LevelError if it cannot be played."""
        keys = {name: self.details[name] for name in ("name", "goal", "speed", "wrap", "twists")}
        tuned = [key for key in self.parameters_in_use() if self.details[key] is not None]
        parameters = {key: self.details[key] for key in tuned}
        return Level(self.rows(), author=self.details["author"], parameters=parameters, **keys)

    def parameters_in_use(self) -> list[str]:
        twists = list(self.details["twists"]) + self.brought_twists()
        return [key for key in self.details if "." in key and key.split(".")[0] in twists]

    def brought_twists(self) -> list[str]:
        kinds = piece_kinds()
        return [kinds[mark].twist for mark in {mark for _, mark in self.pieces()}]

    def pieces(self) -> list[tuple[Cell, str]]:
        """Each one's cell and character."""
        rows = [(y, row) for y, row in enumerate(self.rows()) if row.strip(SYMBOLS)]
        return [((x, y), m) for y, row in rows for x, m in enumerate(row) if m not in SYMBOLS]

    def rows(self) -> list[str]:
        width = self.width
        return [row if len(row) == width else row[:width] for row in self._grid[: self.height]]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def nearest(self, cell: Cell) -> Cell:
        return max(0, min(cell[0], self.width - 1)), max(0, min(cell[1], self.height - 1))

    def mark_at(self, cell: Cell) -> str:
        """Off the board there is only floor."""
        return self._grid[cell[1]][cell[0]] if self.holds(cell) else FLOOR

    def starts(self) -> list[Cell]:
        rows = [(y, row) for y, row in enumerate(self.rows()) if row.strip(".#*")]
        return [(x, y) for y, row in rows for x, mark in enumerate(row) if mark in ARROWS]

    def snakes(self) -> list[Snake]:
        """As they would set out, each trailing over the free floor behind its start."""
        snakes = []
        taken: list[Cell] = []
        for x, y in self.starts()[:MOST_SNAKES]:
            heading, body = HEADINGS[self.mark_at((x, y))], [(x, y)]
            for back in range(1, USUAL_LENGTH):
                cell = (x - back * heading.dx, y - back * heading.dy)
                if not self.holds(cell) or self.mark_at(cell) != FLOOR or cell in taken:
                    break
                body.append(cell)
            taken += body
            snakes.append(Snake(body, heading))
        return snakes

    def painted(self, cells: Iterable[Cell], mark: str) -> Draft:
        """Cells that are off the board are passed over."""
        grid = list(self._grid)
        for x, y in cells:
            if self.holds((x, y)) and grid[y][x] != mark:
                grid[y] = grid[y][:x] + mark + grid[y][x + 1 :]
        return self if grid == self._grid else Draft(grid, self.details)

    def changed(self, name: str, value: object) -> Draft:
        details = dict(self.details)
        details[name] = value
        return Draft(self._grid, details)

    def cleared(self) -> Draft:
        return Draft([], self.details)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Draft):
            return False
        return self._grid == other._grid and self.details == other.details

    def __hash__(self) -> int:
        return hash(self.as_text())
