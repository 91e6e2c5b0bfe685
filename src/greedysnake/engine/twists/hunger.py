"""Health falls with each step, and food restores it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..direction import DIRECTIONS
from ..neighbours import Neighbours
from ..rules import LONGEST_SIDE
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game
    from ..snake import Snake, Stride

SPARE_STEPS = 8
_MOST_CELLS_SEARCHED = 100 * 100  # on a larger board, a walk may be as long as the floor allows
_BARS: dict[int, list[tuple[str, Cell]]] = {}  # by seat, since environments sketch every step


class Hunger(Twist):
    """Unless `health` is set, a meal lasts for the longest walk there is, and round your body.

    Health falls only while the snake can see something that it could eat.
    """

    help = "Eat before your health runs out"
    group = "snake"
    parameters = {"health": (1, 9999)}
    order = 3  # after twists that add goals

    health = 0  # steps

    def begin(self, game: Game) -> None:
        self.walk = 0 if self.health else _longest_walk(game) + SPARE_STEPS
        self.full = [self._fill(snake) for snake in game.snakes]  # by seat
        self.left = self.full[:]

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for stride in strides:
            seat, snake = stride.seat, game.snakes[stride.seat]
            if snake.death:
                continue
            if stride.food and stride.food.points >= 0:
                self.left[seat] = self.full[seat] = self._fill(snake)
            elif _could_eat(game, snake):
                self.left[seat] -= 1
                if not self.left[seat]:
                    self._starve(game, snake)

    def spawned(self, game: Game, snake: Snake) -> None:
        self.left[snake.seat] = self.full[snake.seat] = self._fill(snake)

    def restock(self, game: Game, missing: int) -> int:
        """Every two rivals bring one more apple."""
        return missing + (len(game.snakes) - 1) // 2 if game.rules.apples else missing

    def goals(self, game: Game, snake: Snake, cells: list[Cell]) -> list[Cell]:
        if 3 * self.left[snake.seat] > 2 * self.full[snake.seat]:
            return cells
        return [cell for cell in cells if game.food_at(cell)] or cells

    def conceal(self, game: Game, snake: Snake) -> None:
        for other in game.snakes:
            if not game.is_seen_by(snake, other.head):
                self.left[other.seat] = self.full[other.seat] = self.full[snake.seat]

    def sketch(self, game: Game) -> list[tuple[str, Cell]]:
        """A bar for each snake, from the top row down."""
        width, marks = game.rules.width, []
        for seat in [snake.seat for snake in game.living if snake.seat < game.rules.height]:
            if seat not in _BARS:
                _BARS[seat] = [("~", (x, seat)) for x in range(LONGEST_SIDE)]
            marks += _BARS[seat][: max(0, (width * self.left[seat] - 1) // self.full[seat] + 1)]
        return marks

    def _fill(self, snake: Snake) -> int:
        return self.health or self.walk + len(snake.body)

    def _starve(self, game: Game, snake: Snake) -> None:
        if any(twist.spares_lives for twist in game.twists):
            game.shorten(snake, 1)
            snake.score = max(0, snake.score - 1)
            self.left[snake.seat] = self.full[snake.seat]
        else:
            game.kill(snake, "hunger")


def _could_eat(game: Game, snake: Snake) -> bool:
    if len(game.twists) == 1:  # then nothing hides or guards food
        return bool(game.food)
    return any(
        food.points >= 0
        and game.is_seen_by(snake, food.cell)
        and not all(game.obstacle(snake, food.cell, way) for way in DIRECTIONS)
        for food in game.food
    )


def _longest_walk(game: Game) -> int:
    board = game.board
    across = board.width + board.height
    if not game.rules.walls:
        return across
    if len(board.load) > _MOST_CELLS_SEARCHED:
        return board.open_cells
    neighbours = Neighbours(board.width, board.height, board.wrap)
    steps = neighbours.distances([neighbours.index(s.head) for s in game.snakes], board.walls)
    farthest = steps.index(max(steps))
    return max(across, 3 * max(neighbours.distances([farthest], board.walls)) // 2)
