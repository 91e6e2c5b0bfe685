"""Playing the day's challenge. Each day is a contest of its own, with a best score."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..modes.solo import Solo
from ..modes.solo_session import SoloSession
from .challenge import Challenge
from .dates import streak

if TYPE_CHECKING:
    from ...engine.game import Game
    from ..session import Session
    from ..settings import Settings
    from ..storage.records import Entry, Records

_DAY_MARK = "&daily="


class DailySession(SoloSession):
    kind = "daily"
    title = ""  # the date, by which the records list it


class Daily(Solo):
    """A game belongs to the day on which it was dealt. The next one is dealt for today."""

    def __init__(self, look: Settings, records: Records, day: str = "") -> None:
        self._records = records
        self.challenge = Challenge(day or self.today())
        super().__init__(self.challenge.settings(look), records, lambda: self.challenge.seed)

    @property
    def contest(self) -> str:
        return self.settings.contest + _DAY_MARK + self.challenge.day

    def today(self) -> str:
        return self._records.new_stamp().partition("T")[0]

    def new_session(self) -> Session:
        self.challenge = Challenge(self.today())
        self.settings = self.challenge.settings(self.settings)
        return super().new_session()

    def unfinished(self) -> Entry | None:
        saves = [entry for entry in self._records.unfinished() if entry.contest == self.contest]
        return saves[-1] if saves else None

    def streak(self) -> int:
        """A day counts once it has a best score, which takes one point."""
        keys = [key for key in self._records.archive.names("best") if _DAY_MARK in key]
        return streak([key.rpartition(_DAY_MARK)[2] for key in keys], self.challenge.day)

    def _origin(self) -> str:
        return "daily:" + self.challenge.day

    def _session_for(self, game: Game, settings: Settings) -> SoloSession:
        dealt = (1, self.challenge.seed, self.settings.contest)
        if (len(game.snakes), game.seed, settings.contest) != dealt:
            raise ValueError("this is not that day's game")
        session = DailySession(game, settings)
        session.title = self.challenge.day
        return session
