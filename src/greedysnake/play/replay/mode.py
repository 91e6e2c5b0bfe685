"""Watching a replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.level.played import level_of
from ...engine.names import read_names
from ...engine.replay import Replay
from ..lineup import lineup_in_note, lineup_named
from ..mode import Mode
from ..session import PAUSED, PLAYING, WatchedSession
from ..settings import LOOK_OPTIONS
from ..timed_playback import TimedPlayback, settings_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Direction
    from ..navigator import Navigator
    from ..settings import Settings

# Seeking starts from the nearest bookmark, a copy of the game. Big boards afford fewer of them.
_CLOSEST_BOOKMARKS = 200
_MOST_BOOKMARKS = 64
_BOOKMARKED_CELLS = 500_000


class ReplayMode(Mode):
    name = "replay"
    covers, waits = True, False
    session: ReplaySession

    def __init__(self, navigator: Navigator, argument: str) -> None:
        self.replay = Replay.parse(argument)
        self._look_on_arrival = navigator.settings.values(LOOK_OPTIONS)
        super().__init__(navigator, str(self.replay))

    def make_settings(self) -> Settings:
        """It looks as it was played, until the player changes the look."""
        played, own = settings_of(self.replay), self.navigator.settings
        return (
            played if own.values(LOOK_OPTIONS) == self._look_on_arrival else played.styled_as(own)
        )

    def new_session(self) -> ReplaySession:
        return ReplaySession(self.replay, self.settings, self.navigator.display.now)


class ReplaySession(WatchedSession):
    speeds = (0.25, 0.5, 1, 2, 4, 8, 16)
    _shown: TimedPlayback
    _searching: TimedPlayback

    def __init__(self, replay: Replay, settings: Settings, now: Callable[[], float]) -> None:
        playback = TimedPlayback(replay)
        super().__init__(playback.game, settings)
        self.level = level_of(replay)
        if len(playback.game.snakes) > 1:
            self.lineup = lineup_in_note(replay.note, len(playback.game.snakes))
        self._last_lineup, self._names = self.lineup, read_names(replay) if self.lineup else []
        self._named = -1
        self.steps = replay.steps
        self.goal: int | None = None  # the tick being sought
        self._now = now
        cells = replay.rules.width * replay.rules.height * 2  # a board keeps about so much
        affordable = max(1, min(_MOST_BOOKMARKS, _BOOKMARKED_CELLS // cells))
        self._spacing = max(_CLOSEST_BOOKMARKS, self.steps // affordable)
        self._bookmarks = [playback.copy()]
        self._show(playback)

    def replay(self) -> Replay:
        return self._shown.replay

    def turn(self, direction: Direction, control: int = 0) -> None:
        if direction.dx:
            self.nudge(direction.dx)
        self.change_speed(-direction.dy)

    def nudge(self, steps: int) -> None:
        self.pause()
        self.seek((self.game.tick if self.goal is None else self.goal) + steps)

    def seek(self, tick: int) -> None:
        """Head for a tick. The picture stays as it is until the search gets there."""
        tick = max(0, min(self.steps, tick))
        nearest = [mark for mark in self._bookmarks if mark.game.tick <= tick][-1]
        for playback in (self._shown, self._searching):
            if nearest.game.tick <= playback.game.tick <= tick:
                nearest = playback
        self._searching = nearest.copy()
        self.goal = tick

    def advance(self, elapsed: float) -> None:
        if self.goal is not None:
            self._search(self.goal)
        elif self.state == PLAYING:
            self._shown.advance(0 if self._fresh else elapsed * self.speed)
            self._fresh = False
            self._bookmark(self._shown)
            if self._shown.done and (self.fraction >= 1 or not self.game.living):
                self._finish()
        self._follow_names()

    def _follow_names(self) -> None:
        """In a field, seats change hands."""
        names = [entry for entry in self._names if entry[0] <= self.game.tick]
        if names and len(names) != self._named:
            self._named, self.lineup = len(names), lineup_named(self._last_lineup, names)

    def _search(self, goal: int) -> None:
        arrived = self._searching.wind_towards(goal, self._now)
        self._bookmark(self._searching)
        if arrived:
            self.goal = None
            self._show(self._searching)
            if self._shown.done:
                self._finish()
            elif self.finished:
                self.state = PAUSED

    def _show(self, playback: TimedPlayback) -> None:
        self._shown = self._searching = playback
        self.game, self.pace, self._clock = playback.game, playback.pace, playback.clock

    def _bookmark(self, playback: TimedPlayback) -> None:
        if playback.game.tick >= self._bookmarks[-1].game.tick + self._spacing:
            self._bookmarks.append(playback.copy())
