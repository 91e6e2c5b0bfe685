"""A match on one screen: rounds are played until someone has won enough of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.random import LARGEST_SEED
from ..level.mode import fingerprint
from ..recorded_mode import RecordedMode
from ..storage.records import SaveSlot
from .plan import MatchPlan
from .session import CouchRound

if TYPE_CHECKING:
    from ...engine.game import Game
    from ..navigator import Navigator
    from ..session import Session
    from ..settings import Settings
    from ..storage.records import Record

_TALLY = "&tally="


class MatchMode(RecordedMode):
    """The argument is the plan. The score is saved with a round, so as soon as one round ends,
    the next is saved.
    """

    name = "match"
    competes = False

    def __init__(self, navigator: Navigator, argument: str) -> None:
        self._plan = plan = MatchPlan.from_query(argument)
        if plan.flaw() not in ("", "shared-name"):
            raise ValueError("this match cannot be played")
        self.tally = plan.new_tally()
        self.saves_as_it_goes = not plan.is_field  # forty logs of turns take more than a frame
        self.title = plan.level.name if plan.level and not plan.is_field else ""
        super().__init__(navigator, argument.partition(_TALLY)[0])

    def make_settings(self) -> Settings:
        own = self.navigator.settings
        return self._plan.played_settings.paced(relaxed=own.relaxed).styled_as(own)

    def new_game(self) -> Game:
        # Everyone moves one place on each round, so no place favours anyone for long.
        played = self.tally.played
        self._plan.settings = self._plan.settings.paced(relaxed=self.navigator.settings.relaxed)
        return self._plan.new_game(self.navigator.next_seed() ^ (played & LARGEST_SEED), played)

    def session_for(self, game: Game) -> CouchRound:
        if len(game.snakes) != len(self.tally.lineup):
            raise ValueError("the saved round does not fit its line-up")
        return CouchRound(game, self.settings, self.tally)

    @property
    def contest(self) -> str:
        level = self._plan.level
        contest = f"{self._plan.played_settings.contest}&snakes={len(self.tally.lineup)}"
        contest += self._plan.terms_query() and "&" + self._plan.terms_query()
        return contest + ("&level=" + fingerprint(level) if level else "")

    @property
    def origin(self) -> str:
        counts = ",".join([str(count) for count in [self.tally.played] + self.tally.wins])
        return f"match:{self.argument}{_TALLY}{counts}"

    def owns(self, save: Record) -> bool:
        return save.origin.partition(_TALLY)[0] == "match:" + self.argument

    @property
    def has_begun(self) -> bool:
        return self.session.game.tick > 0 or self.tally.played > 0

    def first_session(self) -> Session:
        self.tally.restore([0] * len(self.tally.lineup))
        return super().first_session()

    def session_from(self, save: Record) -> Session:
        counts = [int(text) for text in save.origin.partition(_TALLY)[2].split(",")]
        if len(counts) != 1 + len(self.tally.lineup) or min(counts) < 0:
            raise ValueError("the match's score does not fit its line-up")
        self.tally.restore(counts[1:], played=counts[0])
        return super().session_from(save)

    def reset(self) -> None:
        """A round that is not over starts again, and the score stays."""
        self.file()
        self.session = self.first_session() if self.session.finished else self.new_session()
        self.save()

    def on_filed(self) -> None:
        if self.session.finished and self.tally.champion is None:
            following = self.describe(self.session_for(self.new_game()), self.origin)
            SaveSlot(self.navigator.records, self.contest).save(following)
