"""The tail never moves: light cycles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..food import APPLE
from ..neighbours import Neighbours
from ..twist import Twist

if TYPE_CHECKING:
    from ..game import Game
    from ..snake import Snake, Stride

CELLS_A_STEP = 24  # a search of the whole board waits until it has cost only so many a step
_TRIES = 32


class Trail(Twist):
    """A lone snake wins by covering most of the floor, since all of it may be impossible.

    An apple that trails have shut in is soon served again, unless it was placed by hand for good.
    """

    help = "The tail never moves: outlast rivals, or alone, cover the floor"
    group = "snake"
    parameters = {"percent": (1, 100)}

    percent = 75

    def begin(self, game: Game) -> None:
        if (
            game.food
            and not game.rules.apples
            and "trail.percent" not in dict(game.rules.parameters)
        ):
            self.percent = 100  # the apples are the task
        self.moved(game, [])

    def moved(self, game: Game, strides: list[Stride]) -> None:
        size = len(game.board.load)
        for snake in game.living:
            snake.owed = size  # more than it can ever grow, which tells bots too
        if game.rules.apples and game.tick % (1 + size // CELLS_A_STEP) == 0 and game.tick:
            _free_apples(game)

    def spawned(self, game: Game, snake: Snake) -> None:
        snake.owed = len(game.board.load)

    def ends(self, game: Game, over: bool) -> bool:
        if over or len(game.snakes) > 1:
            return over
        return 100 * game.snakes[0].body.length >= self.percent * game.board.open_cells


def _free_apples(game: Game) -> None:
    board = game.board
    neighbours = Neighbours(board.width, board.height, board.wrap)
    reached = neighbours.reachable([neighbours.index(s.head) for s in game.living], board.load)
    for food in game.food:
        if food.kind == APPLE and not reached[neighbours.index(food.cell)]:
            cell = game.find_cell(_TRIES, lambda cell: reached[neighbours.index(cell)] == 1)
            if not cell:
                return
            food.move(game, cell)
