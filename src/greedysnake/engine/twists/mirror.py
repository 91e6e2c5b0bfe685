"""A twin mirrors each snake through the centre, and touching it kills."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..twist import Twist
from .drift import velocity_of

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game
    from ..snake import Snake, Stride


class Mirror(Twist):
    """Only its own twin harms a snake, since rivals start exactly on each other's."""

    help = "A twin mirrors you: do not touch it"
    group = "snake"

    def judge(self, game: Game, strides: list[Stride]) -> None:
        for stride in strides:
            if stride.death or stride.waits:
                continue
            # A head is on the twin just when the twin's head is on the snake.
            image = reflect(game, stride.target)
            if image in (stride.target, stride.origin) or game.will_cover(stride, image):
                stride.death = "mirror"

    def served(self, game: Game) -> None:
        """Nobody can eat on the very centre, where a head meets its twin."""
        width, height = game.rules.width, game.rules.height
        food = game.food_at((width // 2, height // 2)) if width % 2 and height % 2 else None
        if food and velocity_of(food) == (0, 0):
            for cell in game.draw_cells(1):
                food.cell = cell

    def threatens(self, game: Game, snake: Snake, cell: Cell) -> bool:
        image = reflect(game, cell)
        return image == cell or game.board.segments(snake.seat, image) > 0

    def threat_area(self, game: Game, snake: Snake) -> list[Cell]:
        centre = (game.rules.width // 2, game.rules.height // 2)
        return [reflect(game, cell) for cell in snake.body] + [centre]

    def sketch(self, game: Game) -> list[tuple[str, Cell]]:
        snakes = game.living if len(game.snakes) > 1 else game.snakes  # a lone crash stays on show
        return [("m", reflect(game, cell)) for snake in snakes for cell in snake.body]


def reflect(game: Game, cell: Cell) -> Cell:
    return (game.rules.width - 1 - cell[0], game.rules.height - 1 - cell[1])
