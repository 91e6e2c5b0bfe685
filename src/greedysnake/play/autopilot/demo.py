"""The autopilot plays, and a person watches. Nothing is recorded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...bots import Autopilot
from ...engine.game import Game
from ..modes.mode import Mode
from ..session import PAUSED, PLAYING, SLICE_MS, Session

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Direction
    from ..settings import Settings

SPEEDS = (0.5, 1, 2, 4, 16, 64, 256)


class Demo(Mode):
    def __init__(
        self, settings: Settings, next_seed: Callable[[], int], now: Callable[[], float]
    ) -> None:
        self._settings = settings
        self._next_seed = next_seed
        self.now = now
        self.speed: float = 2
        self.shows_route = True

    def new_session(self) -> Flight:
        return Flight(Game(self._settings.rules, self._next_seed()), self._settings, self)


class Flight(Session):
    kind = "autopilot"

    def __init__(self, game: Game, settings: Settings, demo: Demo) -> None:
        super().__init__(game, settings)
        self.demo = demo
        self.state = PLAYING
        self._pilot = Autopilot()

    @property
    def interval(self) -> float:
        return self.pace.interval(self.snake.score) / self.demo.speed

    def advance(self, elapsed: float) -> None:
        super().advance(elapsed)
        self.route = self._pilot.route if self.demo.shows_route and not self.game.over else ()

    def start(self) -> None:
        if self.state == PAUSED:
            self.state = PLAYING

    def turn(self, direction: Direction, control: int = 0) -> None:
        gear = SPEEDS.index(self.demo.speed) - direction.dy + direction.dx
        self.demo.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, gear))]

    def _play(self, elapsed: float) -> None:
        """As many steps as are due, or as fit in a frame."""
        game, clock = self.game, self._clock
        clock.run(elapsed, self.interval)
        deadline = self.demo.now() + SLICE_MS
        while clock.due and not game.over:
            if self.demo.now() > deadline:
                clock.make_due()
                break
            game.step(self._pilot.move(game, self.snake))
            clock.catch_up_step()
        if game.over:
            self._finish()
