"""Playing the campaign: a level until it is complete, and then the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..level import LevelMode
from ..session import WON
from .progress import Progress
from .session import StageSession

if TYPE_CHECKING:
    from ...engine.game import Game
    from ..session import Session
    from ..settings import Settings
    from ..storage.records import Entry, Records
    from .stages import Stage


class Campaign(LevelMode):
    competes = False  # steps count here, and Progress keeps them

    def __init__(self, stage: Stage, settings: Settings, records: Records) -> None:
        self.progress = Progress(records.archive)
        self._turn_to(stage, settings, records)

    def next_session(self) -> Session:
        self.conclude()
        following = self.stage.following
        if self.session.state != WON or following is None:
            return self.new_session()
        self._turn_to(following, self.settings, self._records)
        session = self._session_for(self._new_game(), self.settings)
        session.just_reached = True
        return self._begin(session)

    def conclude(self) -> None:
        session = self.session
        if self._is_open and session.state == WON:
            self.progress.record(self.stage, session.game.tick, str(session.replay()))
        super().conclude()

    def best(self) -> Entry | None:
        return None

    def unfinished(self) -> Entry | None:
        saves = [e for e in self._records.unfinished() if e.item["origin"] == self._origin()]
        return saves[-1] if saves else None

    def _turn_to(self, stage: Stage, settings: Settings, records: Records) -> None:
        super().__init__(stage.level, settings, records, lambda: stage.seed)
        self.stage = stage

    def _origin(self) -> str:
        return "campaign:" + self.stage.name

    def _session_for(self, game: Game, settings: Settings) -> StageSession:
        if game.seed != self.stage.seed or game.rules != self.level.rules_for(1):
            raise ValueError("the saved game is not of this level")
        session = StageSession(game, settings, self.stage)
        session.fewest_steps = self.progress.fewest_steps().get(self.stage.name)
        return session
