"""The grid: its edges, its walls, and who covers which cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .clone import clone
from .direction import DIRECTIONS

if TYPE_CHECKING:
    from collections.abc import Callable

    from .direction import Cell, Direction
    from .random import Random
    from .rules import Rules
    from .snake import Snake


class Board:
    """Answers every question about a cell in constant time, however long the snakes are.

    Cells index flat lists. MicroPython hashes (x, y) as x + y, which makes a set of cells crawl.
    """

    def __init__(self, rules: Rules) -> None:
        self.width = rules.width
        self.height = rules.height
        self.wrap = rules.wrap
        size = self.width * self.height
        self.open_cells = size - len(rules.walls)
        self.lasting_walls = bytearray(rules.wall_map)
        self.walls = bytearray(rules.wall_map)
        self._top = bytearray(size)  # the seat of a snake on each cell, plus one; or 0
        self._under: dict[int, tuple[int, ...]] = {}  # more seats, where snakes cross
        # Walls and segments on the cell y * width + x. Bots read it.
        self.load = list(self.walls) if rules.walls else [0] * self.width * self.height
        self._free_in_row = [self.width] * self.height
        for y in range(self.height) if rules.walls else ():
            self._free_in_row[y] -= sum(self.load[y * self.width : (y + 1) * self.width])

    @property
    def free_cells(self) -> int:
        return sum(self._free_in_row)

    def count_free_cells(self, avoiding: list[Cell]) -> int:
        held = self._hold(avoiding)
        free = self.free_cells
        self._release(held)
        return free

    def rows_with_room(self) -> list[int]:
        return [y for y, free in enumerate(self._free_in_row) if free]

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def next_cell(self, cell: Cell, direction: Direction) -> Cell:
        """One cell on, which is off the board past an edge that does not wrap."""
        x = cell[0] + direction.dx
        y = cell[1] + direction.dy
        return (x % self.width, y % self.height) if self.wrap else (x, y)

    def direction_between(self, cell: Cell, neighbour: Cell) -> Direction | None:
        """The way from a cell to its neighbour, or None if they do not touch."""
        for direction in DIRECTIONS:
            if self.next_cell(cell, direction) == neighbour:
                return direction
        return None

    def offset(self, cell: Cell, other: Cell) -> tuple[int, int]:
        """How many columns and rows lie between two cells, by the shortest way."""
        across, down = abs(cell[0] - other[0]), abs(cell[1] - other[1])
        if self.wrap:
            return min(across, self.width - across), min(down, self.height - down)
        return across, down

    def distance(self, cell: Cell, other: Cell) -> int:
        """The steps between two cells, if nothing is in the way."""
        across, down = self.offset(cell, other)
        return across + down

    def span(self, cell: Cell, other: Cell) -> int:
        """The distance between two cells for a king in chess."""
        across, down = self.offset(cell, other)
        return max(across, down)

    def is_wall(self, cell: Cell) -> bool:
        """Whether the cell is a wall or off the board."""
        x, y = cell
        inside = 0 <= x < self.width and 0 <= y < self.height
        return not inside or self.walls[y * self.width + x] > 0

    def is_free(self, cell: Cell) -> bool:
        """Whether the cell is on the board, with no wall and no living snake."""
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and not self.load[y * self.width + x]

    def segments(self, seat: int, cell: Cell) -> int:
        """How many segments of one snake lie on a cell of the board."""
        index = cell[1] * self.width + cell[0]
        count = 1 if self._top[index] == seat + 1 else 0
        return count + self._under[index].count(seat) if index in self._under else count

    def seats_at(self, cell: Cell) -> tuple[int, ...]:
        """The seat of each segment on a cell of the board, in no order."""
        index = cell[1] * self.width + cell[0]
        return self._under.get(index, ()) + (self._top[index] - 1,) if self._top[index] else ()

    def add_wall(self, cell: Cell) -> None:
        """Wall a cell up for good, which leaves one fewer to fill."""
        index = cell[1] * self.width + cell[0]
        if not self.lasting_walls[index]:
            self.lasting_walls[index] = 1
            self.open_cells -= 1
            self.block(cell)

    def block(self, cell: Cell) -> None:
        """Make a cell act as a wall until `unblock`."""
        self._add_walls(cell, 1)

    def unblock(self, cell: Cell) -> None:
        self._add_walls(cell, -1)

    def cover(self, seat: int, cell: Cell) -> None:
        x, y = cell
        index = y * self.width + x
        load = self.load[index]
        if not load:
            self._free_in_row[y] -= 1
        elif self._top[index]:
            self._under[index] = self.seats_at(cell)
        self.load[index] = load + 1
        self._top[index] = seat + 1

    def uncover(self, seat: int, cell: Cell) -> None:
        x, y = cell
        index = y * self.width + x
        self.load[index] = load = self.load[index] - 1
        if not load:
            self._free_in_row[y] += 1
        elif index in self._under:
            seats = list(self.seats_at(cell))
            seats.remove(seat)
            self._top[index], self._under[index] = seats.pop() + 1, tuple(seats)
            if not seats:
                del self._under[index]
            return
        self._top[index] = 0

    def draw_free_cells(self, random: Random, count: int, avoiding: list[Cell]) -> list[Cell]:
        """Up to `count` different free cells, each drawn uniformly."""
        held = self._hold(avoiding)
        free = self.free_cells
        drawn = []
        for taken in range(min(count, free)):
            x, y = cell = self._draw_free_cell(random, free - taken)
            drawn.append(cell)
            held.append(y * self.width + x)
            self.load[y * self.width + x] = 1
            self._free_in_row[y] -= 1
        self._release(held)
        return drawn

    def find_free_cell(
        self, random: Random, tries: int, avoiding: list[Cell], is_wanted: Callable[[Cell], bool]
    ) -> Cell | None:
        """The first wanted cell of some draws, each from all the free cells."""
        held = self._hold(avoiding)
        free = self.free_cells
        try:
            for _ in range(tries if free else 0):
                cell = self._draw_free_cell(random, free)
                if is_wanted(cell):
                    return cell
            return None
        finally:
            self._release(held)

    def copy(self) -> Board:
        twin = clone(self)
        twin._top, twin._under = self._top[:], self._under.copy()
        twin.walls = self.walls[:]
        twin.lasting_walls = self.lasting_walls[:]
        twin.load = self.load[:]
        twin._free_in_row = self._free_in_row[:]
        return twin

    def _add_walls(self, cell: Cell, count: int) -> None:
        index = cell[1] * self.width + cell[0]
        was_free = not self.load[index]
        self.walls[index] += count
        self.load[index] += count
        self._free_in_row[cell[1]] += (not self.load[index]) - was_free

    def _hold(self, cells: list[Cell]) -> list[int]:
        """Count cells as taken while a draw lasts. Gives those that were free, for `_release`."""
        load, free_in_row, width = self.load, self._free_in_row, self.width
        held = []
        for x, y in cells:
            index = y * width + x
            if not load[index]:
                load[index] = 1
                free_in_row[y] -= 1
                held.append(index)
        return held

    def _release(self, held: list[int]) -> None:
        load, free_in_row, width = self.load, self._free_in_row, self.width
        for index in held:
            load[index] = 0
            free_in_row[index // width] += 1

    def with_only(self, snakes: list[Snake]) -> Board:
        """A board of this shape with some snakes, and no walls."""
        twin, size = clone(self), len(self.load)
        twin.walls, twin.lasting_walls, twin.open_cells = bytearray(size), bytearray(size), size
        twin._top, twin._under = bytearray(size), {}
        twin.load = [0] * self.width * self.height  # by rows, which is far quicker on MicroPython
        twin._free_in_row = [self.width] * self.height
        for snake in snakes:
            for cell in snake.body:
                twin.cover(snake.seat, cell)
        return twin

    def copy_wall(self, source: Board, cell: Cell) -> None:
        index = cell[1] * self.width + cell[0]
        if source.lasting_walls[index]:
            self.add_wall(cell)
        while self.walls[index] < source.walls[index]:
            self.block(cell)

    def _draw_free_cell(self, random: Random, free: int) -> Cell:
        # Any cell first, and a free one only if that is taken. This is as uniform as counting the
        # free cells, and gives two players with one seed the same apples, whatever their routes.
        size = len(self.load)
        drawn = random.below(free * size)
        index = drawn % size
        if self.load[index]:
            return self._nth_free_cell(drawn // size)
        return (index % self.width, index // self.width)

    def _nth_free_cell(self, rank: int) -> Cell:
        # Counting in reading order costs one column and one row, even on an almost full board,
        # and the answer depends on the position alone, not on how it came about.
        y = 0
        while rank >= self._free_in_row[y]:
            rank -= self._free_in_row[y]
            y += 1
        index = y * self.width - 1
        for _ in range(rank + 1):
            index = self.load.index(0, index + 1)
        return (index - y * self.width, y)
