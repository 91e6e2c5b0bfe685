"""The PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.utils.seeding import np_random
from pettingzoo import ParallelEnv

from ..engine.checks import one_of
from ..engine.direction import Direction
from .actions import Actions
from .observers import USUAL_RADIUS, Array, new_observer
from .options import check_names, read_scenario
from .renderer import FRAMES_A_SECOND, MODES, Renderer

Infos = dict[str, dict[str, Any]]


class SnakeParallelEnv(ParallelEnv):  # type: ignore[misc]
    """Agent `snake_N` has seat N. All are truncated when none has scored for `patience` steps."""

    metadata = {  # noqa: RUF012
        "name": "greedysnake_v1",
        "render_modes": MODES,
        "render_fps": FRAMES_A_SECOND,
    }

    def __init__(
        self,
        players: int,
        *,
        observation: str = "grid",
        radius: int = USUAL_RADIUS,
        actions: str = "absolute",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        check_names(options, "players")
        self._scenario = scenario = read_scenario(players, **options)
        self._seats = {f"snake_{seat}": seat for seat in range(scenario.players)}
        self._actions = Actions(actions)
        self._observer = new_observer(observation, scenario.rules, range(scenario.players), radius)
        self._canvases = self._observer.new_canvases(scenario.rules)
        self._renderer, self.render_mode = Renderer(render_mode), render_mode
        self._luck = np_random()[0].bit_generator
        self._starves_at = scenario.patience
        self.game = scenario.new_game(0)
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.observation_spaces = {agent: self._observer.space() for agent in self._seats}
        self.action_spaces = {agent: Discrete(self._actions.count) for agent in self._seats}

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(
        self,
        seed: int | None = None,
        options: dict[str, Any] | None = None,  # noqa: ARG002
    ) -> tuple[dict[str, Array], Infos]:
        if seed is not None:
            self._luck = np_random(seed)[0].bit_generator
        self.game = self._scenario.new_game(self._luck.random_raw() if seed is None else seed)
        self._starves_at = self._scenario.patience
        self.agents = list(self._seats)
        for canvas in self._canvases:
            canvas.redraw(self.game)
        return self._observe()

    def step(
        self, actions: dict[str, int]
    ) -> tuple[dict[str, Array], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent that gives no action goes straight on."""
        if not self.agents:
            raise ResetNeeded("no agent is playing: call reset")
        game = self.game
        moves: list[Direction | None] = [None] * len(game.snakes)
        for agent, action in actions.items():
            seat = self._seats[one_of("agent", agent, self.possible_agents)]
            if agent in self.agents:
                moves[seat] = self._actions.move(game.snakes[seat], self._actions.checked(action))
        scores = [snake.score for snake in game.snakes]
        game.step(*moves)
        rewards, terminated = {}, {}
        for agent in self.agents:
            seat = self._seats[agent]
            self._canvases[seat].update(game)
            rewards[agent] = self._scenario.reward(game, game.snakes[seat], scores[seat])
            terminated[agent] = self._scenario.has_ended(game, game.snakes[seat])
        if max(rewards.values()) > 0:
            self._starves_at = game.tick + self._scenario.patience
        is_late = game.tick >= self._starves_at
        truncated = {agent: is_late and not terminated[agent] for agent in self.agents}
        observations, infos = self._observe()
        self.agents = [agent for agent in self.agents if not (terminated[agent] or is_late)]
        return observations, rewards, terminated, truncated, infos

    def render(self) -> Any:
        """As the first snake that is still alive sees it."""
        seat = self.game.living[0].seat if self.game.living else 0
        return self._renderer.render(self.game, seat, FRAMES_A_SECOND)

    def close(self) -> None:
        self._renderer.close()

    def _observe(self) -> tuple[dict[str, Array], Infos]:
        if self.render_mode == "human":
            self.render()
        observations, infos = {}, {}
        for agent in self.agents:
            snake = self.game.snakes[self._seats[agent]]
            observations[agent] = self._observer.read(snake.seat, self.game)
            mask = np.array(self._actions.mask(snake.direction), np.int8)
            infos[agent] = {"action_mask": mask, "score": snake.score}
        return observations, infos
