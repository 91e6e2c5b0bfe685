"""The vector environment behind `gymnasium.make_vec`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ..engine.checks import true_or_false, whole_number
from ..engine.game import Game
from .games import Games
from .observers import Array
from .renderer import FRAMES_A_SECOND, MODES, Renderer

MOST_ENVS = 1_000_000


class SnakeVectorEnv(VectorEnv[Array, Array, Array]):
    """Step for step what a `SyncVectorEnv` of `SnakeEnv` gives, with all games in one array.

    With `copy=False` the observations are that array itself, which the next step overwrites.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        **options: Any,
    ) -> None:
        self.num_envs = count = whole_number("num_envs", num_envs, 1, MOST_ENVS)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.copy = true_or_false("copy", copy)
        self.metadata = {
            "render_modes": MODES,
            "render_fps": FRAMES_A_SECOND,
            "autoreset_mode": self.autoreset_mode,
        }
        self._renderer, self.render_mode = Renderer(render_mode), render_mode
        self._games = Games(count, **options)
        self._luck: dict[int, np.random.BitGenerator] = {}  # by environment, once it is reset
        self._ended: list[int] = []  # those that wait for a reset
        self.single_action_space = Discrete(self._games.actions.count)
        self.single_observation_space = self._games.observer.space()
        self.action_space = batch_space(self.single_action_space, count)
        self.observation_space = batch_space(self.single_observation_space, count)

    @property
    def games(self) -> list[Game]:
        """The real games, to read only."""
        return self._games.games()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """`options={"reset_mask": booleans}` resets only some."""
        count = self.num_envs
        if not isinstance(seed, Sequence):
            super().reset(seed=seed)
            seed = [None if seed is None else seed + number for number in range(count)]
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(count, np.bool_)))
        if len(seed) != count:
            raise ValueError(f"{len(seed)} seeds were given for {count} environments")
        if chosen.shape != (count,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be an array of {count} booleans")
        for number in chosen.nonzero()[0].tolist():
            own = seed[number]
            if own is not None or number not in self._luck:
                self._luck[number] = np_random(own)[0].bit_generator
            self._games.batch.reset(number, self._luck[number].random_raw() if own is None else own)
        self._ended = [number for number in self._ended if not chosen[number]]
        return self._observations(), self._info(chosen)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        results, numbers = self._games.results, self._checked(actions)
        if len(self._luck) < self.num_envs:
            raise ResetNeeded("call reset before the first step")
        if self._ended and self.autoreset_mode is AutoresetMode.DISABLED:
            raise ResetNeeded(f"environment {self._ended[0]} has ended: reset it with reset_mask")
        for number in self._ended:
            numbers[number] = -1
        seeds = {number: self._luck[number].random_raw() for number in self._ended}
        results.clear()
        self._ended = self._games.batch.step(numbers, seeds)
        finals = {}
        if self._ended and self.autoreset_mode is AutoresetMode.SAME_STEP:
            finals = self._finals(results.terminated | results.truncated)
            self._restart_ended()
        info = self._info(None) | finals
        return self._observations(), results.rewards, results.terminated, results.truncated, info

    def action_masks(self) -> Array:
        """The action masks as booleans."""
        return self._current_masks().astype(np.bool_)

    def render(self) -> Any:
        """A frame for each game. A window shows only the first."""
        games = self.games[:1] if self.render_mode == "human" else self.games
        return tuple(self._renderer.render(game, 0, self.metadata["render_fps"]) for game in games)

    def close_extras(self, **_: Any) -> None:
        self._renderer.close()

    def _checked(self, actions: Array) -> list[int]:
        """All of them, before any game moves."""
        given = np.asarray(actions)
        if given.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {given.shape}")
        if (
            given.dtype.kind in "iu"
            and given.min() >= 0
            and given.max() < self._games.actions.count
        ):
            return given.tolist()  # type: ignore[no-any-return]
        return [self._games.actions.checked(action) for action in given.tolist()]

    def _restart_ended(self) -> None:
        for number in self._ended:
            self._games.batch.reset(number, self._luck[number].random_raw())
        self._ended = []

    def _observations(self) -> Array:
        if self.render_mode == "human":
            self.render()
        observations = self._games.observer.read_all(
            episode.game for episode in self._games.batch.episodes
        )
        return observations.copy() if self.copy else observations

    def _current_masks(self) -> Array:
        return self._games.masks.take(np.frombuffer(self._games.results.headings, np.uint8), axis=0)

    def _info(self, chosen: Array | None) -> dict[str, Any]:
        """For some environments, or for all."""
        masks, scores = self._current_masks(), self._games.results.scores.copy()
        if chosen is None:
            chosen = np.ones(self.num_envs, np.bool_)
        else:
            masks[~chosen] = scores[~chosen] = 0
        info = {"action_mask": masks, "score": scores}
        return info | {f"_{key}": chosen.copy() for key in info}

    def _finals(self, ended: Array) -> dict[str, Any]:
        observations = np.full(self.num_envs, None, object)
        for number in self._ended:
            observations[number] = self._games.observer.read(
                number, self._games.batch.episodes[number].game
            )
        return {
            "final_obs": observations,
            "_final_obs": ended.copy(),
            "final_info": self._info(ended),
            "_final_info": ended.copy(),
        }
