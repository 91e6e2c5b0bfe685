"""How a game stood before its first step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .food import Food
from .snake import Snake

if TYPE_CHECKING:
    from .direction import Cell, Direction
    from .game import Game
    from .rules import Rules


class Start:
    """`food` is None if the game drew its own."""

    # A game makes replays and a replay makes games. So that imports run one way, game.py sets this.
    game_class: type[Game]

    def __init__(
        self,
        rules: Rules,
        seed: int,
        snakes: list[tuple[list[Cell], Direction, int]],
        food: list[tuple[Cell, int]] | None,
        rule_fields: dict[str, str] | None = None,
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.snakes = snakes  # body, direction, score
        self.food = food  # cell, points
        self.rule_fields = dict(rule_fields or {})  # rules that version 1 of replays lacks
        self.packed = b""  # as a replay holds it, once one has been written

    def new_game(self) -> Game:
        snakes = []
        for cells, direction, score in self.snakes:
            snakes.append(Snake(cells, direction))
            snakes[-1].score = score
        food = None
        if self.food is not None:
            food = [Food(cell) for cell, _ in self.food]
            for item, (_, points) in zip(food, self.food):
                item.points = points
        game = self.game_class(self.rules, self.seed, snakes=snakes, food=food)
        game.start.rule_fields = dict(self.rule_fields)
        return game
