"""A leaderboard: one game, at one pace."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.game import Game
from ...engine.presets import PRESET_NAMES
from ...engine.rules import Rules
from ..campaign.stages import stage_named
from ..daily.challenge import Challenge
from ..level.mode import settings_on
from ..options import OptionError
from ..settings import SPEED, Settings
from ..timed_playback import settings_of

if TYPE_CHECKING:
    from ...engine.replay import Replay

PERIODS = ("today", "week", "all")
FIRST_ISSUED_SEED = 1 << 32  # a page's own seeds are smaller
MOST_CHARACTERS = 200_000
MOST_STEPS = 500_000
_PACE_SWITCHES = ("ramp", "boost")


class Leaderboard:
    """Its key is `KIND:NAME:PACE`, such as `preset:neon:200-ramp`."""

    kind = ""
    counts_steps = False  # the fewest win, and not the most points
    has_one_seed = True

    def __init__(self, name: str, pace: str = "") -> None:
        """With no pace, the usual one. Raises ValueError."""
        self.name = name
        self.pace = pace or pace_of(self.usual_settings(relaxed=False))
        self.game_key = f"{self.kind}:{name}"
        self.key = f"{self.game_key}:{self.pace}"
        parts = self.pace.split("-")
        values: dict[str, object] = {switch: switch in parts for switch in _PACE_SWITCHES}
        values["speed"] = SPEED.parse(parts[0])
        self.settings = self.usual_settings(relaxed=False).updated(values)
        if pace_of(self.settings) != self.pace or (
            self.has_one_seed and self.pace not in self.paces
        ):
            raise OptionError("boards", self.key, ", ".join(self.paces))

    @property
    def paces(self) -> list[str]:
        """The usual one, and any slower one for touch."""
        usual, slower = [pace_of(self.usual_settings(relaxed=it)) for it in (False, True)]
        return [usual] if usual == slower else [usual, slower]

    def usual_settings(self, *, relaxed: bool) -> Settings:
        raise NotImplementedError

    def new_game(self, seed: int) -> Game:
        raise NotImplementedError

    def result_of(self, game: Game) -> int:
        """0 if it has none to show."""
        return max(0, game.snakes[0].score)

    @property
    def fields(self) -> dict[str, str]:
        """By which a replay says that it is of this game."""
        return {}


class PresetBoard(Leaderboard):
    kind = "preset"
    has_one_seed = False

    def usual_settings(self, *, relaxed: bool) -> Settings:
        return Settings(self.name, relaxed=relaxed)

    def new_game(self, seed: int) -> Game:
        return Game(Rules.preset(self.name), seed)


class DailyBoard(Leaderboard):
    kind = "daily"

    def __init__(self, name: str, pace: str = "") -> None:
        self._challenge = Challenge(name)
        super().__init__(name, pace)

    def usual_settings(self, *, relaxed: bool) -> Settings:
        return self._challenge.settings(Settings())

    def new_game(self, seed: int) -> Game:
        return self._challenge.new_game()

    @property
    def fields(self) -> dict[str, str]:
        return {"day": self.name}


class CampaignBoard(Leaderboard):
    kind = "campaign"
    counts_steps = True

    def __init__(self, name: str, pace: str = "") -> None:
        self.stage = stage_named(name)
        super().__init__(self.stage.name, pace)

    def usual_settings(self, *, relaxed: bool) -> Settings:
        return settings_on(self.stage.level, Settings(relaxed=relaxed))

    def new_game(self, seed: int) -> Game:
        return self.stage.level.new_game(self.stage.seed)

    def result_of(self, game: Game) -> int:
        return game.tick if self.stage.level.is_complete(game) else 0

    @property
    def fields(self) -> dict[str, str]:
        return {"level": self.stage.level.link_text(), "stage": self.name}


_KINDS = {kind.kind: kind for kind in (PresetBoard, DailyBoard, CampaignBoard)}


def board_named(key: str) -> Leaderboard:
    """Its pace may be left out. Raises OptionError."""
    kind, _, rest = key.partition(":")
    name, _, pace = rest.partition(":")
    try:
        return _KINDS[kind](name, pace)
    except (KeyError, ValueError):
        raise OptionError("boards", key, "preset:classic, daily:YYYY-MM-DD, campaign:1")


def board_of(replay: Replay) -> Leaderboard | None:
    """The one that a replay says it belongs on. Only the server's check shows that it does."""
    games = [f"preset:{name}" for name in PRESET_NAMES if Rules.preset(name) == replay.rules]
    for field, kind in (("day", "daily"), ("stage", "campaign")):
        if field in replay.fields:
            games = [f"{kind}:{replay.fields[field]}"]
    try:
        return board_named(f"{games[0]}:{pace_of(settings_of(replay))}") if games else None
    except OptionError:
        return None


def pace_of(settings: Settings) -> str:
    return "-".join([str(settings["speed"])] + [it for it in _PACE_SWITCHES if settings[it]])
