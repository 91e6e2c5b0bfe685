"""Watching a replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DOWN, LEFT, RIGHT, UP
from ..lineup import lineup_in_note
from ..reel import Reel
from ..session import PAUSED, PLAYING, Session
from .mode import Mode

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Direction
    from ...engine.replay import Replay

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)

# Seeking starts from the nearest bookmark, a copy of the game. Big boards afford fewer of them.
_CLOSEST_BOOKMARKS = 200
_MOST_BOOKMARKS = 64
_BOOKMARKED_CELLS = 500_000


class Viewer(Mode):
    def __init__(self, replay: Replay, now: Callable[[], float]) -> None:
        self._replay = replay
        self._now = now

    def new_session(self) -> Viewing:
        return Viewing(self._replay, self._now)


class Viewing(Session):
    kind = "replay"
    _reel: Reel
    _searching: Reel

    def __init__(self, replay: Replay, now: Callable[[], float]) -> None:
        reel = Reel(replay)
        super().__init__(reel.game, reel.settings)
        if len(reel.game.snakes) > 1:
            self.lineup = lineup_in_note(replay.note, len(reel.game.snakes))
        self.steps = replay.steps
        self.speed: float = 1
        self.goal: int | None = None  # the tick being sought
        self.state = PLAYING
        self._now = now
        cells = replay.rules.width * replay.rules.height * (len(reel.game.snakes) + 1)
        affordable = max(1, min(_MOST_BOOKMARKS, _BOOKMARKED_CELLS // cells))
        self._spacing = max(_CLOSEST_BOOKMARKS, self.steps // affordable)
        self._bookmarks = [reel.copy()]
        self._show(reel)

    def replay(self) -> Replay:
        return self._reel.replay

    def start(self) -> None:
        if self.state == PAUSED:
            self.state = PLAYING

    def turn(self, direction: Direction, control: int = 0) -> None:
        if direction in (LEFT, RIGHT):
            self.nudge(direction.dx)
        elif direction in (UP, DOWN):
            gear = SPEEDS.index(self.speed) - direction.dy
            self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, gear))]

    def nudge(self, steps: int) -> None:
        self.pause()
        self.seek((self.game.tick if self.goal is None else self.goal) + steps)

    def seek(self, tick: int) -> None:
        """Head for a tick. The picture stays as it is until the search gets there."""
        tick = max(0, min(self.steps, tick))
        nearest = [mark for mark in self._bookmarks if mark.game.tick <= tick][-1]
        for reel in (self._reel, self._searching):
            if nearest.game.tick <= reel.game.tick <= tick:
                nearest = reel
        self._searching = nearest.copy()
        self.goal = tick

    def advance(self, elapsed: float) -> None:
        if self.goal is not None:
            self._search(self.goal)
        elif self.state == PLAYING:
            self._reel.advance(0 if self._fresh else elapsed * self.speed)
            self._fresh = False
            self._bookmark(self._reel)
            if self._reel.done and (self.fraction >= 1 or not self.game.living):
                self._finish()

    def _search(self, goal: int) -> None:
        arrived = self._searching.wind_towards(goal, self._now)
        self._bookmark(self._searching)
        if arrived:
            self.goal = None
            self._show(self._searching)
            if self._reel.done:
                self._finish()
            elif self.finished:
                self.state = PAUSED

    def _show(self, reel: Reel) -> None:
        self._reel = self._searching = reel
        self.game, self.pace, self._clock = reel.game, reel.pace, reel.clock

    def _bookmark(self, reel: Reel) -> None:
        if reel.game.tick >= self._bookmarks[-1].game.tick + self._spacing:
            self._bookmarks.append(reel.copy())
