"""Playing alone, for the record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.game import Game
from .recorded import Recorded
from .solo_session import SoloSession

if TYPE_CHECKING:
    from ..settings import Settings


class Solo(Recorded):
    def _new_game(self) -> Game:
        return Game(self.settings.rules, self._next_seed())

    def _session_for(self, game: Game, settings: Settings) -> SoloSession:
        if len(game.snakes) != 1:
            raise ValueError("this is not a game for one")
        return SoloSession(game, settings)
