"""Where a snake comes back: a place drawn by luck, with time to see it and react."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .body import Body
from .direction import DIRECTIONS
from .neighbours import Neighbours
from .setup import USUAL_LENGTH

if TYPE_CHECKING:
    from .direction import Cell, Direction
    from .game import Game
    from .snake import Snake

# Each is tried if the one before finds nothing: its length, the clear cells ahead, the cells to
# the nearest head as a king moves, and the cells within reach.
_STANDARDS = ((USUAL_LENGTH, 8, 5, 24), (USUAL_LENGTH, 4, 3, 12), (1, 2, 2, 4))
_TRIES = 16


def spawn(game: Game, snake: Snake) -> bool:
    """Bring a dead snake to life. False if no place was found."""
    for standard in _STANDARDS:
        site = Site(game, snake, standard)
        head = game.find_cell(_TRIES, site.suits)
        way = head and site.heading(head)  # worked out, so an online player needs only the cell
        if head and way:
            snake.body = Body(site.line(head, way.opposite, site.length))
            snake.direction, snake.owed = way, 0
            snake.death = snake.killer = snake.stride = None
            for cell in snake.body:
                game.board.cover(snake.seat, cell)
            game.living = [other for other in game.snakes if other is snake or other in game.living]
            return True
    return False


class Site:
    """What a place must offer a snake."""

    def __init__(self, game: Game, snake: Snake, standard: tuple[int, int, int, int]) -> None:
        self._game = game
        self._snake = snake
        self.length, self._ahead, self._apart, self._room = standard

    def suits(self, head: Cell) -> bool:
        return self._stands_apart(head) and self.heading(head) is not None and self._has_room(head)

    def heading(self, head: Cell) -> Direction | None:
        """Of the ways that are clear, the one that leads most towards the middle."""
        game, snake = self._game, self._snake
        across, down = game.board.width - 1 - 2 * head[0], game.board.height - 1 - 2 * head[1]
        ranked = [(-way.dx * across - way.dy * down, n) for n, way in enumerate(DIRECTIONS)]
        for way in [DIRECTIONS[n] for _, n in sorted(ranked)]:
            body = self.line(head, way.opposite, self.length)
            ahead = self.line(head, way, 1 + self._ahead)[1:]
            if (
                all(self._is_clear(cell) for cell in body + ahead)
                and not any(game.food_at(cell) for cell in body)
                and not any(game.obstacle(snake, cell, way) for cell in ahead)
            ):
                return way
        return None

    def line(self, start: Cell, way: Direction, count: int) -> list[Cell]:
        """It never goes round an edge."""
        return [(start[0] + way.dx * step, start[1] + way.dy * step) for step in range(count)]

    def _is_clear(self, cell: Cell) -> bool:
        game = self._game
        if not game.board.is_free(cell) or (game.pieces and game.pieces_at(cell)):
            return False
        return not any(twist.threatens(game, self._snake, cell) for twist in game.twists)

    def _stands_apart(self, head: Cell) -> bool:
        offset, apart = self._game.board.offset, self._apart
        return all(max(offset(head, other.body.head)) >= apart for other in self._game.living)

    def _has_room(self, head: Cell) -> bool:
        board = self._game.board
        grid = Neighbours(board.width, board.height, board.wrap)
        found = [grid.index(head)]
        for spot in found:  # which grows as it is read
            found += [n for n in grid.around(spot) if not board.walls[n] and n not in found]
            if len(found) >= self._room:
                return True
        return False
