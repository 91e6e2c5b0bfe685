"""Playing a level again and again, for its one record."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from ...engine.level.keys import RANGES
from ..modes.recorded import Recorded
from ..settings import LOOK_OPTIONS, RELAXED_PACE, RULE_OPTIONS, Settings
from .session import LevelSession

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.game import Game
    from ...engine.level import Level
    from ..session import Session
    from ..storage.records import Entry, Records, Sheet


class LevelMode(Recorded):
    """Of `settings` only the look and the touch pace count: the level says the rest."""

    def __init__(
        self, level: Level, settings: Settings, records: Records, next_seed: Callable[[], int]
    ) -> None:
        super().__init__(_settings_on(level, settings), records, next_seed)
        self.level = level

    @property
    def contest(self) -> str:
        """The same at any pace and in any look."""
        usual = _settings_on(self.level, Settings())
        return f"{usual.contest}&level={fingerprint(self.level)}"

    def _new_game(self) -> Game:
        return self.level.new_game(self._next_seed())

    def _session_for(self, game: Game, settings: Settings) -> LevelSession:
        if len(game.snakes) != 1 or game.rules != self.level.rules_for(1):
            raise ValueError("the saved game is not of this level")
        return LevelSession(game, settings, self.level)

    def _settings_for(self, entry: Entry, played: Settings) -> Settings:
        return self.settings.changed("speed", played["speed"])

    def _origin(self) -> str:
        return origin_of(self.level)

    def _begin(self, session: Session, sheet: Sheet | None = None) -> Session:
        best = self.best()
        if best and best.ending == "won" and isinstance(session, LevelSession):
            session.fewest_steps = best.item["steps"]
        return super()._begin(session, sheet)


def origin_of(level: Level) -> str:
    return "level:" + level.link_text()


def fingerprint(level: Level) -> str:
    return f"{crc32(str(level).encode()) & 0xFFFFFFFF:08x}"


def _settings_on(level: Level, player: Settings) -> Settings:
    changes = {o.name: player[o.name] for o in LOOK_OPTIONS if o.name in player.changes}
    changes.update({o.name: getattr(level.rules, o.name) for o in RULE_OPTIONS})
    speed = level.speed or Settings()["speed"]
    if player.relaxed:
        speed = min(round(speed * RELAXED_PACE), RANGES["speed"][1])
    changes.update({"speed": speed, "ramp": False, "boost": False})
    return Settings(player.preset, changes, relaxed=player.relaxed)
