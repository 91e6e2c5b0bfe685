"""A mode whose games are saved as they go, and filed when they end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..options import OptionError
from ..session import LOADING
from ..settings import Settings
from .mode import Mode

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.game import Game
    from ...engine.replay import Replay
    from ..session import Session
    from ..storage.records import Entry, Records, Sheet


class Recorded(Mode):
    competes = True  # for a best score

    def __init__(self, settings: Settings, records: Records, next_seed: Callable[[], int]) -> None:
        self.settings = settings
        self._records = records
        self._next_seed = next_seed

    @property
    def contest(self) -> str:
        """The name under which this mode's scores compete."""
        return self.settings.contest

    def new_session(self) -> Session:
        return self._begin(self._session_for(self._new_game(), self.settings))

    def resume(self, entry: Entry, replay: Replay, now: Callable[[], float]) -> Session:
        """Go on with a saved game. One that is unreadable raises, with nothing changed."""
        from ..reel import Reel

        reel = Reel(replay)
        settings = self._settings_for(entry, reel.settings)
        session = self._session_for(reel.game, settings)
        session.catch_up(reel, now)
        self.settings = settings
        self._begin(session)
        self._sheet.continue_from(entry)
        self._saved_tick = reel.replay.steps
        return session

    def best(self) -> Entry | None:
        return self._records.best(self.contest)

    def save(self) -> None:
        session = self.session
        if self._is_open and (session.game.tick != self._saved_tick or self._sheet.taken):
            self._saved_tick = session.game.tick
            self._sheet.save(session, self._origin())

    def set_aside(self) -> None:
        self.save()

    def conclude(self) -> None:
        if self._is_open:
            self._sheet.close(self.session, competes=self.competes)

    @property
    def _is_open(self) -> bool:
        return not self._sheet.closed and self.session.state != LOADING

    def _new_game(self) -> Game:
        raise NotImplementedError

    def _session_for(self, game: Game, settings: Settings) -> Session:
        raise NotImplementedError

    def _settings_for(self, entry: Entry, played: Settings) -> Settings:
        """The player's own choices if they give the same pace here: `played` pins the speed."""
        try:
            chosen = Settings.from_query(entry.item["settings"])
        except OptionError:
            return played
        chosen = chosen.paced(relaxed=self.settings.relaxed)
        if chosen.contest == played.contest:
            return chosen
        return played.paced(relaxed=self.settings.relaxed)

    def _origin(self) -> str:
        """What it takes, besides the replay, to set this mode up again."""
        return ""

    def _begin(self, session: Session, sheet: Sheet | None = None) -> Session:
        self.session = session
        self._sheet = sheet or self._records.new_sheet(self.contest)
        self._saved_tick = 0
        if self.competes:
            best = self.best()
            session.best = best.score if best else 0
        return session
