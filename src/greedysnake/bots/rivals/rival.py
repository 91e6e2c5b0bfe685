"""What the strengths share: list the moves that survive, rate them, take the best."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.random import Random
from ...engine.view import seen_by
from ..ground import is_stopped, tried
from .grid import SearchGrid
from .position import Position

if TYPE_CHECKING:
    from ...engine.direction import Cell, Direction
    from ...engine.game import Game
    from ...engine.snake import Snake

STEP = 10  # ratings are whole numbers, and this is what one step nearer the goal is worth
_REMEMBERED_CELLS = 500
# With more than these, a trial step would hold other rooms up.
_MOST_FOOD, _MOST_WALLS = 120, 4000


class Rival:
    """A strength is a subclass with its own `choose`. Equal seeds and games give equal moves."""

    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed)
        self._grid: SearchGrid | None = None
        self._visits: dict[int, int] = {}
        self._length = 0

    def move(self, game: Game, snake: Snake) -> Direction:
        game = seen_by(game, snake)
        if self._grid is None or not self._grid.fits(game.board):
            self._grid = SearchGrid(game.board)
        position = Position(game, snake, self._grid)
        self._remember(position)
        ahead = snake.direction
        landing = game.landing if game.pieces else game.board.next_cell
        steps = [(way, landing(position.head, way)) for way in (ahead, ahead.left, ahead.right)]
        steps = [step for step in steps if not game.board.is_wall(step[1])]
        if position.is_twisted:
            steps = [step for step in steps if _survives(game, snake, *step)] or steps
        cells = [cell for _, cell in steps if position.is_open(cell)]
        for twist in game.twists:
            cells = [cell for cell in cells if not twist.threatens(game, snake, cell)] or cells
        if cells:
            chosen = self.choose(position, cells) if len(cells) > 1 else cells[0]
            return next(way for way, cell in steps if cell == chosen)
        for way, cell in steps:
            if position.bite == "shed" and position.is_only_mine(position.grid.index(cell)):
                return way
        return steps[0][0] if steps else ahead  # a body might yet move away; a wall will not

    def choose(self, position: Position, cells: list[Cell]) -> Cell:
        """One of two or three open cells. Straight on, if it is open, comes first."""
        raise NotImplementedError

    def _by_appeal(
        self, position: Position, cells: list[Cell], goal: Cell | None
    ) -> list[tuple[int, Cell]]:
        """The cells with their ratings, best first, as a way to the goal and regardless of risk."""
        grid = position.grid
        harmful = [food.cell for food in position.food if food.points < 0]
        favoured = self._random.below(8)  # mostly none of them, which leaves straight on the best
        rated = []
        for rank, cell in enumerate(cells):
            appeal = 1 if rank == favoured else -rank
            if goal:
                appeal -= STEP * grid.distance(cell, goal)
            if cell in harmful:
                appeal -= 20 * STEP
            # Tiring of trodden cells leads round a wall, and out of any circle.
            appeal -= STEP * self._visits.get(grid.index(cell), 0)
            rated.append((appeal, cell))
        return sorted(rated, reverse=True)

    def _remember(self, position: Position) -> None:
        """Count the visits to each cell since the last meal."""
        if position.length != self._length or len(self._visits) >= _REMEMBERED_CELLS:
            self._length = position.length
            self._visits.clear()
        spot = position.grid.index(position.head)
        self._visits[spot] = self._visits.get(spot, 0) + 1


def _survives(game: Game, snake: Snake, way: Direction, cell: Cell) -> bool:
    if is_stopped(game, snake, way):
        return False
    if game.over or not snake.alive or not (game.pieces and game.pieces_at(cell)):
        return True
    if len(game.food) > _MOST_FOOD or len(game.rules.walls) > _MOST_WALLS:
        return True
    return tried(game, snake, way).snakes[snake.seat].alive  # only that shows what a piece does
