"""One try at a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..modes.solo_session import SoloSession
from ..session import OVER, WON

if TYPE_CHECKING:
    from ...engine.game import Game
    from ...engine.level import Level
    from ..settings import Settings


class LevelSession(SoloSession):
    kind = "level"

    def __init__(self, game: Game, settings: Settings, level: Level) -> None:
        super().__init__(game, settings)
        self.level = level
        self.title = level.name
        self.fewest_steps: int | None = None  # in the best completed game before this one

    def _is_decided(self) -> bool:
        return self.game.over or self.level.is_complete(self.game)

    def _finish(self) -> None:
        self.state = WON if self.level.is_complete(self.game) else OVER
