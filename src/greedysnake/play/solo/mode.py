"""The game that the player's own settings describe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.game import Game
from ..recorded_mode import RecordedMode
from .session import SoloSession

if TYPE_CHECKING:
    from ..storage.records import Record


class SoloMode(RecordedMode):
    name = "solo"
    uses_rules = True

    def new_game(self) -> Game:
        return Game(self.settings.rules, self.navigator.next_seed())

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
