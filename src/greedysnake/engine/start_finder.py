"""Finding a fair start among walls and other snakes, by weighing the places that are left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .neighbours import Neighbours
from .snake import Snake

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .board import Board
    from .direction import Cell, Direction

STEPS_TO_REACT = 4  # in which nobody who goes straight should crash
LEAST_AHEAD, MOST_AHEAD = 6, 12  # between these, a snake gets as many cells ahead as the first has
ENOUGH_ROOM = 24  # cells within reach; fewer make a dead end
ENOUGH_APART = 3  # cells between heads, as a king moves

_MOST_PLACES = 300  # of a larger floor, an even sample is weighed
_NEVER = MOST_AHEAD + 1


class StartFinder:
    """`food` is 1 for each cell that a snake may face but not lie on."""

    def __init__(self, board: Board, food: Sequence[int] | None = None) -> None:
        self._board = board
        self._neighbours = Neighbours(board.width, board.height, board.wrap)
        self._food = taken = food or bytes(len(board.load))
        free = [index for index, load in enumerate(board.load) if not (load or taken[index])]
        count = min(len(free), _MOST_PLACES)
        self._places = [self._neighbours.cell(free[n * len(free) // count]) for n in range(count)]

    def find(self, rivals: list[Snake], near: Cell, way: Direction, length: int) -> Snake | None:
        """The fairest snake beside those on the board, and of those the nearest to a usual start.

        It is only a head if no whole snake could take a safe step, and None if nothing fits.
        """
        self._rivals = rivals
        self._survey()
        x, y = near
        ranked = sorted([(abs(a - x) + abs(b - y), b, a) for a, b in self._places])
        heads = [near] + [(a, b) for _, b, a in ranked]
        ways = (way, way.right, way.left, way.opposite)
        best, merit = self._fairest(heads, ways, length)
        if length > 1 and merit[0] < 1:
            best, merit = self._fairest(heads, ways, 1)
        return best

    def _survey(self) -> None:
        """Note how soon each cell is entered by a rival that goes straight."""
        board = self._board
        paths = [self._ahead(rival.head, rival.direction, MOST_AHEAD) for rival in self._rivals]
        self._wanted = max(LEAST_AHEAD, len(paths[0]) if paths else 0)
        self._entered: dict[int, int] = {}
        for path in paths:
            for step, index in enumerate(path):
                self._entered[index] = min(step + 1, self._entered.get(index, _NEVER))
        # With `mirror`, a snake that runs through the middle meets its twin.
        if board.width % 2 or board.height % 2:
            middle = self._neighbours.index((board.width // 2, board.height // 2))
            self._entered[middle] = self._entered[len(board.load) - 1 - middle] = 2

    def _fairest(
        self, heads: list[Cell], ways: tuple[Direction, ...], length: int
    ) -> tuple[Snake | None, tuple[int, ...]]:
        """Merits count in order: safe steps, room, cells ahead, and distance from rivals."""
        best: Snake | None = None
        most: tuple[int, ...] = (-1,)
        for head in heads:
            for way in ways:
                body = self._behind(head, way, length)
                ahead = self._ahead(head, way, self._wanted) if body else []
                if not ahead or len(ahead) < most[0]:
                    continue
                safe, clear = self._straight_run(body, ahead)
                # The dearer merits are taken to be full until they could decide.
                if (safe, ENOUGH_ROOM, clear, ENOUGH_APART) <= most:
                    continue
                merit = (safe, self._room(body, ahead[0]), clear, self._apart(head))
                if merit > most:
                    best, most = Snake([self._neighbours.cell(i) for i in body], way), merit
                if merit == (STEPS_TO_REACT, ENOUGH_ROOM, self._wanted, ENOUGH_APART):
                    return best, most
        return best, most

    def _behind(self, head: Cell, way: Direction, length: int) -> list[int]:
        """A straight body, or none if it does not fit."""
        board, (x, y) = self._board, head
        width, load, food, dx, dy = board.width, board.load, self._food, way.dx, way.dy
        if not (0 <= x - dx * (length - 1) < width and 0 <= y - dy * (length - 1) < board.height):
            return []
        body, index, step = [], y * width + x, dy * width + dx
        for _ in range(length):
            if load[index] or food[index]:
                return []
            body.append(index)
            index -= step
        return body

    def _ahead(self, head: Cell, way: Direction, most: int) -> list[int]:
        """The free cells in front of a head."""
        board, (x, y) = self._board, head
        width, height, load, dx, dy = board.width, board.height, board.load, way.dx, way.dy
        cells = []
        for _ in range(most):
            x, y = x + dx, y + dy
            if board.wrap:
                x, y = x % width, y % height
            if not (0 <= x < width and 0 <= y < height) or load[y * width + x]:
                break
            cells.append(y * width + x)
        return cells

    def _straight_run(self, body: list[int], ahead: list[int]) -> tuple[int, int]:
        """The steps before anyone could crash, and the fewest cells that this leaves ahead."""
        entered, clear = self._entered, len(ahead)
        for index in body:
            if index in entered:
                clear = min(clear, entered[index] - 1)
        safe = min(clear, STEPS_TO_REACT)
        for step, index in enumerate(ahead[:safe]):
            if index in entered:
                safe = min(safe, max(step, entered[index] - 1))
        return safe, clear

    def _room(self, body: list[int], first: int) -> int:
        """The cells that a first step leads to, up to enough."""
        load, steps, edges = self._board.load, self._neighbours.steps, self._neighbours.edges
        found, seen = [first], set(body + [first])
        for index in found:
            for step in steps[edges[index]]:
                if not (load[index + step] or index + step in seen):
                    seen.add(index + step)
                    found.append(index + step)
            if len(found) >= ENOUGH_ROOM:
                return ENOUGH_ROOM
        return len(found)

    def _apart(self, head: Cell) -> int:
        return min([ENOUGH_APART] + [self._board.span(head, rival.head) for rival in self._rivals])
