"""Keeping food out of dead ends, and out of pockets in which a snake is too long to turn round.

The floor falls into blocks, which hang together by single cells. A snake can turn only on a loop,
and each loop lies within one block.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .direction import DIRECTIONS
from .food import APPLE
from .neighbours import Neighbours
from .piece import Warp

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .direction import Cell
    from .game import Game

_MOST_CELLS_FOLLOWED = 64 * 64  # a larger board is surveyed once, as it starts
_MOST_KEPT = 16
_surveys: dict[object, list[tuple[int, Cell]]] = {}


def has_dead_ends(game: Game) -> bool:
    """Whether food that is restocked could ever land in one."""
    rules = game.rules
    if not (rules.apples and (rules.walls or game.pieces)):
        return False
    can_leave = any(twist.spares_lives or twist.leaves_dead_ends for twist in rules.twist_classes)
    return not can_leave and bool(_tight_cells(game))


def deadly_cells(game: Game, taken: list[Cell]) -> list[Cell]:
    """Where no food should go. If no other cell is free and no apple is left, the best is spared,
    since that bite may be the one that wins.
    """
    board, rules = game.board, game.rules
    longest = max([0] + [len(snake.body) + snake.owed for snake in game.living])
    wanted = longest + rules.apples if rules.bite == "die" else 1
    deadly = [cell for room, cell in _tight_cells(game) if room < wanted]
    is_crowded = board.free_cells <= len(deadly) + len(taken)
    if is_crowded and not any(food.kind == APPLE for food in game.food):
        empty = [cell for cell in deadly if board.is_free(cell) and cell not in taken]
        if board.count_free_cells(taken) == len(empty):
            return empty[:-1]
    return deadly


def _tight_cells(game: Game) -> list[tuple[int, Cell]]:
    """Each cell that has less room than the best, after its room, and tightest first."""
    board = game.board
    is_followed = len(board.load) <= _MOST_CELLS_FOLLOWED
    closed = bytearray(board.lasting_walls if is_followed else game.rules.wall_map)
    pieces = game.pieces if is_followed else game.start.pieces
    warps = tuple([(piece.cell, piece.number) for piece in pieces if isinstance(piece, Warp)])
    for x, y in [piece.cell for piece in pieces if piece.solid or isinstance(piece, Warp)]:
        closed[y * board.width + x] = 1
    key = (bytes(closed), board.width, board.wrap, warps)
    if key not in _surveys:
        if len(_surveys) >= _MOST_KEPT:
            _surveys.clear()
        _surveys[key] = FloorSurvey(game, closed, [cell for cell, _ in warps]).tight_cells()
    return _surveys[key]


class FloorSurvey:
    def __init__(self, game: Game, closed: Sequence[int], warps: list[Cell]) -> None:
        self._closed = closed
        board = game.board
        self._neighbours = grid = Neighbours(board.width, board.height, board.wrap)
        self._detours = {}
        for index in [near for warp in warps for near in grid.around(grid.index(warp))]:
            ends = [game.landing(grid.cell(index), way) for way in DIRECTIONS]
            self._detours[index] = [grid.index(end) - index for end in ends if board.contains(end)]

    def tight_cells(self) -> list[tuple[int, Cell]]:
        """A cell's room is the longest loop in its block or beyond it, seen from the best block.

        In a dead end it is -1 at the mouth, and one less with each step in.
        """
        closed, size = self._closed, len(self._closed)
        rooms, order = [0] * size, [0] * size
        for first in range(size):
            if not (closed[first] or order[first]):
                self._measure(self._blocks_from_the_best(first, order), rooms)
        best, cell = max(rooms), self._neighbours.cell
        tight = [(room, i) for i, room in enumerate(rooms) if room < best and not closed[i]]
        return [(room, cell(index)) for room, index in sorted(tight)] if best else []

    def _blocks_from_the_best(self, first: int, order: list[int]) -> list[tuple[int, list[int]]]:
        blocks = [(self._longest_loop(block), block) for block in self._blocks(first, order)]
        most = max([0] + [loop for loop, _ in blocks])
        roots = [block[-1] for loop, block in blocks if loop == most]
        if first in roots or not most:
            return blocks
        for _, block in blocks:
            for index in block:
                order[index] = 0
        return [(self._longest_loop(block), block) for block in self._blocks(roots[0], order)]

    def _measure(self, blocks: list[tuple[int, list[int]]], rooms: list[int]) -> None:
        for loop, block in blocks:
            joint, rest = block[-1], block[:-1]
            room = max([loop] + [rooms[index] for index in rest])
            for index in rest:
                rooms[index] = room
            rooms[joint] = max(rooms[joint], room)
        for _, block in reversed(blocks):
            if not rooms[block[0]]:
                rooms[block[0]] = min(rooms[block[-1]], 0) - 1

    def _longest_loop(self, block: list[int]) -> int:
        """At most: it takes the two colours of a chessboard in turn."""
        if len(block) < 3:
            return 0
        width = self._neighbours.width
        dark = sum([(index % width + index // width) & 1 for index in block])
        return 2 * min(dark, len(block) - dark)

    def _blocks(self, root: int, order: list[int]) -> list[list[int]]:
        """Hopcroft and Tarjan's search. A block comes after all that lie beyond it, and ends with
        the cell that joins it to the root's side. `order` numbers the cells as they are found.
        """
        closed, detours = self._closed, self._detours
        steps, edges = self._neighbours.steps, self._neighbours.edges
        blocks: list[list[int]] = []
        path, found = [root], [root]
        lows = [1]  # for each cell of the path, the earliest that it or one beyond it touches
        order[root] = count = 1
        places = [0]  # and its place in `found`
        while True:
            index, low = path[-1], lows[-1]
            for step in detours[index] if index in detours else steps[edges[index]]:
                seen = order[index + step]
                if seen:
                    if seen < low:
                        low = seen
                elif not closed[index + step]:
                    order[index + step] = count = count + 1
                    lows[-1] = low
                    lows.append(count)
                    places.append(len(found))
                    path.append(index + step)
                    found.append(index + step)
                    break
            else:
                path.pop()
                lows.pop()
                place = places.pop()
                if not path:
                    return blocks
                if low >= order[path[-1]]:
                    blocks.append(found[place:] + path[-1:])
                    del found[place:]
                elif low < lows[-1]:
                    lows[-1] = low
