"""A mine near a head counts down, and blasts a marked area."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import is_clear
from ..direction import DIRECTIONS
from ..piece import Piece
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game
    from ..sketch import Sketch
    from ..snake import Snake, Stride

FUSE = 6  # steps, which is one more than it takes to go straight through
AREA = [(x, y) for y in range(-2, 3) for x in range(-2, 3) if abs(x * y) < 4]
AT_FIRST = 3
MOST = 5
SPACING = 4  # cells, so that getting away from one mine does not run into the next
_TRIES = 12
_CELLS_FOR_EACH = 32  # of free floor, so the mines are gone before the board is full


class Mine(Piece):
    solid = True
    fuse = 0  # steps to the blast, once it is lit
    variants = {"m": {"fuse": 0}}

    @property
    def symbol(self) -> str:  # type: ignore[override]
        return "M" if self.fuse > 0 else "m"

    def covers(self, game: Game, cell: Cell) -> bool:
        return _reaches(game, self.cell, cell)

    def area(self, game: Game) -> list[Cell]:
        board, (x, y) = game.board, self.cell
        if board.wrap:
            return [((x + dx) % board.width, (y + dy) % board.height) for dx, dy in AREA]
        return [(x + dx, y + dy) for dx, dy in AREA if board.contains((x + dx, y + dy))]

    def draw(self, pen: Sketch) -> None:
        for colour, rim in (("#e8e4f0", 0.035), ("#d92b2b" if self.fuse > 0 else "#2b2d3a", 0)):
            for x, y in ((0.45, 0), (0, 0.45), (0.32, 0.32), (0.32, -0.32)):
                pen.line([(-x, -y), (x, y)], colour, 0.06 + 2 * rim)
            pen.circle(0, 0, 0.31 + rim, colour)
        if self.fuse > 0:
            pen.text(self.fuse, size=0.56)
        else:
            pen.circle(0, 0, 0.11, "#ff5a4d")


class Mines(Twist):
    """A blast harms only heads, uses the mine up, and lights the other mines that it reaches."""

    help = "Get your head out of the red before the blast"
    emoji = "💣"
    group = "board"
    pieces = (Mine,)
    order = 2  # after twists that move heads

    def begin(self, game: Game) -> None:
        self.is_placed = bool(mines_of(game))
        self.apples = -1  # eaten when mines were last laid
        self.blasts: list[Cell] = []  # of the latest step

    def judge(self, game: Game, strides: list[Stride]) -> None:
        for mine in game.pieces:
            if isinstance(mine, Mine) and mine.fuse == 1:
                for stride in strides:
                    if not (stride.death or stride.waits) and mine.covers(game, stride.target):
                        stride.death = mine.kind

    def moved(self, game: Game, strides: list[Stride]) -> None:
        mines, self.blasts = mines_of(game), []
        for mine in mines:
            if mine.fuse == 1:
                self.blasts.append(mine.cell)
                game.pieces.remove(mine)
            elif mine.fuse > 0:
                mine.fuse -= 1
        for blast in self.blasts:
            _light(game, mines, blast, blast)
        for snake in game.living:
            head = snake.body.head
            _light(game, mines, head, snake.stride.origin if snake.stride else head)

    def served(self, game: Game) -> None:
        if not self.is_placed and game.apples_eaten != self.apples:
            self._lay(game)

    def threatens(self, game: Game, snake: Snake, cell: Cell) -> bool:
        for mine in game.pieces:
            if isinstance(mine, Mine) and mine.fuse > 0 and _reaches(game, mine.cell, cell):
                is_inside = _reaches(game, mine.cell, snake.body.head)
                if not is_inside or not _can_leave(game, snake, mine, cell):
                    return True
        return False

    def threat_area(self, game: Game, snake: Snake) -> list[Cell]:
        return [cell for mine in mines_of(game) if mine.fuse > 0 for cell in mine.area(game)]

    def conceal(self, game: Game, snake: Snake) -> None:
        self.blasts = [cell for cell in self.blasts if game.is_seen_by(snake, cell)]

    def sketch(self, game: Game) -> list[tuple[str, Cell]]:
        marks = []
        for mine in game.pieces:
            if isinstance(mine, Mine) and mine.fuse > 0:
                digit = str(mine.fuse)[0]
                marks += [(digit, cell) for cell in mine.area(game)]
        return marks

    def _lay(self, game: Game) -> None:
        self.apples = game.apples_eaten
        game.pieces = [
            p for p in game.pieces if not (isinstance(p, Mine) and game.board.is_wall(p.cell))
        ]
        wanted = min(MOST, AT_FIRST + self.apples // 2, game.board.free_cells // _CELLS_FOR_EACH)
        for _ in range(min(wanted - len(mines_of(game)), 2 if game.tick else AT_FIRST)):
            cell = game.find_cell(_TRIES, lambda cell: _stands_apart(game, cell))
            if cell:
                game.pieces.append(Mine(cell))


def mines_of(game: Game) -> list[Mine]:
    return [piece for piece in game.pieces if isinstance(piece, Mine)]


def _reaches(game: Game, centre: Cell, cell: Cell) -> bool:
    across, down = game.board.offset(centre, cell)
    return across < 3 and down < 3 and across * down < 4


def _stands_apart(game: Game, cell: Cell) -> bool:
    """From the others, and from the edges, along which there would be only one way out."""
    x, y = cell
    if not (1 < x < game.board.width - 2 and 1 < y < game.board.height - 2):
        return False
    for mine in game.pieces:
        other_x, other_y = mine.cell
        if abs(other_x - x) < SPACING and abs(other_y - y) < SPACING and isinstance(mine, Mine):
            return False
    return is_clear(game, cell)


def _light(game: Game, mines: list[Mine], cell: Cell, came_from: Cell) -> None:
    """A head that jumps in, as through a portal, gets the whole count again."""
    board, left, top = game.board, cell[0] - 2, cell[1] - 2
    for mine in mines:
        x, y = mine.cell  # most are ruled out sooner than `covers` could be asked
        if (
            (x - left) % board.width < 5
            and (y - top) % board.height < 5
            and _reaches(game, mine.cell, cell)
        ):
            is_new = mine.fuse <= 0 or board.distance(came_from, cell) > 1
            if is_new and not board.is_wall(mine.cell):
                mine.fuse = FUSE


def _can_leave(game: Game, snake: Snake, mine: Mine, cell: Cell) -> bool:
    """Whether a head that goes straight to a cell can still be out before the blast."""
    centre, width = mine.cell, game.board.width + 2  # as the cell may be just off the board
    found = [(cell, mine.fuse - game.board.distance(snake.body.head, cell))]
    seen = [cell[1] * width + cell[0]]
    for place, steps in found:  # which grows as it is read
        if steps <= 0:
            break
        for way in DIRECTIONS:
            beyond = game.landing(place, way)
            spot = beyond[1] * width + beyond[0]
            is_new = game.board.is_free(beyond) and spot not in seen
            is_out = not _reaches(game, centre, beyond)
            if is_new and (is_out or steps > 1) and not game.obstacle(snake, beyond, way):
                if is_out:
                    return True
                seen.append(spot)
                found.append((beyond, steps - 1))
    return False
