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
from .canvas import BODY, FOOD, HEAD, WALL, Canvas, Cell, Trace

CHANNELS: Final = HEAD + len(DIRECTIONS)  # the head has one for each direction


class PlanesCanvas(Canvas):
    """Whatever blocks or threatens is wall, rivals too, and every goal is food."""

    def __init__(self, rules: Rules, seat: int, data: bytearray, start: int) -> None:
        super().__init__(rules, seat, data, start, CHANNELS, 1)
        self._things: set[int] = set()  # their places
        self._sketchers = self._hooks.sketch_threats

    def _shown(self, game: Game, own: Snake) -> list[Snake]:  # noqa: ARG002
        return [own]

    def _draw_snake(self, snake: Snake) -> None:
        for cell in snake.body:
            self._data[self._place(cell) + BODY] = 1
        self._data[self._place(snake.body.head) + HEAD + snake.direction.number] = 1

    def _draw_stride(self, trace: Trace, head: Cell, heading: Direction, grew: bool) -> None:
        data, place = self._data, self._place(head)
        data[self._place(trace.head) + HEAD + trace.direction.number] = 0
        if not grew:
            data[self._place(trace.tail) + BODY] = 0
        data[place + BODY] = data[place + HEAD + heading.number] = 1

    def _draw_things(self, game: Game, own: Snake, food: list[Food]) -> None:
        if not self._is_of_a_view:
            for _, cell in self._sketched:
                self._mark(self._place(cell) + WALL, 1)
        self._things = set()
        for item in food:
            place = self._place(item.cell)
            self._things.add(place)
            self._mark(place + FOOD, 1)
            if item.points < 0 or (self._hooks.guards and _is_solid(game, own, item.cell)):
                self._mark(place + WALL, 1)
        for piece in game.pieces:
            place = self._place(piece.cell)
            is_alone = place not in self._things  # so far, and then it is quicker to ask only it
            self._things.add(place)
            if _bars_all(game, own, piece) if is_alone else _is_solid(game, own, piece.cell):
                self._mark(place + WALL, 1)

    def _draw_answers(self, game: Game, own: Snake) -> None:
        if (game.twists or game.pieces) and not own.death:
            ahead = own.direction
            self._draw_obstacle(game, own, ahead.left)
            self._draw_obstacle(game, own, ahead)
            self._draw_obstacle(game, own, ahead.right)
        for twist in self._hooks.threatens:
            if self._is_of_a_view or twist not in self._sketchers:
                self._draw_threats(game, own, twist)
        if self._hooks.goals:
            for cell in goals_in_sight(game, own):
                self._answer(self._place(cell) + FOOD, 1)
        for snake in game.living:
            if snake.seat != self.seat:
                for cell in snake.body:
                    self._answer(self._place(cell) + WALL, 1)

    def _draw_obstacle(self, game: Game, own: Snake, way: Direction) -> None:
        """Beside the head, a thing is wall even if it kills only from that side."""
        cell = game.board.next_cell(own.body.head, way)
        place = self._place(cell)
        if place in self._things and game.board.contains(cell) and is_stopped(game, own, way):
            self._answer(place + WALL, 1)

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


def _bars_all(game: Game, snake: Snake, piece: Piece) -> bool:
    for way in DIRECTIONS:  # noqa: SIM110  (a generator is slower)
        if not piece.blocks(game, snake, way):
            return False
    return True


def _is_solid(game: Game, snake: Snake, cell: Cell) -> bool:
    for way in DIRECTIONS:  # noqa: SIM110  (a generator is slower)
        if not game.obstacle(snake, cell, way):
            return False
    return True
