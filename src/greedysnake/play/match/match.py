"""A match on one screen: rounds are played until someone has won enough of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.random import LARGEST_SEED
from ..level.mode import fingerprint
from ..modes.recorded import Recorded
from ..settings import read_query
from .plan import MatchPlan
from .session import CouchRound
from .tally import Tally

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.game import Game
    from ..session import Session
    from ..settings import Settings
    from ..storage.records import Records, Sheet


class Match(Recorded):
    """The score is saved with a round, so the next round is saved as soon as one ends."""

    competes = False

    def __init__(self, plan: MatchPlan, records: Records, next_seed: Callable[[], int]) -> None:
        super().__init__(plan.played_settings, records, next_seed)
        self._plan = plan
        self._tally = Tally(plan.lineup, plan.rounds)
        self._waiting: tuple[CouchRound, Sheet] | None = None

    @classmethod
    def from_origin(cls, origin: str, records: Records, next_seed: Callable[[], int]) -> Match:
        """The match that a saved round belongs to. Raises ValueError if that is damaged."""
        plan = MatchPlan.from_query(origin)
        counts = [int(text) for text in read_query(origin).get("tally", "").split(",")]
        fits = len(counts) == 1 + len(plan.lineup) and min(counts) >= 0
        if not fits or plan.flaw() not in ("", "shared-name"):
            raise ValueError("the match's score does not fit its line-up")
        match = cls(plan, records, next_seed)
        match._tally.restore(counts[1:], played=counts[0])
        return match

    @property
    def contest(self) -> str:
        level = self._plan.level
        contest = f"{self.settings.contest}&snakes={len(self._plan.lineup)}"
        return contest + ("&level=" + fingerprint(level) if level else "")

    def new_session(self) -> Session:
        session, sheet = self._waiting or self._draw_up_round()
        self._waiting = None
        return self._begin(session, sheet)

    def conclude(self) -> None:
        super().conclude()
        if self.session.finished and self._tally.champion is None and not self._waiting:
            self._waiting = self._draw_up_round()

    def give_up(self) -> None:
        super().conclude()
        if self._waiting:
            self._waiting[1].discard()

    def _draw_up_round(self) -> tuple[CouchRound, Sheet]:
        session = self._session_for(self._new_game(), self.settings)
        sheet = self._records.new_sheet(self.contest)
        if self._tally.played:
            sheet.save(session, self._origin())
        return session, sheet

    def _new_game(self) -> Game:
        if self._tally.champion is not None:
            self._tally.restore([0] * len(self._plan.lineup))
        played = self._tally.played
        # Everyone moves one place on each round, so no place favours anyone for long.
        seed = self._next_seed() ^ (played & LARGEST_SEED)
        return self._plan.new_game(seed, played)

    def _session_for(self, game: Game, settings: Settings) -> CouchRound:
        if len(game.snakes) != len(self._plan.lineup):
            raise ValueError("the saved round does not fit its line-up")
        level = self._plan.level
        return CouchRound(game, settings, self._tally, level.name if level else "")

    def _origin(self) -> str:
        counts = ",".join([str(count) for count in [self._tally.played] + self._tally.wins])
        return f"match:{self._plan.as_query()}&tally={counts}"
