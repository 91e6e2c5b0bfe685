"""A match: rounds are played until someone has won enough of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.game import Game
from ...engine.setup import fair_snakes
from ..modes.recorded import Recorded
from ..settings import read_query
from .plan import Plan
from .round import Round
from .tally import Tally

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..settings import Settings
    from ..storage.records import Records


class Match(Recorded):
    competes = False

    def __init__(self, plan: Plan, records: Records, next_seed: Callable[[], int]) -> None:
        super().__init__(plan.settings, records, next_seed)
        self._plan = plan
        self._tally = self._new_tally()

    @classmethod
    def from_origin(cls, origin: str, records: Records, next_seed: Callable[[], int]) -> Match:
        """The match that a saved round belongs to. Raises ValueError if that is damaged."""
        match = cls(Plan.from_query(origin), records, next_seed)
        counts = [int(text) for text in read_query(origin).get("tally", "").split(",")]
        if len(counts) != 1 + len(match._plan.lineup) or match._plan.flaw():
            raise ValueError("the match's score does not fit its line-up")
        match._tally = Tally(counts[1:], match._plan.rounds, counts[0])
        return match

    @property
    def contest(self) -> str:
        return f"{self.settings.contest}&snakes={len(self._plan.lineup)}"

    def _new_tally(self) -> Tally:
        return Tally([0] * len(self._plan.lineup), self._plan.rounds)

    def _new_game(self) -> Game:
        if self._tally.champion is not None:
            self._tally = self._new_tally()
        rules, played = self.settings.rules, self._tally.played
        lengths = [contestant.length for contestant in self._plan.lineup]
        # Everyone moves one place on each round, so no place favours anyone for long.
        return Game(rules, self._next_seed() ^ played, snakes=fair_snakes(rules, lengths, played))

    def _session_for(self, game: Game, settings: Settings) -> Round:
        if len(game.snakes) != len(self._plan.lineup):
            raise ValueError("the saved round does not fit its line-up")
        return Round(game, settings, self._plan.lineup, self._tally)

    def _origin(self) -> str:
        counts = ",".join([str(count) for count in [self._tally.played] + self._tally.wins])
        return f"match:{self._plan.as_query()}&tally={counts}"
