"""One try at a level of the campaign."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..level import LevelSession

if TYPE_CHECKING:
    from ...engine.game import Game
    from ..settings import Settings
    from .stages import Stage


class StageSession(LevelSession):
    kind = "campaign"

    def __init__(self, game: Game, settings: Settings, stage: Stage) -> None:
        super().__init__(game, settings, stage.level)
        self.stage = stage
        self.just_reached = False

    def start(self) -> None:
        """The press that brings a new level on does not also set off: it wants a look first."""
        if self.just_reached:
            self.just_reached = False
        else:
            super().start()
