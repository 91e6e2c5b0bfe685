"""What every input device talks to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.game import Game
from .clock import FrameTimer
from .session import Session

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.direction import Direction
    from .settings import Settings


class Cabinet:
    """Like an arcade cabinet: one game at a time, and a few controls that always work."""

    def __init__(self, settings: Settings, next_seed: Callable[[], int]) -> None:
        self.settings = settings
        self._next_seed = next_seed
        self._timer = FrameTimer()
        self.reset()

    def reset(self) -> None:
        game = Game(self.settings.rules, self._next_seed())
        self.session = Session(game, self.settings.new_pace())

    def start(self) -> None:
        if self.session.finished:
            self.reset()
        self.session.start()

    def pause(self) -> None:
        self.session.pause()

    def pause_or_start(self) -> None:
        if self.session.running:
            self.pause()
        else:
            self.start()

    def turn(self, direction: Direction) -> None:
        self.session.turn(direction)

    def configure(self, settings: Settings) -> None:
        """Take new settings. A change of looks alone keeps the game in progress."""
        keeps_game = settings.plays_like(self.settings)
        self.settings = settings
        if not keeps_game:
            self.reset()

    def frame(self, now: float) -> None:
        self.session.advance(self._timer.elapsed(now))
