"""How far a head is from its goals: round walls, through warps, and never the wrong way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..direction import DIRECTIONS
from ..neighbours import Neighbours

if TYPE_CHECKING:
    from collections.abc import Generator

    from ..direction import Cell
    from ..game import Game

_FAR = 1 << 20
_MOST_KEPT_CELLS = 500_000
_MOST_WATCHED_GOALS = 8


class GoalDistances:
    """Only a guide: it knows the pieces as they began, and nothing of bodies.

    Its methods are generators, which yield the count of cells in each ring that they measure.
    """

    def __init__(self, game: Game) -> None:
        board, snake = game.board, game.snakes[0]
        self._walls = board.lasting_walls
        self._grid = grid = Neighbours(board.width, board.height, board.wrap)
        self._maps: dict[str, list[int]] = {}
        self._origins: dict[int, list[int]] = {}  # what leads to a cell, if not all its neighbours
        for piece in game.pieces:
            ways = [way for way in DIRECTIONS if not piece.blocks(game, snake, way)]
            for way in DIRECTIONS if ways else ():  # one that is shut all round may well open
                origin, end = board.next_cell(piece.cell, way.opposite), piece.leads_to(game, way)
                if board.contains(origin) and way not in ways:
                    origins = self._origins_of(piece.cell)
                    origins[:] = [index for index in origins if index != grid.index(origin)]
                elif board.contains(origin) and board.contains(end) and end != piece.cell:
                    self._origins_of(end).append(grid.index(origin))

    def steps(self, head: Cell, goals: list[Cell]) -> Generator[int, None, int]:
        """To the nearest."""
        name = repr(goals)
        if name not in self._maps:
            if len(self._maps) * len(self._walls) > _MOST_KEPT_CELLS:
                self._maps.clear()
            self._maps[name] = yield from self._measure(goals)
        return self._maps[name][self._grid.index(head)]

    def lost(self, head: Cell, goals: list[Cell]) -> Generator[int, None, int]:
        """How many have been left behind a one-way piece."""
        count = 0
        for goal in goals[:_MOST_WATCHED_GOALS] if self._origins else ():
            count += (yield from self.steps(head, [goal])) == _FAR
        return count

    def _origins_of(self, cell: Cell) -> list[int]:
        index = self._grid.index(cell)
        return self._origins.setdefault(index, self._grid.around(index))

    def _measure(self, goals: list[Cell]) -> Generator[int, None, list[int]]:
        steps = [_FAR] * len(self._walls)
        ring, taken = [self._grid.index(cell) for cell in goals], 0
        while ring:
            inner, ring = ring, []
            for index in inner:
                if steps[index] == _FAR and not self._walls[index]:
                    steps[index] = taken
                    ring += self._origins.get(index) or self._grid.around(index)
            taken += 1
            yield len(inner)
        return steps
