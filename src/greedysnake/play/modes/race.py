"""Playing a recorded game's seed beside its ghost."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from ...engine.game import Game
from ...engine.opening import pack_start
from ..reel import Reel, settings_of
from .solo import Solo

if TYPE_CHECKING:
    from ...engine.replay import Replay
    from ..settings import Settings
    from ..storage.records import Records
    from .solo_session import SoloSession


class Race(Solo):
    def __init__(self, rival: Replay, records: Records) -> None:
        super().__init__(settings_of(rival), records, lambda: rival.seed)
        self._rival = rival
        self._rival_text = str(rival)
        start = pack_start(rival.start)
        is_usual = start == pack_start(Game(self.settings.rules, rival.seed).start)
        # A hand-placed start may be easier, so its scores compete only with each other.
        self._suffix = "" if is_usual else f"&start={crc32(start):08x}"

    @property
    def contest(self) -> str:
        return self.settings.contest + self._suffix

    def _new_game(self) -> Game:
        return self._rival.new_game()

    def _origin(self) -> str:
        return "race:" + self._rival_text

    def _session_for(self, game: Game, settings: Settings) -> SoloSession:
        session = super()._session_for(game, settings)
        session.kind = "race"
        session.ghost = Reel(self._rival)
        return session
