"""The observation of `GreedySnake-v1`."""

from typing import Final

from ..bots.ground import is_stopped
from ..engine.direction import DIRECTIONS, Direction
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

Mark = tuple[Cell, str, int]  # a thing's cell, its symbol, and any other channel that it is in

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
        self._dangers: list[int] = []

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

    def _draw_things(self, game: Game, own: Snake) -> None:
        marks: list[Mark] = []
        for place in self._hooks.sketch:
            for symbol, cell in game.twists[place].sketch(game):
                if not self._is_of_a_view or game.is_seen_by(own, cell):
                    marks.append((cell, symbol, SYMBOL))
        if game.pieces:
            marks += [(p.cell, p.symbol, WALL if p.solid else SYMBOL) for p in game.pieces]
        for food in self._food_in_sight(game, own):
            channel = FOOD if food.points >= 0 else SYMBOL
            marks.append((food.cell, food.symbol, channel))
        if self._renew_marks(marks):
            for cell, symbol, channel in marks:
                self._mark(cell, channel, ON)
                self._mark(cell, SYMBOL, _code(symbol))
        if self._dangers or game.pieces or self._hooks.guards or self._hooks.threatens:
            self._draw_dangers(game, own)

    def _draw_dangers(self, game: Game, own: Snake) -> None:
        """What a thing or a twist does to a head can be known only by asking, so only beside it."""
        for place in self._dangers:
            self._data[place] = 0
        self._dangers = []
        if own.death or not (game.pieces or self._hooks.guards or self._hooks.threatens):
            return
        board, head, ahead = game.board, own.body.head, own.direction
        for way in (ahead.left, ahead, ahead.right):
            x, y = cell = board.next_cell(head, way)
            if not (0 <= x < board.width and 0 <= y < board.height):
                continue
            place = self._start + (y * self._width + x) * CHANNELS
            is_dangerous = self._data[place + SYMBOL] > 0 and is_stopped(game, own, way)
            for twist in self._hooks.threatens:
                is_dangerous = is_dangerous or game.twists[twist].threatens(game, own, cell)
            if is_dangerous:
                self._data[place + DANGER] = ON
                self._dangers.append(place + DANGER)


def _code(symbol: str) -> int:
    """ASCII as it is. All other characters share the upper half."""
    code = ord(symbol[:1] or "?")
    return code if code < 128 else 128 + code % 128
