"""The observation of `GreedySnake-v0`: one snake, in planes of 0 and 1."""

from typing import Final

from ..bots.ground import goals_in_sight, is_stopped
from ..engine.direction import DIRECTIONS, Direction
from ..engine.food import Food
from ..engine.game import Game
from ..engine.piece import Piece
from ..engine.rules import Rules
from ..engine.snake import Snake
from ..engine.view import Sight
from .actions import number_of
from .canvas import BODY, FOOD, HEAD, WALL, Canvas, Cell, Trace

CHANNELS: Final = HEAD + len(DIRECTIONS)  # the head has one for each direction


class Planes(Canvas):
    """Whatever blocks or threatens is wall, rivals too, and every goal is food."""

    def __init__(self, rules: Rules, seat: int, data: bytearray, start: int) -> None:
        super().__init__(rules, seat, data, start, CHANNELS, 1)
        self._things: set[int] = set()  # their places
        self._suspects: list[Cell] = []  # things that may kill

    def _shown(self, game: Game, own: Snake) -> list[Snake]:  # noqa: ARG002
        return [own]

    def _draw_snake(self, snake: Snake) -> None:
        for cell in snake.body:
            self._data[self._place(cell) + BODY] = 1
        self._data[self._place(snake.body.head) + HEAD + number_of(snake.direction)] = 1

    def _draw_stride(self, trace: Trace, head: Cell, heading: Direction, grew: bool) -> None:
        data, place = self._data, self._place(head)
        data[self._place(trace.head) + HEAD + number_of(trace.direction)] = 0
        if not grew:
            data[self._place(trace.tail) + BODY] = 0
        data[place + BODY] = data[place + HEAD + number_of(heading)] = 1

    def _draw_things(self, game: Game, food: list[Food]) -> None:
        self._things, self._suspects = set(), []
        for item in food:
            place = self._place(item.cell)
            self._mark(place + FOOD, 1)
            if item.points < 0:
                self._mark(place + WALL, 1)
            self._things.add(place)
            if self._hooks.guards:
                self._suspects.append(item.cell)
        for piece in game.pieces:
            self._things.add(self._place(piece.cell))
            if piece.solid or _may_block(type(piece)):
                self._suspects.append(piece.cell)

    def _draw_answers(self, game: Game, own: Snake) -> None:
        if game.twists or game.pieces:
            self._draw_obstacles(game, own)
        for twist in self._hooks.threatens:
            self._draw_threats(game, own, twist)
        if self._hooks.goals:
            for cell in goals_in_sight(game, own):
                self._answer(self._place(cell) + FOOD, 1)
        for snake in game.living:
            if snake.seat != self.seat:
                for cell in snake.body:
                    self._answer(self._place(cell) + WALL, 1)

    def _draw_obstacles(self, game: Game, own: Snake) -> None:
        """Things that kill from every side, and beside the head, those that kill from that side."""
        for cell in self._suspects:
            for way in DIRECTIONS:
                if not game.obstacle(own, cell, way):
                    break
            else:
                self._answer(self._place(cell) + WALL, 1)
        for way in DIRECTIONS:
            cell = game.board.next_cell(own.body.head, way)
            if self._place(cell) in self._things and game.board.contains(cell):
                is_open = own.death is None and way is not own.direction.opposite
                if is_open and is_stopped(game, own, way):
                    self._answer(self._place(cell) + WALL, 1)

    def _draw_threats(self, game: Game, own: Snake, place: int) -> None:
        twist, rules = game.twists[place], game.rules
        cells = twist.threat_area(game, own) if place in self._hooks.threat_area else None
        if self._is_of_a_view:
            cells = Sight(game, own).cells() if cells is None else Sight(game, own).among(cells)
        elif cells is None:
            cells = [(x, y) for y in range(rules.height) for x in range(rules.width)]
        for cell in cells:
            if twist.threatens(game, own, cell):
                self._answer(self._place(cell) + WALL, 1)


def _may_block(kind: type[Piece]) -> bool:
    return kind.blocks is not Piece.blocks or kind.always_blocks is not Piece.always_blocks
