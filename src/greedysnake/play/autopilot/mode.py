"""The autopilot plays, and a person watches. Nothing is recorded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...bots import Autopilot
from ...engine.game import Game
from ..mode import Mode
from ..session import SLICE_MS, WatchedSession

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Direction
    from ..settings import Settings


class AutopilotMode(Mode):
    name = "autopilot"
    covers, waits, uses_rules = True, False, True
    session: AutopilotSession

    def new_session(self) -> AutopilotSession:
        game = Game(self.settings.rules, self.navigator.next_seed())
        return AutopilotSession(game, self.settings, self.navigator.display.now)

    def reset(self) -> None:
        speed = self.session.speed
        super().reset()
        self.session.speed = speed

    def follow_settings(self) -> None:
        before = self.settings
        super().follow_settings()
        if (before.contest, before["seed"]) != (self.settings.contest, self.settings["seed"]):
            self.reset()


class AutopilotSession(WatchedSession):
    speeds = (0.5, 1, 2, 4, 16, 64, 256)
    speed = 2

    def __init__(self, game: Game, settings: Settings, now: Callable[[], float]) -> None:
        super().__init__(game, settings)
        self.pilot = Autopilot()
        self._now = now

    @property
    def interval(self) -> float:
        return self.pace.interval(self.snake.score) / self.speed

    def turn(self, direction: Direction, control: int = 0) -> None:
        self.change_speed(direction.dx - direction.dy)

    def _play(self, elapsed: float) -> None:
        """As many steps as are due, or as fit in a frame."""
        game, clock = self.game, self._clock
        clock.run(elapsed, self.interval)
        deadline = self._now() + SLICE_MS
        while clock.due and not game.over:
            if self._now() > deadline:
                clock.make_due()
                break
            game.step(self.pilot.move(game, self.snake))
            clock.catch_up_step()
        if game.over:
            self._finish()
