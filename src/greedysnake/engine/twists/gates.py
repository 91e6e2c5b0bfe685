"""Score by passing between two posts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import has_room, row_through, touches_wall
from ..direction import DOWN, RIGHT
from ..food import APPLE
from ..piece import Piece
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell, Direction
    from ..food import Food
    from ..game import Game
    from ..snake import Snake, Stride

STEPS_A_TRY = 8  # while there is no room for a gate
_TRIES = 8


class Post(Piece):
    solid = True
    symbol = "+"
    shape = "circle"
    colour = "#e5484d"


class Gate(Piece):
    """The gap. Its posts stand above and below it, or else to its left and right."""

    upright = True
    variants = {"g": {"upright": True}, "G": {"upright": False}}
    colour = "#ffd23c"
    leaves_at = 0  # the tick; a gate that was placed by hand stays

    @property
    def symbol(self) -> str:  # type: ignore[override]
        return "g" if self.upright else "G"

    def row(self) -> list[Cell]:
        return row_through(self.cell, DOWN if self.upright else RIGHT)


class Gates(Twist):
    """A gate adds points and a cell, and falls. One that is left alone moves in time.

    Gates placed by hand are a course: apples that are never restocked stay shut until it is run.
    """

    help = "Score by passing between two posts"
    group = "board"
    pieces = (Gate,)
    parameters = {"points": (1, 9)}
    order = 2  # after twists that move heads or walls

    points = 2
    is_course = False
    shuts_apples = False
    floor = 0  # the open cells when it last looked
    looks_at = 0  # the tick

    def begin(self, game: Game) -> None:
        self.is_course = bool(_gates(game))
        self._raise_posts(game)

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for stride in strides:
            for gate in game.pieces_at(stride.target):
                if isinstance(gate, Gate) and not stride.death:
                    game.snakes[stride.seat].score += self.points
                    game.snakes[stride.seat].owed += 1
                    game.pieces.remove(gate)
                    self._raise_posts(game)
                    self.looks_at = game.tick

    def served(self, game: Game) -> None:
        if game.tick < self.looks_at and game.board.open_cells == self.floor:
            return
        self.floor = game.board.open_cells
        lost = [gate for gate in _gates(game) if _is_lost(game, gate)]
        if lost:
            game.pieces = [piece for piece in game.pieces if piece not in lost]
            self._raise_posts(game)
        if not self.is_course and len(_gates(game)) < (len(game.snakes) + 1) // 2:
            self._add_gate(game)
        self.looks_at = game.tick + STEPS_A_TRY

    def guards(self, game: Game, snake: Snake, food: Food, direction: Direction) -> bool:
        return self.shuts_apples and food.kind == APPLE

    def goals(self, game: Game, snake: Snake, cells: list[Cell]) -> list[Cell]:
        return ([] if self.shuts_apples else cells) + [gate.cell for gate in _gates(game)]

    def _add_gate(self, game: Game) -> None:
        upright = game.roll(2) == 0
        way = DOWN if upright else RIGHT
        cell = game.find_cell(_TRIES, lambda cell: has_room(game, row_through(cell, way)))
        if cell:
            leaves_at = game.tick + 2 * (game.rules.width + game.rules.height)
            game.pieces.append(Gate(cell, upright=upright, leaves_at=leaves_at))
            game.pieces.extend([Post(end) for end in row_through(cell, way)[::2]])

    def _raise_posts(self, game: Game) -> None:
        """Just those that the gates need. A wall, or whatever else is there, stands in for one."""
        gates = _gates(game)
        ends = [end for gate in gates for end in gate.row()[::2]]
        game.pieces = [p for p in game.pieces if not isinstance(p, Post) or p.cell in ends]
        for end in ends if self.is_course and not game.tick else ():
            if game.board.is_free(end) and not game.pieces_at(end) and not game.food_at(end):
                game.pieces.append(Post(end))
        self.shuts_apples = self.is_course and bool(gates) and not game.rules.apples


def _gates(game: Game) -> list[Gate]:
    return [piece for piece in game.pieces if isinstance(piece, Gate)]


def _is_lost(game: Game, gate: Gate) -> bool:
    if gate.leaves_at:
        return game.tick >= gate.leaves_at or any(touches_wall(game, cell) for cell in gate.row())
    return game.board.is_wall(gate.cell)
