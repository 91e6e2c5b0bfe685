"""A replay that runs at the pace it was played: for the viewer, for ghosts and for resuming."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.clone import clone
from ..engine.presets import PRESET_NAMES
from ..engine.rules import Rules
from .clock import StepClock
from .options import OptionError
from .session import SLICE_MS, leading_score, needs_a_moment
from .settings import Settings

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.game import Game
    from ..engine.replay import Replay

_STEPS_A_LOOK = 8


class TimedPlayback:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.settings = settings_of(replay)
        self.pace = self.settings.new_pace()
        self.clock = StepClock()
        self._playback = replay.playback()
        self._boosts = replay.marks.cursor()

    @property
    def game(self) -> Game:
        return self._playback.game

    @property
    def done(self) -> bool:
        return self._playback.done

    def step(self) -> None:
        self._playback.step()
        stride = self.game.snakes[0].stride
        if stride and stride.asked is not stride.heading_before:
            self.pace.end_boost()
        pressed_twice = self._boosts.at(self.game.tick)
        if pressed_twice is not None:
            self.pace.boosts += 1 + pressed_twice

    def advance(self, elapsed: float) -> None:
        self.clock.run(elapsed, self.pace.interval(leading_score(self.game)))
        while self.clock.due and not self.done:
            self.step()
            self.clock.catch_up_step()
            if needs_a_moment(self.game):
                self.clock.rest()

    def wind_towards(self, tick: int, now: Callable[[], float]) -> bool:
        """Do one short slice of the way, so that the page never blocks. True once it is there."""
        tick = min(tick, self.replay.steps)
        deadline = now() + SLICE_MS
        while self.game.tick < tick and now() < deadline:
            for _ in range(min(_STEPS_A_LOOK, tick - self.game.tick)):
                self.step()
        return self.game.tick >= tick

    def copy(self) -> TimedPlayback:
        twin = clone(self)
        twin.pace = clone(self.pace)
        twin.clock = StepClock()
        twin._playback = self._playback.copy()
        twin._boosts = self._boosts.copy()
        return twin


def settings_of(replay: Replay) -> Settings:
    """The look and pace that the page noted in a replay, on the replay's own rules."""
    alike = [name for name in PRESET_NAMES if Rules.preset(name) == replay.rules]
    settings = Settings(alike[0] if alike else "classic")
    if replay.note:
        try:
            settings = Settings.from_query(replay.note)
        except OptionError:
            pass  # someone else's note: it only ever held looks and pace
    return settings.on_rules(replay.rules)
