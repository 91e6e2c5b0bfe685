"""A race: the same start and the same apples as a recorded game, whose snake is a ghost."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from ...engine.envelope import UnreadableError
from ...engine.game import Game
from ...engine.level.played import level_of
from ...engine.opening import pack_start
from ...engine.replay import Replay
from ..level.mode import contest_of
from ..recorded_mode import RecordedMode
from ..solo.session import SoloSession
from ..timed_playback import TimedPlayback, settings_of

if TYPE_CHECKING:
    from ..navigator import Navigator
    from ..settings import Settings


class RaceMode(RecordedMode):
    name = "race"
    covers = True
    session: RaceSession

    def __init__(self, navigator: Navigator, argument: str) -> None:
        self.rival = rival = Replay.parse(argument)
        if len(rival.start.snakes) != 1 or rival.new_game().over:
            raise UnreadableError("no-race", "only a game of one snake can be raced")
        self.level = level_of(rival)
        self.title = rival.fields.get("day") or (self.level.name if self.level else "")
        # The campaign and the daily keep results of their own.
        self.competes = "stage" not in rival.fields and "day" not in rival.fields
        self.fixed_contest = self._find_contest()
        super().__init__(navigator, str(rival))

    def make_settings(self) -> Settings:
        return settings_of(self.rival).styled_as(self.navigator.settings)

    def new_game(self) -> Game:
        return self.rival.new_game()

    def session_for(self, game: Game) -> RaceSession:
        return RaceSession(game, self)

    def _find_contest(self) -> str:
        if self.level and "level" in self.rival.fields:
            return contest_of(self.level)
        settings, start = settings_of(self.rival), pack_start(self.rival.start)
        if start == pack_start(Game(settings.rules, self.rival.seed).start):
            return settings.contest
        # A hand-placed start may be easier, so its scores compete only with each other.
        return f"{settings.contest}&start={crc32(start):08x}"


class RaceSession(SoloSession):
    def __init__(self, game: Game, race: RaceMode) -> None:
        super().__init__(game, race.settings, race.level)
        self.about.update(race.rival.fields)
        self.ghost = TimedPlayback(race.rival)
        self._now = race.navigator.display.now

    @property
    def lead(self) -> int | None:
        """Above 0 if the player has won and below if the ghost has; None until that is known."""
        if not (self.finished and self.ghost.done):
            return None
        ours, theirs = self._rank(self.game), self._rank(self.ghost.game)
        return (ours > theirs) - (ours < theirs)

    def _rank(self, game: Game) -> tuple[bool, int]:
        """Finishing beats not finishing. Then the quicker finish wins, or else the higher score."""
        return (True, -game.tick) if self._has_won(game) else (False, game.snakes[0].score)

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
