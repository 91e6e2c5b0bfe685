"""Puts together what a single and a vector environment both need."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .. import compiled
from ..engine.checks import whole_number
from ..engine.direction import DIRECTIONS
from ..engine.game import Game
from .actions import Actions
from .batch import Batch
from .episode import Episode
from .hooks import hooks_of
from .observers import USUAL_RADIUS, new_observer, source_module
from .opponents import Opponents
from .options import check_names, read_scenario

_NO_LIMIT = 2**62


class Results:
    """Of the latest step of a batch."""

    def __init__(self, count: int) -> None:
        self.scores = np.zeros(count, np.int64)
        self.headings = bytearray(count)
        self.clear()

    def clear(self) -> None:
        """With new arrays, since the old ones have been handed out."""
        count = len(self.scores)
        self.rewards = np.zeros(count, np.float64)
        self.terminated, self.truncated = np.zeros(count, np.bool_), np.zeros(count, np.bool_)


class Games:
    """Some episodes of one scenario, and their observer.

    They run on the compiled engine where it can serve, until someone asks for a game itself.
    """

    batch: Batch
    first: Episode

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
        check_names(options, "opponents")
        self._opponents = Opponents(opponents).kinds
        self.scenario = read_scenario(1 + len(self._opponents), **options)
        self.actions = Actions(actions)
        self.masks = np.array([self.actions.mask(way) for way in DIRECTIONS], np.int8)  # by heading
        self.observer = new_observer(observation, self.scenario.rules, [0] * count, radius)
        most = _NO_LIMIT if max_episode_steps is None else max_episode_steps
        self._most_steps = whole_number("max_episode_steps", most, 1, _NO_LIMIT)
        self.results = Results(count)
        self.is_compiled = self._can_be_compiled()
        self._assemble()

    def games(self) -> list[Game]:
        self._leave_the_compiled_engine()
        return [episode.game for episode in self.batch.episodes]

    def _can_be_compiled(self) -> bool:
        """Not where a game would be handed to a bot, a level or an observer, or a view be made."""
        rules = self.scenario.rules
        needs_views = hooks_of(rules.twist_classes).hides and (rules.walls or len(rules.twists) > 1)
        is_shared = self._opponents or self.scenario.level or self.observer.reads_games
        return not (needs_views or is_shared) and compiled.serves(rules)

    def _assemble(self) -> None:
        load: Callable[[str], Any] = compiled.module if self.is_compiled else source_module
        scenario, bots = self.scenario, self._opponents
        if self.is_compiled:
            rules = compiled.rules(scenario.rules)
            scenario = load("gym.scenario").Scenario(rules, 1, scenario.patience)
        actions = load("gym.actions").Actions(self.actions.kind)
        episodes = [
            load("gym.episode").Episode(
                scenario, actions, canvas, Opponents(bots) if bots else None
            )
            for canvas in self.observer.new_canvases(scenario.rules, load)
        ]
        self.batch = load("gym.batch").Batch(episodes, self._most_steps, self.results)
        self.first = episodes[0]

    def _leave_the_compiled_engine(self) -> None:
        if self.is_compiled:
            before, self.is_compiled = self.batch, False
            self._assemble()
            for episode, old in zip(self.batch.episodes, before.episodes, strict=True):
                episode.play(compiled.source_game(old.game), old.starves_at)

    def __getstate__(self) -> dict[str, Any]:
        self._leave_the_compiled_engine()
        return vars(self)
