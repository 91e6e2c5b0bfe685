"""The game that the player's own settings describe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.game import Game
from ...engine.rules import Rules
from ..storage.membership import take_issued_seed
from .ranked_mode import RankedMode
from .session import SoloSession

if TYPE_CHECKING:
    from ..storage.records import Record


class SoloMode(RankedMode):
    name = "solo"
    uses_rules = True

    def new_game(self) -> Game:
        issued = take_issued_seed(self.navigator.records.store) if self.has_board else None
        return Game(self.settings.rules, issued or self.navigator.next_seed())

    @property
    def has_board(self) -> bool:
        settings = self.settings
        return settings["seed"] is None and settings.rules == Rules.preset(settings.preset)

    def session_for(self, game: Game) -> SoloSession:
        return SoloSession(game, self.settings)

    @property
    def origin(self) -> str:
        return ""

    def owns(self, save: Record) -> bool:
        has_the_seed = (
            self.settings["seed"] is None or str(self.settings["seed"]) == save.item["seed"]
        )
        return not save.origin and save.contest == self.contest and has_the_seed

    def follow_settings(self) -> None:
        """Other rules are another game. This one waits in the records until its rules are back."""
        old, new = self.settings, self.navigator.settings
        if (old.contest, old.rules, old["seed"]) == (new.contest, new.rules, new["seed"]):
            super().follow_settings()
        else:
            self.pause()
            self.settings = new
            self.session = self.first_session()
