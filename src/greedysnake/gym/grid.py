"""The observation of `GreedySnake-v1`."""

from typing import Final

from ..bots.ground import is_stopped
from ..engine.direction import DIRECTIONS, Direction
from ..engine.food import Food
from ..engine.game import Game
from ..engine.rules import Rules
from ..engine.snake import Snake
from .canvas import BODY, FOOD, HEAD, WALL, Canvas, Cell, Trace

TAIL: Final = 4
RIVAL: Final = 5
WAY: Final = 6  # the first of four, one for each direction
DANGER: Final = 10
SYMBOL: Final = 11
CHANNELS: Final = 12
ON: Final = 255

_WAYS: Final = {way: WAY + number for number, way in enumerate(DIRECTIONS)}
_NO_SNAKE: Final = bytes(DANGER - BODY)
_ROW: Final = 512  # more than any two columns are apart


class Grid(Canvas):
    """Each segment points to the next, which gives a body's order however long it is."""

    def __init__(self, rules: Rules, seat: int, data: bytearray, start: int) -> None:
        super().__init__(rules, seat, data, start, CHANNELS, ON)
        self._links = {way.dy * _ROW + way.dx: _WAYS[way] for way in DIRECTIONS}
        for way in DIRECTIONS if rules.wrap else ():
            across, down = way.dx * (1 - rules.width), way.dy * (1 - rules.height)
            self._links[down * _ROW + across] = _WAYS[way]

    def _shown(self, game: Game, own: Snake) -> list[Snake]:
        return [own, *game.living] if own.death else game.living

    def _view(self, game: Game) -> Game:
        """A sketch may give away a twist's own state, which only a whole view conceals."""
        return game.view(self.seat) if self._hooks.sketch else super()._view(game)

    def _draw_snake(self, snake: Snake) -> None:
        data, owner = self._data, BODY if snake.seat == self.seat else RIVAL
        place, ahead = 0, None
        for cell in snake.body:
            place = self._place(cell)
            data[place + owner] = ON
            if ahead is None:
                data[place + HEAD] = data[place + _WAYS[snake.direction]] = ON
            else:
                jump = (ahead[1] - cell[1]) * _ROW + ahead[0] - cell[0]
                data[place + self._links.get(jump, owner)] = ON
            ahead = cell
        if ahead is not None:
            data[place + TAIL] = ON

    def _draw_stride(self, trace: Trace, head: Cell, heading: Direction, tail: Cell | None) -> None:
        data, start, row = self._data, self._start, self._width * CHANNELS
        owner = BODY if trace.snake.seat == self.seat else RIVAL
        x, y = trace.head
        place = start + y * row + x * CHANNELS
        data[place + HEAD] = data[place + _WAYS[trace.direction]] = 0
        data[place + self._links.get((head[1] - y) * _ROW + head[0] - x, owner)] = ON
        if tail is not None:
            x, y = trace.tail
            place = start + y * row + x * CHANNELS
            data[place + BODY : place + DANGER] = _NO_SNAKE
            data[start + tail[1] * row + tail[0] * CHANNELS + TAIL] = ON
        place = start + head[1] * row + head[0] * CHANNELS
        data[place + owner] = data[place + HEAD] = data[place + _WAYS[heading]] = ON

    def _draw_things(self, game: Game, food: list[Food]) -> None:
        for piece in game.pieces:
            place = self._place(piece.cell)
            self._mark(place + SYMBOL, _code(piece.symbol))
            if piece.solid:
                self._mark(place + WALL, ON)
        for item in food:
            place = self._place(item.cell)
            self._mark(place + SYMBOL, _code(item.symbol))
            if item.points >= 0:
                self._mark(place + FOOD, ON)

    def _draw_answers(self, game: Game, own: Snake) -> None:
        if (game.pieces or self._hooks.guards or self._hooks.threatens) and not own.death:
            ahead = own.direction
            self._draw_danger(game, own, ahead.left)
            self._draw_danger(game, own, ahead)
            self._draw_danger(game, own, ahead.right)
        for twist in self._hooks.sketch:
            for symbol, cell in game.twists[twist].sketch(game):
                if not self._is_of_a_view or game.is_seen_by(own, cell):
                    self._answer(self._place(cell) + SYMBOL, _code(symbol))

    def _draw_danger(self, game: Game, own: Snake, way: Direction) -> None:
        cell = game.board.next_cell(own.body.head, way)
        if not game.board.contains(cell):
            return
        place = self._place(cell)
        is_dangerous = self._data[place + SYMBOL] > 0 and is_stopped(game, own, way)
        for twist in self._hooks.threatens:
            is_dangerous = is_dangerous or game.twists[twist].threatens(game, own, cell)
        if is_dangerous:
            self._answer(place + DANGER, ON)


def _code(symbol: str) -> int:
    """ASCII as it is. All other characters share the upper half."""
    code = ord(symbol[0]) if symbol else 1
    return code if code < 128 else 128 + code % 128
