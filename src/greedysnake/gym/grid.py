"""The observation of `GreedySnake-v1`."""

from typing import Final

from ..bots.ground import is_stopped
from ..engine.direction import Direction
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


class GridCanvas(Canvas):
    """Each segment points to the next, which gives a body's order however long it is."""

    def __init__(self, rules: Rules, seat: int, data: bytearray, start: int) -> None:
        super().__init__(rules, seat, data, start, CHANNELS, ON)
        self._height, self._wraps = rules.height, rules.wrap
        self._sketchers = self._hooks.sketch

    def _shown(self, game: Game, own: Snake) -> list[Snake]:
        return [own, *game.living] if own.death else game.living

    def _view(self, game: Game) -> Game:
        """A sketch may give away a twist's own state, which only a whole view conceals."""
        return game.view(self.seat) if self._hooks.sketch else super()._view(game)

    def _draw_snake(self, snake: Snake) -> None:
        data, body, owner = self._data, snake.body, BODY if snake.seat == self.seat else RIVAL
        ahead = body.head
        place = self._place(ahead)
        data[place + HEAD] = data[place + WAY + snake.direction.number] = ON
        for cell in body:
            place = self._place(cell)
            data[place + owner] = data[place + self._link(cell, ahead, owner)] = ON
            ahead = cell
        data[place + TAIL] = ON

    def _draw_stride(self, trace: Trace, head: Cell, heading: Direction, grew: bool) -> None:
        data, owner = self._data, BODY if trace.snake.seat == self.seat else RIVAL
        place = self._place(trace.head)
        data[place + HEAD] = data[place + WAY + trace.direction.number] = 0
        data[place + self._link(trace.head, head, owner)] = ON
        if not grew:
            place = self._place(trace.tail)
            for channel in range(BODY, DANGER):
                data[place + channel] = 0
            data[self._place(trace.body.tail) + TAIL] = ON
        place = self._place(head)
        data[place + owner] = data[place + HEAD] = data[place + WAY + heading.number] = ON

    def _link(self, cell: Cell, ahead: Cell, otherwise: int) -> int:
        """The channel of the way from one segment to the next, if they touch."""
        across, down = ahead[0] - cell[0], ahead[1] - cell[1]
        if self._wraps:
            across, down = (across + 1) % self._width - 1, (down + 1) % self._height - 1
        if across * across + down * down != 1:
            return otherwise
        return WAY + (2 - across if across else 1 + down)

    def _draw_things(self, game: Game, own: Snake, food: list[Food]) -> None:
        for symbol, cell in self._sketched:
            if not self._is_of_a_view or game.is_seen_by(own, cell):
                self._mark(self._place(cell) + SYMBOL, _code(symbol))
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

    def _draw_danger(self, game: Game, own: Snake, way: Direction) -> None:
        cell = game.board.next_cell(own.body.head, way)
        if not game.board.contains(cell):
            return
        place = self._place(cell)
        has_thing = self._data[place + SYMBOL] and (game.food_at(cell) or game.pieces_at(cell))
        is_dangerous = is_stopped(game, own, way) if has_thing else False
        for twist in self._hooks.threatens:
            is_dangerous = is_dangerous or game.twists[twist].threatens(game, own, cell)
        if is_dangerous:
            self._answer(place + DANGER, ON)


def _code(symbol: str) -> int:
    """ASCII as it is. All other characters share the upper half."""
    code = ord(symbol[0]) if symbol else 1
    return code if code < 128 else 128 + code % 128
