"""Two boards lie over each other, and each apple takes you to the other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import has_room, row_through, touches_wall
from ..direction import DOWN, RIGHT
from ..food import APPLE
from ..piece import Piece
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell, Direction
    from ..game import Game
    from ..snake import Snake, Stride

DAY, NIGHT = 0, 1
COLOURS = ("#e8702a", "#7a6bff")  # by plane
CELLS_FOR_A_FENCE = 48
MOST_FENCES = 16
_TRIES = 24


class Fence(Piece):
    """A wall on one plane."""

    plane = DAY
    variants = {"w": {"plane": DAY}, "W": {"plane": NIGHT}}
    shape = "square"

    @property
    def symbol(self) -> str:  # type: ignore[override]
        return "W" if self.plane else "w"

    @property
    def colour(self) -> str:  # type: ignore[override]
        return COLOURS[self.plane]

    def blocks(self, game: Game, snake: Snake, direction: Direction) -> bool:
        return any(isinstance(t, Planes) and t.on[snake.seat] == self.plane for t in game.twists)


class Planes(Twist):
    """Each cell of a body stays on the plane where it was laid, and blocks only there.

    Food, walls and heads are on both.
    """

    help = "Each apple swaps day and night: pass through what is faded"
    group = "board"
    pieces = (Fence,)

    floor = 0  # the open cells when it last looked; 0 where fences were placed by hand

    def begin(self, game: Game) -> None:
        self.on = [DAY for _ in game.snakes]  # by seat
        self.laid_at_night: set[int] = set()  # see `_key`
        if not any(isinstance(piece, Fence) for piece in game.pieces):
            self.floor = game.board.open_cells
            for count in range(min(MOST_FENCES, self.floor // CELLS_FOR_A_FENCE)):
                _add_fence(game, count % 2, (RIGHT, DOWN)[game.roll(2)])

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for stride in strides:
            if stride.death or stride.waits:
                continue
            if stride.food and stride.food.kind == APPLE:
                self.on[stride.seat] = 1 - self.on[stride.seat]
            if self.on[stride.seat] == NIGHT:
                self.laid_at_night.add(_key(game, stride.seat, stride.target))
            elif self.laid_at_night:
                self.laid_at_night.discard(_key(game, stride.seat, stride.target))
            left = stride.vacated if self.laid_at_night else None
            if left and not game.board.segments(stride.seat, left):
                self.laid_at_night.discard(_key(game, stride.seat, left))

    def spawned(self, game: Game, snake: Snake) -> None:
        self.on[snake.seat], size = DAY, len(game.board.load)
        self.laid_at_night = {key for key in self.laid_at_night if key // size != snake.seat}

    def served(self, game: Game) -> None:
        """A fence that a new wall touches might shut something in, so it goes."""
        if self.floor > game.board.open_cells:
            self.floor = game.board.open_cells
            game.pieces = [
                p for p in game.pieces if not (isinstance(p, Fence) and touches_wall(game, p.cell))
            ]

    def plane_of(self, game: Game, snake: Snake, cell: Cell) -> int:
        """Where a snake last laid its body on a cell."""
        return NIGHT if _key(game, snake.seat, cell) in self.laid_at_night else DAY

    def crosses(self, game: Game, snake: Snake, other: Snake, cell: Cell) -> bool:
        is_on_both = game.board.segments(other.seat, cell) > 1
        return not is_on_both and self.plane_of(game, other, cell) != self.on[snake.seat]

    def conceal(self, game: Game, snake: Snake) -> None:
        seen = [
            (other.seat, cell)
            for other in game.snakes
            for cell in other.body
            if other is snake or game.is_seen_by(snake, cell)
        ]
        self.laid_at_night &= {_key(game, seat, cell) for seat, cell in seen}
        self.on = [self.on[s.seat] if game.is_seen_by(snake, s.head) else DAY for s in game.snakes]


def _key(game: Game, seat: int, cell: Cell) -> int:
    return (seat * game.board.height + cell[1]) * game.board.width + cell[0]


def _add_fence(game: Game, plane: int, way: Direction) -> None:
    middle = game.find_cell(_TRIES, lambda cell: has_room(game, row_through(cell, way)))
    if middle:
        game.pieces.extend([Fence(cell, plane=plane) for cell in row_through(middle, way)])
