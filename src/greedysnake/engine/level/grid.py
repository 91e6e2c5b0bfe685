"""A level's rows: checked, and searched for what a snake can reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..checks import as_list
from ..direction import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from ..neighbours import Neighbours
from ..piece import Warp
from ..placed_pieces import MOST_PIECES
from ..rules import LONGEST_SIDE, MOST_SNAKES, SHORTEST_SIDE
from ..snake import Snake
from .errors import fault, shown
from .pieces import piece_kinds

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from ..direction import Cell, Direction
    from ..piece import Piece
    from .pieces import PieceKind

FLOOR, WALL, FOOD = ".", "#", "*"
HEADINGS = {"^": UP, ">": RIGHT, "v": DOWN, "<": LEFT}
SYMBOLS = ".#*^>v<"
_PIECE = "?"  # any, in one byte


class LevelGrid:
    """`food` holds the apples' indices in reading order, and `walls` a 1 for each wall.

    `kinds` has the pieces that are in use, by their characters, and `placed` each one's index and
    character. `twists` are those given and those that the pieces bring.
    """

    def __init__(self, rows: Iterable[str], *, wrap: bool, twists: tuple[str, ...]) -> None:
        self.rows = tuple(as_list("rows", rows))
        self.kinds, spots = _checked_characters(self.rows, twists)
        self.width, self.height = _checked_size(self.rows)
        self.placed = [(y * self.width + x, self.rows[y][x]) for x, y in spots]
        brought = [kind.twist for kind in self.kinds.values() if kind.twist]
        self.twists = tuple(sorted(set(list(twists) + brought)))
        self.neighbours = Neighbours(self.width, self.height, wrap)
        symbols = "".join(self.rows)
        for character in self.kinds:
            symbols = symbols.replace(character, _PIECE)
        self._symbols = symbols.encode()
        self.walls = self._map_of(WALL)
        self.food = self._indices_of(FOOD)
        paired = self.food if "portals" in self.twists else []
        self.portals = dict(zip(paired[::2], paired[1::2]))
        self.portals.update(zip(paired[1::2], paired[::2]))
        self._heads = sorted([index for symbol in HEADINGS for index in self._indices_of(symbol)])
        heads = [self.neighbours.cell(index) for index in self._heads[: MOST_SNAKES + 1]]
        if not heads:
            raise fault("no-start").at(1, 1)
        if len(heads) > MOST_SNAKES:
            raise fault("many-starts", heads[MOST_SNAKES], most=MOST_SNAKES)
        self.starts = tuple([((x, y), HEADINGS[self.rows[y][x]]) for x, y in heads])
        self._twins = self._paired_warps()
        barred = {mark: kind.barred_ways() for mark, kind in self.kinds.items()}
        self._fixed = {
            i: barred[mark] for i, mark in self.placed if barred[mark] or i in self._twins
        }
        self._detours = self._past_pieces()
        self._reached = [self._search(self._heads[0])]

    def reach(self, starts: int) -> bytearray:
        """A 1 for each cell that one of the first few starts leads to.

        Starts in one room share one answer.
        """
        for head in self._heads[len(self._reached) : starts]:
            reached = self._reached[-1]
            if not reached[head]:
                room = self._search(head)
                reached = bytearray([one | other for one, other in zip(reached, room)])
            self._reached.append(reached)
        return self._reached[min(starts, len(self.starts)) - 1]

    def pieces(self, starts: int) -> list[Piece]:
        """In reading order, but for those that none of the first few starts leads to."""
        reached, cell = self.reach(starts), self.neighbours.cell
        return [self.kinds[mark].at(cell(index)) for index, mark in self.placed if reached[index]]

    def food_map(self) -> bytes:
        return self._map_of(FOOD)

    def snake_on(
        self, place: int, length: int, is_free: Callable[[Cell], bool] | None = None
    ) -> Snake:
        """A snake on a start, laid straight back as far as there is plain floor."""
        (x, y), heading = self.starts[place]
        body = [(x, y)]
        while len(body) < length:
            x, y = x - heading.dx, y - heading.dy
            is_floor = 0 <= x < self.width and 0 <= y < self.height and self.rows[y][x] == FLOOR
            if not is_floor or (is_free and not is_free((x, y))):
                break
            body.append((x, y))
        return Snake(body, heading)

    def _paired_warps(self) -> dict[int, int]:
        twins = {}
        for character in sorted(self.kinds):
            if self.kinds[character].piece_class is Warp:
                pair = [index for index, mark in self.placed if mark == character]
                if len(pair) != 2:
                    odd = self.neighbours.cell(pair[:3][-1])
                    raise fault("lone-warp", odd, text=shown(character), count=len(pair))
                twins[pair[0]], twins[pair[1]] = pair[1], pair[0]
        return twins

    def _past_pieces(self) -> dict[int, tuple[int, ...]]:
        """For each cell beside a piece that changes the way, the offsets at which its steps end."""
        neighbours, detours = self.neighbours, {}
        for index in {near for piece in self._fixed for near in neighbours.around(piece)}:
            ends = [self._step(index, way) for way in DIRECTIONS]
            detours[index] = tuple([end - index for end in ends if end is not None])
        return detours

    def _step(self, index: int, way: Direction) -> int | None:
        end = self.neighbours.beyond(index, way)
        if end in self._twins:
            end = self.neighbours.beyond(self._twins[end], way)
        return None if end in self._fixed and way in self._fixed[end] else end

    def _search(self, head: int) -> bytearray:
        """Most pieces are taken to give way, since a twist may move or open them.

        Those that do not count as reached once they are touched, so that they stay on the board.
        """
        reached = self.neighbours.reachable([head], self.walls, self.portals, self._detours)
        around = self.neighbours.around
        for index in [index for index in self._fixed if any(reached[i] for i in around(index))]:
            reached[index] = reached[self._twins.get(index, index)] = 1
        return reached

    def _map_of(self, wanted: str) -> bytes:
        marks = self._symbols
        for symbol in SYMBOLS + _PIECE:
            marks = marks.replace(symbol.encode(), b"\1" if symbol == wanted else b"\0")
        return marks

    def _indices_of(self, symbol: str) -> list[int]:
        if symbol.encode() not in self._symbols:
            return []
        code = ord(symbol)
        return [index for index, found in enumerate(self._symbols) if found == code]


def _checked_characters(
    rows: tuple[str, ...], twists: tuple[str, ...]
) -> tuple[dict[str, PieceKind], list[Cell]]:
    """The kinds of piece that are used, and the cells of the pieces."""
    if not all(isinstance(row, str) for row in rows):
        raise ValueError("rows must be a list of strings")
    if not rows:
        raise fault("no-grid").at(1, 1)
    if len(rows) > LONGEST_SIDE:
        raise fault("too-large", (0, LONGEST_SIDE), most=LONGEST_SIDE)
    known = piece_kinds(twists) if any(row.strip(SYMBOLS) for row in rows) else {}
    used = {}
    cells: list[Cell] = []
    for y, row in enumerate(rows):
        for x, mark in enumerate(row[: LONGEST_SIDE + 1] if row.strip(SYMBOLS) else ""):
            if mark in SYMBOLS:
                continue
            if mark not in known:
                allowed = " ".join(list(SYMBOLS) + sorted(known))
                raise fault("unknown-character", (x, y), text=shown(mark), allowed=allowed)
            if len(cells) == MOST_PIECES:
                raise fault("many-pieces", (x, y), most=MOST_PIECES)
            used[mark] = known[mark]
            cells.append((x, y))
        if len(row) > LONGEST_SIDE:
            raise fault("too-large", (LONGEST_SIDE, y), most=LONGEST_SIDE)
    return used, cells


def _checked_size(rows: tuple[str, ...]) -> tuple[int, int]:
    widths = [len(row) for row in rows]
    width = max(widths, key=widths.count)  # so that a short first row is the one that is blamed
    for y, found in enumerate(widths):
        if found != width:
            raise fault("ragged", (min(found, width), y), found=found, width=width)
    if min(width, len(rows)) < SHORTEST_SIDE:
        raise fault("too-small", width=width, height=len(rows), least=SHORTEST_SIDE).at(1, 1)
    return width, len(rows)
