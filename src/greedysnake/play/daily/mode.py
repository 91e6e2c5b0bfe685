"""Playing a day's challenge. Each day is a contest of its own, with a best score."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..options import OptionError
from ..session import READY
from ..solo.ranked_mode import RankedMode
from ..solo.session import SoloSession
from .challenge import Challenge
from .results import DAY_MARK, PLAYED_DAY, days_in_a_row, today

if TYPE_CHECKING:
    from ...engine.game import Game
    from ..navigator import Navigator
    from ..session import Session
    from ..settings import Settings


class DailyMode(RankedMode):
    """A game belongs to the day on which it began. An earlier day can be played for practice.

    The address names the day, except while it means "today, whenever that is".
    """

    name = "daily"

    def __init__(self, navigator: Navigator, argument: str) -> None:
        self.navigator = navigator
        try:
            self.challenge = Challenge(argument or self.today())
        except ValueError:
            raise OptionError(self.name, argument, "YYYY-MM-DD")
        if argument > self.today():
            raise OptionError(self.name, argument, "… " + self.today())
        self._counted = ""
        super().__init__(navigator, argument)

    def today(self) -> str:
        return today(self.navigator.records)

    def make_settings(self) -> Settings:
        return self.challenge.settings(self.navigator.settings)

    def new_game(self) -> Game:
        return self.challenge.new_game()

    def session_for(self, game: Game) -> SoloSession:
        if (game.seed, game.rules.twists) != (self.challenge.seed, self.challenge.twists):
            raise ValueError("this is not that day's game")
        session = SoloSession(game, self.settings)
        session.about["day"] = self.title = self.challenge.day
        return session

    @property
    def contest(self) -> str:
        return self.settings.contest + DAY_MARK + self.challenge.day

    @property
    def origin(self) -> str:
        return "daily:" + self.challenge.day

    @property
    def competes(self) -> bool:  # type: ignore[override]
        return self.slot.day == self.challenge.day

    @property
    def is_stale(self) -> bool:
        """Whether the day has ended since this game was set up."""
        return self.competes and self.challenge.day != self.today()

    def advance(self, elapsed: float) -> None:
        super().advance(elapsed)
        day = self.challenge.day
        if self.session.snake.score > 0 and self._counted != day and self.competes:
            self._counted = day
            self.navigator.records.store.write(PLAYED_DAY, day, {})
        is_dated = not self.competes or (self.has_begun and not self.session.finished)
        self.argument = day if is_dated else ""

    def refresh(self) -> None:
        super().refresh()
        if self.session.state == READY and self.is_stale:
            self.reset()

    def reset(self) -> None:
        self.file()
        self.session = self._todays_session() if self.is_stale else self.new_session()

    def play_on(self) -> None:
        """A new day's twists want a look first."""
        if self.is_stale:
            self.reset()
        else:
            super().play_on()

    def streak(self) -> int:
        return days_in_a_row(self.navigator.records)

    def _todays_session(self) -> Session:
        self.challenge = Challenge(self.today())
        self.settings = self.make_settings()
        return self.first_session()
