"""A field makes much garbage. Left alone, it is often collected in the frame that takes a step."""

import gc
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ....play.mode import Mode

_EVERY_STEPS = 3
_QUIET = 0.8  # of a step: by then the bots have chosen, and the ranking is written


class QuietCollector:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._tick = 0

    def update(self) -> None:
        session = self._mode.session
        if abs(session.game.tick - self._tick) >= _EVERY_STEPS and session.fraction > _QUIET:
            self._tick = session.game.tick
            gc.collect()
