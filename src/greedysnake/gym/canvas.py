"""A board as bytes, `[y][x][channel]`, that is kept up to date by drawing only what changed."""

from functools import lru_cache
from typing import Final

from ..engine.board import Board
from ..engine.direction import Direction
from ..engine.food import Food
from ..engine.game import Game
from ..engine.piece import Piece
from ..engine.rules import Rules
from ..engine.snake import Snake
from ..engine.thing import LATEST_CHANGE
from ..engine.view import seen_by
from .hooks import hooks_of

Cell = tuple[int, int]

WALL: Final = 0
FOOD: Final = 1
BODY: Final = 2
HEAD: Final = 3


class Trace:
    """A snake as it was last drawn."""

    def __init__(self, snake: Snake) -> None:
        self.snake = snake
        self.body = body = snake.body
        self.head, self.tail, self.length = body.head, body.tail, body.length
        self.travelled = body.travelled
        self.direction = snake.direction


class Canvas:
    """What one seat sees, written into `data` from `start` on. Subclasses say what goes where.

    A twist may change anything, and tells nobody. So each step compares the walls, the ends of
    each body, the things and the sketches with what was drawn, and anything unusual has the whole
    redrawn. What depends on a twist's answers to questions is drawn afresh every time.
    """

    def __init__(
        self, rules: Rules, seat: int, data: bytearray, start: int, channels: int, on: int
    ) -> None:
        self.seat = seat
        self._data, self._start = data, start
        self._channels, self._on = channels, on
        self._width = rules.width
        self._hooks = hooks_of(rules.twist_classes)
        self._walls = self._no_walls = bytearray(rules.width * rules.height)
        self._bare = _drawn_walls(bytes(self._walls), channels, on)
        self._traces: list[Trace] = []
        self._lone: Trace | None = None  # of a snake with no rival, twist or piece
        self._is_of_a_view = False
        self._food: list[Food] = []
        self._food_count = 0
        self._pieces: list[Piece] = []
        self._latest_change = LATEST_CHANGE[0]
        self._sketchers: list[int] = []  # the twists whose sketches a subclass draws
        self._sketched: list[tuple[str, Cell]] = []
        self._marks: list[int] = []  # places in `data`
        self._answers: list[int] = []

    def update(self, game: Game) -> None:
        """After a step."""
        board, lone = game.board, self._lone
        if lone is not None:
            stride = lone.snake.stride
            if stride is None or not self._follow(lone, board):
                self.redraw(game)
            elif stride.food is not None or len(game.food) != self._food_count:
                self._redraw_things(game, lone.snake)
            return
        if self._is_of_a_view or board.walls != self._walls or self._needs_a_view(game):
            self.redraw(game)
            return
        for trace in self._traces:
            if not self._follow(trace, board):
                self.redraw(game)
                return
        own = game.snakes[self.seat]
        if self._take_new_sketch(game) or self._may_things_have_changed(game):
            self._redraw_things(game, own)
        self._erase_answers()
        self._draw_answers(game, own)

    def redraw(self, game: Game) -> None:
        self._is_of_a_view = self._needs_a_view(game)
        if self._is_of_a_view:
            game = self._view(game)
        if game.board.walls != self._walls:
            self._walls = game.board.walls[:]
            self._bare = _drawn_walls(bytes(self._walls), self._channels, self._on)
        self._data[self._start : self._start + len(self._bare)] = self._bare
        own = game.snakes[self.seat]
        self._traces, self._marks, self._answers = [], [], []
        for snake in self._shown(game, own):
            self._traces.append(Trace(snake))
            self._draw_snake(snake)
        self._take_new_sketch(game)
        self._redraw_things(game, own)
        if len(game.snakes) == 1 and not (game.twists or game.pieces):
            self._lone = self._traces[0]
        else:
            self._lone = None
            self._draw_answers(game, own)

    # For subclasses to fill in.

    def _shown(self, game: Game, own: Snake) -> list[Snake]:
        raise NotImplementedError

    def _draw_snake(self, snake: Snake) -> None:
        raise NotImplementedError

    def _draw_stride(self, trace: Trace, head: Cell, heading: Direction, grew: bool) -> None:
        """The head has gone on by one. So has the tail, unless the snake grew."""
        raise NotImplementedError

    def _draw_things(self, game: Game, own: Snake, food: list[Food]) -> None:
        """The pieces and the food in sight, and what changes only with them, with `_mark`."""
        raise NotImplementedError

    def _draw_answers(self, game: Game, own: Snake) -> None:
        """What can be known only by asking twists and pieces, with `_answer`."""
        raise NotImplementedError

    def _view(self, game: Game) -> Game:
        return seen_by(game, game.snakes[self.seat])

    # For subclasses to use.

    def _place(self, cell: Cell) -> int:
        return self._start + (cell[1] * self._width + cell[0]) * self._channels

    def _mark(self, place: int, value: int) -> None:
        self._data[place] = value
        self._marks.append(place)

    def _answer(self, place: int, value: int) -> None:
        """Unless there is a wall or a mark, which must outlast it."""
        if not self._data[place]:
            self._data[place] = value
            self._answers.append(place)

    def _erase_answers(self) -> None:
        if self._answers:
            for place in self._answers:
                self._data[place] = 0
            self._answers = []

    # Finding what has changed.

    def _take_new_sketch(self, game: Game) -> bool:
        """False if it is the same as before."""
        if not self._sketchers:
            return False
        before, self._sketched = self._sketched, []
        for twist in self._sketchers:
            self._sketched.extend(game.twists[twist].sketch(game))
        return self._sketched != before

    def _may_things_have_changed(self, game: Game) -> bool:
        return (
            self._latest_change is not LATEST_CHANGE[0]
            or game.food != self._food
            or game.pieces != self._pieces
            or bool(self._hooks.hides)
            or not self._hooks.are_built_in  # whose things may look or block by any rule
        )

    def _redraw_things(self, game: Game, own: Snake) -> None:
        self._erase_answers()
        for place in self._marks:
            self._data[place] = self._bare[place - self._start]
        self._marks, self._latest_change = [], LATEST_CHANGE[0]
        self._food, self._pieces = game.food.copy(), game.pieces.copy()
        self._food_count = len(game.food)
        is_dark = bool(self._hooks.hides) and not game.over
        self._draw_things(game, own, game.food_seen_by(own) if is_dark else game.food)

    def _needs_a_view(self, game: Game) -> bool:
        """Whether more than food may be hidden."""
        if not self._hooks.hides or game.over:
            return False
        has_walls = game.board.walls != self._no_walls
        return has_walls or len(game.snakes) > 1 or bool(game.pieces) or self._hooks.tell_of_cells

    def _follow(self, trace: Trace, board: Board) -> bool:
        """Draw a snake's step, if it was an ordinary one that touched no other segment."""
        snake = trace.snake
        body = snake.body
        if snake.death or body is not trace.body:
            return False
        travelled, grown = body.travelled, body.length - trace.length
        if travelled != trace.travelled + 1 or grown < 0:
            return travelled == trace.travelled and not grown and snake.direction is trace.direction
        head, tail, load, width = body.head, body.tail, board.load, self._width
        x, y = trace.head
        if load[y * width + x] > 1:
            return False
        x, y = trace.tail
        if not grown and load[y * width + x] > (head == trace.tail):
            return False
        self._draw_stride(trace, head, snake.direction, grown > 0)
        trace.head, trace.tail, trace.length = head, tail, body.length
        trace.travelled, trace.direction = travelled, snake.direction
        return True


@lru_cache(16)  # so that the canvases of a batch share one
def _drawn_walls(walls: bytes, channels: int, on: int) -> bytearray:
    """Never changed. As `bytes`, it would be copied twice whenever it is drawn."""
    bare = bytearray(len(walls) * channels)
    bare[WALL::channels] = walls.translate(bytes([0] + [on] * 255))
    return bare
