"""The observation of `GreedySnake-v0`: one snake, in planes of 0 and 1."""

from typing import Final

from ..bots.ground import goals_in_sight, is_stopped
from ..engine.direction import DIRECTIONS, Direction
from ..engine.game import Game
from ..engine.rules import Rules
from ..engine.snake import Snake
from ..engine.view import Sight
from .canvas import BODY, FOOD, HEAD, WALL, Canvas, Cell, Trace

CHANNELS: Final = HEAD + len(DIRECTIONS)  # the head has one for each direction

_HEADS: Final = {way: HEAD + number for number, way in enumerate(DIRECTIONS)}


class Planes(Canvas):
    """Whatever blocks or threatens is wall, rivals too, and every goal is food."""

    def __init__(self, rules: Rules, seat: int, data: bytearray, start: int) -> None:
        super().__init__(rules, seat, data, start, CHANNELS, 1)

    def begin(self, game: Game) -> None:
        self._is_plain = len(game.snakes) == 1 and not (game.twists or game.pieces)
        self.redraw(game)

    def _shown(self, game: Game, own: Snake) -> list[Snake]:  # noqa: ARG002
        return [own]

    def _draw_snake(self, snake: Snake) -> None:
        for cell in snake.body:
            self._data[self._place(cell) + BODY] = 1
        self._data[self._place(snake.body.head) + _HEADS[snake.direction]] = 1

    def _draw_stride(self, trace: Trace, head: Cell, heading: Direction, tail: Cell | None) -> None:
        data, start, row = self._data, self._start, self._width * CHANNELS
        x, y = trace.head
        data[start + y * row + x * CHANNELS + _HEADS[trace.direction]] = 0
        if tail is not None:
            x, y = trace.tail
            data[start + y * row + x * CHANNELS + BODY] = 0
        place = start + head[1] * row + head[0] * CHANNELS
        data[place + BODY] = data[place + _HEADS[heading]] = 1

    def _draw_things(self, game: Game, own: Snake) -> None:
        walls: list[Cell] = []
        food: list[Cell] = []
        for item in self._food_in_sight(game, own):
            food.append(item.cell)
            if item.points < 0:
                walls.append(item.cell)
        if not self._is_plain:
            self._add_twists_and_rivals(walls, food, game, own)
        if self._renew_marks((walls, food)):
            for cell in walls:
                self._mark(cell, WALL, 1)
            for cell in food:
                self._mark(cell, FOOD, 1)

    def _add_twists_and_rivals(
        self, walls: list[Cell], food: list[Cell], game: Game, own: Snake
    ) -> None:
        if game.twists or game.pieces:
            self._add_barred(walls, game, own, food)
        for place in self._hooks.threatens:
            walls += self._threatened(game, own, place)
        if self._hooks.goals:
            food += goals_in_sight(game, own)
        for snake in game.living:
            if snake.seat != self.seat:
                walls += snake.body

    def _add_barred(self, walls: list[Cell], game: Game, own: Snake, food: list[Cell]) -> None:
        """Things that kill from every side, and beside the head, those that kill from that side."""
        things = food + [piece.cell for piece in game.pieces] if game.pieces else food
        board, (x, y) = game.board, own.body.head
        is_any_near = False
        for cell in things:
            is_any_near = is_any_near or cell[0] == x or cell[1] == y
        suspects = food[:] if self._hooks.guards else []
        for piece in game.pieces:
            if piece.blocks(game, own, DIRECTIONS[0]):
                suspects.append(piece.cell)
        for cell in suspects:
            for way in DIRECTIONS:
                if not game.obstacle(own, cell, way):
                    break
            else:
                walls.append(cell)
        ahead = own.direction
        for way in (ahead.left, ahead, ahead.right) if is_any_near and not own.death else ():
            cell = board.next_cell((x, y), way)
            if cell in things and is_stopped(game, own, way):
                walls.append(cell)

    def _threatened(self, game: Game, own: Snake, place: int) -> list[Cell]:
        twist, rules = game.twists[place], game.rules
        cells = twist.threat_area(game, own) if place in self._hooks.threat_area else None
        if self._is_of_a_view:
            cells = Sight(game, own).cells() if cells is None else Sight(game, own).among(cells)
        elif cells is None:
            cells = [(x, y) for y in range(rules.height) for x in range(rules.width)]
        return [cell for cell in cells if twist.threatens(game, own, cell)]
