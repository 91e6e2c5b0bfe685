"""Puts together what a single and a vector environment both need."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..engine.checks import whole_number
from ..engine.direction import DIRECTIONS
from ..engine.game import Game
from .actions import Actions
from .batch import Batch
from .episode import Episode
from .observers import USUAL_RADIUS, new_observer
from .opponents import Opponents
from .options import read_scenario

_NO_LIMIT = 2**62


class Games:
    """Some episodes of one scenario, and their observer."""

    def __init__(
        self,
        count: int,
        /,
        *,
        observation: str = "grid",
        radius: int = USUAL_RADIUS,
        actions: str = "absolute",
        opponents: Sequence[Any] = (),
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        self._opponents = Opponents(opponents).kinds
        self.scenario = read_scenario(1 + len(self._opponents), **options)
        self.actions = Actions(actions)
        self.masks = np.array([self.actions.mask(way) for way in DIRECTIONS], np.int8)  # by heading
        self.observer = new_observer(observation, self.scenario.rules, [0] * count, radius)
        most = _NO_LIMIT if max_episode_steps is None else max_episode_steps
        self._most_steps = whole_number("max_episode_steps", most, 1, _NO_LIMIT)
        episodes = [
            Episode(
                self.scenario, self.actions, canvas, Opponents(opponents) if opponents else None
            )
            for canvas in self.observer.canvases
        ]
        self.batch = Batch(episodes, self._most_steps)
        self.first = episodes[0]

    def games(self) -> list[Game]:
        return [episode.game for episode in self.batch.episodes]
