"""A board as bytes, `[y][x][channel]`, that is kept up to date by drawing only what changed."""

from functools import lru_cache
from typing import Any, Final

from ..engine.board import Board
from ..engine.direction import Direction
from ..engine.game import Game
from ..engine.rules import Rules
from ..engine.snake import Snake
from ..engine.twist import Twist
from ..engine.view import hides_anything, seen_by

Cell = tuple[int, int]

WALL: Final = 0
FOOD: Final = 1
BODY: Final = 2
HEAD: Final = 3


class Hooks:
    """Which of a game's twists, by their places in `game.twists`, answer each question."""

    def __init__(self, kinds: tuple[type[Twist], ...]) -> None:
        def overriding(hook: str) -> list[int]:
            usual = getattr(Twist, hook)
            return [n for n, kind in enumerate(kinds) if getattr(kind, hook) is not usual]

        self.hides = overriding("hides")
        self.guards = overriding("guards")
        self.goals = overriding("goals")
        self.sketch = overriding("sketch")
        self.threatens = overriding("threatens")
        self.tell_of_cells = bool(self.guards or self.goals or self.sketch or self.threatens)
        # A subclass that threatens in its own way cannot go by its parent's area.
        self.threat_area = [
            n
            for n in self.threatens
            if _owner(kinds[n], "threatens") is _owner(kinds[n], "threat_area")
        ]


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
    each body and the things with what was drawn, and anything unusual has the whole redrawn.
    """

    def __init__(
        self, rules: Rules, seat: int, data: bytearray, start: int, channels: int, on: int
    ) -> None:
        self.seat = seat
        self._data, self._start = data, start
        self._channels, self._on = channels, on
        self._width = rules.width
        self._hooks = _hooks_of(rules.twist_classes)
        self._walls = bytearray(rules.width * rules.height)
        self._bare = _drawn_walls(bytes(self._walls), channels, on)
        self._traces: list[Trace] = []
        self._is_plain = True  # with no twist or piece, only meals change the food
        self._is_of_a_view = False
        self._food: list[Any] = []
        self._facts: Any = None  # what the marks were made from
        self._marks: list[int] = []  # places in `data`

    def begin(self, game: Game) -> None:
        self._is_plain = not (game.twists or game.pieces)
        self.redraw(game)

    def update(self, game: Game) -> None:
        """After a step."""
        board = game.board
        if not self._is_plain and (
            self._is_of_a_view
            or board.walls != self._walls
            or (self._hooks.hides and self._needs_a_view(game))
        ):
            self.redraw(game)
            return
        for trace in self._traces:
            if not self._follow(trace, board):
                self.redraw(game)
                return
        if not self._is_plain:
            self._draw_things(game, game.snakes[self.seat])
        elif game.food != self._food:
            self._food = game.food[:]
            self._draw_things(game, game.snakes[self.seat])

    def redraw(self, game: Game) -> None:
        self._is_of_a_view = bool(self._hooks.hides) and self._needs_a_view(game)
        if self._is_of_a_view:
            game = self._view(game)
        if game.board.walls != self._walls:
            self._walls = game.board.walls[:]
            self._bare = _drawn_walls(bytes(self._walls), self._channels, self._on)
        self._data[self._start : self._start + len(self._bare)] = self._bare
        own = game.snakes[self.seat]
        self._traces = []
        for snake in self._shown(game, own):
            self._traces.append(Trace(snake))
            self._draw_snake(snake)
        self._food, self._facts, self._marks = game.food[:], None, []
        self._draw_things(game, own)

    # For subclasses to fill in.

    def _shown(self, game: Game, own: Snake) -> list[Snake]:
        raise NotImplementedError

    def _draw_snake(self, snake: Snake) -> None:
        raise NotImplementedError

    def _draw_stride(self, trace: Trace, head: Cell, heading: Direction, tail: Cell | None) -> None:
        """The head has gone on by one. `tail` is the new tail, if the old one has left."""
        raise NotImplementedError

    def _draw_things(self, game: Game, own: Snake) -> None:
        """All but walls and snakes."""
        raise NotImplementedError

    def _view(self, game: Game) -> Game:
        return seen_by(game, game.snakes[self.seat])

    # For subclasses to use.

    def _place(self, cell: Cell) -> int:
        return self._start + (cell[1] * self._width + cell[0]) * self._channels

    def _mark(self, cell: Cell, channel: int, value: int) -> None:
        place = self._place(cell) + channel
        self._data[place] = value
        self._marks.append(place)

    def _renew_marks(self, facts: Any) -> bool:
        """Erases the marks if they were made from other facts, and says whether it did."""
        if facts == self._facts:
            return False
        for place in self._marks:
            self._data[place] = self._bare[place - self._start]
        self._facts, self._marks = facts, []
        return True

    def _food_in_sight(self, game: Game, own: Snake) -> list[Any]:
        return game.food_seen_by(own) if self._hooks.hides and not game.over else game.food

    def _needs_a_view(self, game: Game) -> bool:
        """Whether more than food may be hidden."""
        is_bare = len(game.snakes) == 1 and not (game.pieces or self._hooks.tell_of_cells)
        has_walls = game.board.walls.count(0) < len(self._walls)
        return (has_walls or not is_bare) and hides_anything(game)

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
        self._draw_stride(trace, head, snake.direction, None if grown else tail)
        trace.head, trace.tail, trace.length = head, tail, body.length
        trace.travelled, trace.direction = travelled, snake.direction
        return True


def _owner(kind: type, name: str) -> type | None:
    return next((parent for parent in kind.__mro__ if name in vars(parent)), None)


_hooks_of = lru_cache(16)(Hooks)


@lru_cache(16)  # so that the canvases of a batch share one
def _drawn_walls(walls: bytes, channels: int, on: int) -> bytes:
    bare = bytearray(len(walls) * channels)
    bare[WALL::channels] = walls.translate(bytes([0] + [on] * 255))
    return bytes(bare)
