"""What every episode of an environment shares: rules or a level, seats, and patience."""

from typing import Any, Final

from ..engine.game import Game
from ..engine.rules import Rules
from ..engine.setup import USUAL_LENGTH
from ..engine.snake import Snake

DEATH_REWARD: Final = -1.0
WIN_REWARD: Final = 1.0  # over rivals


class Scenario:
    def __init__(self, rules: Rules, players: int, patience: int, level: Any = None) -> None:
        self.rules = rules
        self.players = players
        self.patience = patience
        self.level = level
        # Made here, so that an impossible start is refused at once, and is found only once.
        first = self.new_game(0) if level else Game(rules, players=players)
        self._starts = first.start.snakes

    def new_game(self, seed: int) -> Game:
        if self.level:
            game: Game = self.level.lay_out(self.rules, seed, [USUAL_LENGTH] * self.players)
            return game
        return Game(self.rules, seed, snakes=[Snake(body, way) for body, way, _ in self._starts])

    def reward(self, game: Game, snake: Snake, score_before: int) -> float:
        """For the latest step."""
        if snake.death:
            return DEATH_REWARD
        if game.over and self.players > 1 and game.winner is snake:
            return snake.score - score_before + WIN_REWARD
        return snake.score - score_before + 0.0

    def has_ended(self, game: Game, snake: Snake) -> bool:
        if game.over or snake.death:
            return True
        return self.level is not None and self.players == 1 and bool(self.level.is_complete(game))
