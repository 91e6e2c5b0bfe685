"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ..engine.game import Game, GameOverError
from .games import Games
from .observers import Array
from .renderer import FRAMES_A_SECOND, MODES, Renderer


class SnakeEnv(gymnasium.Env[Array, np.int64]):
    """One agent, in seat 0. docs/environments.md lists the options."""

    metadata = {"render_modes": MODES, "render_fps": FRAMES_A_SECOND}  # noqa: RUF012

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        self._games = games = Games(1, **options)
        self._masks = list(games.masks)
        self._renderer = Renderer(render_mode)
        self._is_watched = render_mode == "human"
        self._has_begun = False
        self.rules, self.patience = games.scenario.rules, games.scenario.patience
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(games.actions.count)
        self.observation_space = games.observer.space()

    @property
    def game(self) -> Game:
        """The real game, to read only."""
        return self._games.games()[0]

    def reset(
        self,
        *,
        seed: int | None = None,
        options: dict[str, Any] | None = None,  # noqa: ARG002
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        episode = self._games.first
        episode.reset(self.np_random.bit_generator.random_raw() if seed is None else seed)
        self._has_begun = True
        observation = self._games.observer.read(0, episode.game)
        info = {"action_mask": self._masks[episode.heading].copy(), "score": episode.score}
        if self._is_watched:
            self.render()
        return observation, info

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not self._has_begun:
            raise ResetNeeded("call reset before the first step")
        games = self._games
        episode = games.first
        if episode.terminated:
            raise GameOverError(f"the game is over: it ended at step {episode.game.tick}")
        reward = episode.checked_step(action)
        observation = games.observer.read(0, episode.game)
        info = {"action_mask": self._masks[episode.heading].copy(), "score": episode.score}
        if self._is_watched:
            self.render()
        return observation, reward, episode.terminated, episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask as booleans."""
        return np.array(self._masks[self._games.first.heading], np.bool_)

    def render(self) -> Any:
        return self._renderer.render(self.game, 0, self.metadata["render_fps"])

    def close(self) -> None:
        self._renderer.close()
