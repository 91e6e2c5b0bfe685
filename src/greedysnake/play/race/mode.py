"""A race: the same start and the same apples as a recorded game, whose snake is a ghost."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from ...engine.envelope import UnreadableError
from ...engine.level.played import level_of
from ...engine.opening import pack_start
from ...engine.replay import Replay
from ...engine.replay_check import HARMLESS_AT_HOME, faults_in
from ..daily.challenge import Challenge
from ..daily.dates import is_day
from ..daily.results import PLAYED_DAY, today
from ..level.mode import contest_of
from ..session import READY
from ..solo.ranked_mode import RankedMode
from ..solo.session import SoloSession
from ..timed_playback import TimedPlayback, settings_of
from .sender import sender_of, signed

if TYPE_CHECKING:
    from ...engine.game import Game
    from ..navigator import Navigator
    from ..settings import Settings


class RaceMode(RankedMode):
    """Against a daily, a race is the player's own daily, if it begins on that day."""

    name = "race"
    covers = True
    session: RaceSession

    def __init__(self, navigator: Navigator, argument: str) -> None:
        self.rival = rival = Replay.parse(argument)
        if len(rival.start.snakes) != 1 or rival.new_game().over:
            raise UnreadableError("no-race", "only a game of one snake can be raced")
        self.level = level_of(rival)
        self.sender = sender_of(argument)  # None unless it is a challenge
        self.day = _day_of(rival)
        self.title = self.day or (self.level.name if self.level else "")
        self.fixed_contest = self._find_contest()
        self._ahead = TimedPlayback(rival)
        self._is_day_counted = False
        super().__init__(navigator, signed(str(rival), self.sender))

    @property
    def competes(self) -> bool:  # type: ignore[override]
        """The campaign keeps results of its own."""
        return self.slot.day == self.day if self.day else "stage" not in self.rival.fields

    @property
    def has_board(self) -> bool:
        return bool(self.day) and self.competes

    @property
    def to_beat(self) -> Game | None:
        """The rival's game as it ended. A long one takes some frames to play through."""
        return self._ahead.game if self._ahead.done else None

    def advance(self, elapsed: float) -> None:
        if not (self._ahead.done or self.session.running):
            self._ahead.wind_towards(self.rival.steps, self.navigator.display.now)
        super().advance(elapsed)
        if self.day and not self._is_day_counted and self.session.snake.score > 0 and self.competes:
            self._is_day_counted = True
            self.navigator.records.store.write(PLAYED_DAY, self.day, {})

    def refresh(self) -> None:
        super().refresh()
        is_stale = self.day and self.slot.day != today(self.navigator.records)
        if is_stale and self.session.state == READY:
            self.reset()

    def make_settings(self) -> Settings:
        return settings_of(self.rival).styled_as(self.navigator.settings)

    def new_game(self) -> Game:
        return self.rival.new_game()

    def session_for(self, game: Game) -> RaceSession:
        return RaceSession(game, self)

    def _find_contest(self) -> str:
        if self.day:
            return Challenge(self.day).contest
        if self.level and "level" in self.rival.fields:
            return contest_of(self.level)
        settings, start = settings_of(self.rival), pack_start(self.rival.start)
        if all(fault in HARMLESS_AT_HOME for fault in faults_in(self.rival.new_game().replay())):
            return settings.contest
        # A hand-placed start may be easier, so its scores compete only with each other.
        return f"{settings.contest}&start={crc32(start):08x}"


def _day_of(replay: Replay) -> str:
    """The day that a replay names, if it really has that day's start, rules and pace."""
    day = replay.fields.get("day", "")
    if not is_day(day) or "level" in replay.fields:
        return ""
    challenge, played = Challenge(day), settings_of(replay)
    starts_alike = replay.new_game().replay() == challenge.new_game().replay()
    return day if starts_alike and played.contest == challenge.settings(played).contest else ""


class RaceSession(SoloSession):
    def __init__(self, game: Game, race: RaceMode) -> None:
        super().__init__(game, race.settings, race.level)
        self.about.update(race.rival.fields)
        if not race.day:
            self.about.pop("day", None)
        self.ghost = TimedPlayback(race.rival)
        self._now = race.navigator.display.now

    @property
    def lead(self) -> int | None:
        """Above 0 if the player has won and below if the ghost has; None until that is known."""
        if not (self.finished and self.ghost.done):
            return None
        ours, theirs = self._rank(self.game), self._rank(self.ghost.game)
        return (ours > theirs) - (ours < theirs)

    def is_finish(self, game: Game) -> bool:
        return self._has_won(game)

    def _rank(self, game: Game) -> tuple[bool, int]:
        """Finishing beats not finishing. Then the quicker finish wins, or else the higher score."""
        return (True, -game.tick) if self.is_finish(game) else (False, game.snakes[0].score)

    def advance(self, elapsed: float) -> None:
        super().advance(elapsed)
        if self.finished:
            self.ghost.wind_towards(self.ghost.replay.steps, self._now)

    def _wind_on(self) -> None:
        if self.ghost.wind_towards(self._saved.replay.steps, self._now):
            super()._wind_on()

    def _play(self, elapsed: float) -> None:
        super()._play(elapsed)
        if not self._doomed:
            self.ghost.advance(elapsed)
