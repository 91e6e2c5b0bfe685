"""One agent's game, from reset to its end."""

from typing import Any

from ..engine.game import Game
from .actions import Actions
from .canvas import Canvas
from .scenario import Scenario


class Episode:
    """The agent has seat 0, and its canvas is kept up to date. `opponents` may be None."""

    def __init__(
        self, scenario: Scenario, actions: Actions, canvas: Canvas, opponents: Any
    ) -> None:
        self._scenario = scenario
        self._actions = actions
        self._canvas = canvas
        self._opponents = opponents
        self.game = scenario.new_game(0)
        self._snake = self.game.snakes[0]
        self.score = 0
        self.heading = 0  # its place in DIRECTIONS
        self.starves_at = scenario.patience
        self.terminated = self.truncated = False

    def reset(self, seed: int) -> None:
        if self._opponents is not None:
            self._opponents.begin(seed)
        self.play(self._scenario.new_game(seed), self._scenario.patience)

    def play(self, game: Game, starves_at: int) -> None:
        """Carry on from where a game stands."""
        self._snake = snake = game.snakes[0]
        self.game, self.starves_at = game, starves_at
        self.score, self.heading = snake.score, snake.direction.number
        self.terminated, self.truncated = self._scenario.has_ended(game, snake), False
        self._canvas.redraw(game)

    def checked_step(self, action: Any) -> float:
        return self.step(self._actions.checked(action))

    def step(self, action: int) -> float:
        """Gives the reward."""
        game, snake, scenario = self.game, self._snake, self._scenario
        score, move = snake.score, self._actions.move(snake, action)
        if self._opponents is None:
            game.step(move)
        else:
            game.step(move, *self._opponents.moves(game))
        self._canvas.update(game)
        self.score, self.heading = snake.score, snake.direction.number
        reward = scenario.reward(game, snake, score)
        if reward > 0.0:
            self.starves_at = game.tick + scenario.patience
        self.terminated = scenario.has_ended(game, snake)
        self.truncated = game.tick >= self.starves_at and not self.terminated
        return reward
