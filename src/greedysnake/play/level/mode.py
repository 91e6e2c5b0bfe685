"""Playing a level again and again, for its one record."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from ...engine.level import Level
from ..recorded_mode import RecordedMode
from ..settings import Settings, relaxed_speed
from ..solo.session import SoloSession

if TYPE_CHECKING:
    from ...engine.game import Game
    from ..navigator import Navigator


class LevelMode(RecordedMode):
    name = "level"

    def __init__(self, navigator: Navigator, argument: str) -> None:
        self.level = Level.from_link(argument)
        self.title, self.fixed_contest = self.level.name, contest_of(self.level)
        super().__init__(navigator, self.level.link_text())

    def make_settings(self) -> Settings:
        return settings_on(self.level, self.navigator.settings)

    def new_game(self) -> Game:
        return self.level.new_game(self.navigator.next_seed())

    def session_for(self, game: Game) -> SoloSession:
        return SoloSession(game, self.settings, self.level)


def settings_on(level: Level, own: Settings) -> Settings:
    """Of the player's own settings only the look and the slower pace count."""
    usual = Settings()
    speed = level.speed or usual["speed"]
    paced = usual.changed("speed", relaxed_speed(speed) if own.relaxed else speed)
    return paced.on_rules(level.rules).styled_as(own)


def contest_of(level: Level) -> str:
    """The same at any pace and in any look."""
    return f"{settings_on(level, Settings()).contest}&level={fingerprint(level)}"


def fingerprint(level: Level) -> str:
    """The same for every version of a mod, so that a game in progress outlasts a save."""
    text = str(level).replace("mods: " + ", ".join(level.mods) + "\n", "")
    return f"{crc32(text.encode()) & 0xFFFFFFFF:08x}"
