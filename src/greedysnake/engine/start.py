"""How a game stood before its first step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .food import Food
from .snake import Snake
from .state import copies

if TYPE_CHECKING:
    from .direction import Cell, Direction
    from .game import Game
    from .piece import Piece
    from .rules import Rules
    from .terms import Terms

SAFE_FOOD = "safe-food"  # a rule field: see dead_ends.py
RULESET = "ruleset"  # another: see battlesnake.py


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
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.snakes = snakes  # body, direction, score
        self.food = food  # cell, points
        # What version 1 of replays lacks. Each is empty in a plain game.
        self.owed: list[int] = []  # by seat
        self.growth: list[int] = []  # of each food
        self.pieces: list[Piece] = []
        self.terms: Terms | None = None
        self.rule_fields: dict[str, str] = {}  # SAFE_FOOD, and twists' own
        self.changed_mods: list[str] = []  # files, which had other versions when it was written
        self.packed = b""  # as a replay holds it, once one has been written

    @classmethod
    def of(cls, game: Game, placed_food: bool) -> Start:
        snakes = [(list(snake.body), snake.direction, snake.score) for snake in game.snakes]
        food = [(item.cell, item.points) for item in game.food] if placed_food else None
        start = cls(game.rules, game.seed, snakes, food)
        if any(snake.owed for snake in game.snakes):
            start.owed = [snake.owed for snake in game.snakes]
        if placed_food and any(item.growth != 1 for item in game.food):
            start.growth = [item.growth for item in game.food]
        start.pieces = copies(game.pieces) if game.pieces else []
        start.terms = game.terms
        return start

    def is_like(self, other: Start) -> bool:
        """Whether two games open with the same snakes, food and terms, and no placed pieces."""
        ours, theirs = [(s.snakes, s.food, s.owed, s.growth, s.pieces) for s in (self, other)]
        return ours == theirs and self.terms == other.terms

    def new_game(self) -> Game:
        snakes = []
        for cells, direction, score in self.snakes:
            snakes.append(Snake(cells, direction))
            snakes[-1].score = score
        for snake, owed in zip(snakes, self.owed):
            snake.owed = owed
        food = None
        if self.food is not None:
            food = [Food(cell) for cell, _ in self.food]
            for item, (_, points) in zip(food, self.food):
                item.points = points
            for item, growth in zip(food, self.growth):
                item.growth = growth
        game = self.game_class(
            self.rules,
            self.seed,
            snakes=snakes,
            food=food,
            pieces=self.pieces,
            terms=self.terms,
            safe_food=SAFE_FOOD in self.rule_fields,
        )
        game.start.rule_fields = dict(self.rule_fields)
        if RULESET in self.rule_fields:
            game.twists[0].read_fields(game)  # type: ignore[attr-defined]
        return game
