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
_TRIES, _FIRST_TRIES = 8, 100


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

    def ends(self) -> list[Cell]:
        return row_through(self.cell, DOWN if self.upright else RIGHT)[::2]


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
        self.floor = game.board.open_cells
        for gate in _gates(game):
            gate.label, self.is_course = f"+{self.points}", True
            for end in gate.ends():  # a wall, or whatever else is there, stands in for a post
                if game.board.is_free(end) and not game.pieces_at(end) and not game.food_at(end):
                    game.pieces.append(Post(end))
        self.shuts_apples = self.is_course and not game.rules.apples

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for stride in strides:
            for gate in game.pieces_at(stride.target):
                if isinstance(gate, Gate) and not stride.death:
                    game.snakes[stride.seat].score += self.points
                    game.snakes[stride.seat].owed += 1
                    self._remove(game, gate)
                    self.looks_at = game.tick

    def served(self, game: Game) -> None:
        has_new_walls, self.floor = game.board.open_cells < self.floor, game.board.open_cells
        if game.tick < self.looks_at and not has_new_walls:
            return
        for gate in _gates(game):
            if 0 < gate.leaves_at <= game.tick or (has_new_walls and _is_blocked(game, gate)):
                self._remove(game, gate)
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
        tries = _TRIES if game.tick else _FIRST_TRIES
        cell = game.find_cell(tries, lambda cell: has_room(game, row_through(cell, way)))
        if cell:
            gate = Gate(cell, upright=upright, label=f"+{self.points}")
            gate.leaves_at = game.tick + 2 * (game.rules.width + game.rules.height)
            game.pieces += [gate] + [Post(end) for end in gate.ends()]

    def _remove(self, game: Game, gate: Gate) -> None:
        """With those of its posts that no other gate needs."""
        game.pieces.remove(gate)
        ends = [end for other in _gates(game) for end in other.ends()]
        game.pieces = [p for p in game.pieces if not isinstance(p, Post) or p.cell in ends]
        self.shuts_apples = self.shuts_apples and bool(ends)


def _gates(game: Game) -> list[Gate]:
    return [piece for piece in game.pieces if isinstance(piece, Gate)]


def _is_blocked(game: Game, gate: Gate) -> bool:
    """One that was placed by hand needs only its way through. Others must seal nothing off."""
    if gate.leaves_at:
        return any(touches_wall(game, end) for end in gate.ends())
    way = RIGHT if gate.upright else DOWN
    cells = [gate.cell] + [game.board.next_cell(gate.cell, to) for to in (way, way.opposite)]
    return any(game.board.is_wall(cell) for cell in cells)
