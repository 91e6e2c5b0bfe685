"""Playing a level of the campaign. Steps count here, and not points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..level.mode import contest_of, settings_on
from ..session import WON
from ..solo.ranked_mode import RankedMode
from ..solo.session import SoloSession
from ..timed_playback import settings_of
from .progress import Progress
from .stages import stage_named

if TYPE_CHECKING:
    from ...engine.game import Game
    from ..navigator import Navigator
    from ..session import Session
    from ..settings import Settings
    from ..storage.records import Record

_CHANGED_PACE = "changed-pace"  # a replay's field: such a game belongs on neither pace's board


class CampaignMode(RankedMode):
    name = "campaign"
    competes = False
    has_board = True
    fewest_before: int | None = None  # steps, before the finished session

    def __init__(self, navigator: Navigator, argument: str) -> None:
        self.stage = stage_named(argument)
        self.level, self.title = self.stage.level, self.stage.level.name
        self.progress = Progress(navigator.records.store)
        self.fixed_contest = contest_of(self.level)
        super().__init__(navigator, str(self.stage.number))

    def make_settings(self) -> Settings:
        return settings_on(self.level, self.navigator.settings)

    def new_game(self) -> Game:
        return self.level.new_game(self.stage.seed)

    def session_for(self, game: Game) -> SoloSession:
        if game.seed != self.stage.seed:
            raise ValueError("this is some other game")
        session = SoloSession(game, self.settings, self.level)
        session.about["stage"] = self.stage.name
        return session

    @property
    def origin(self) -> str:
        return "campaign:" + self.stage.name

    @property
    def stars(self) -> int:
        return self.stage.stars(self.session.game.tick if self.session.state == WON else None)

    def play_on(self) -> None:
        if self.session.state == WON and self.stage.following:
            self.navigator.go(self.name, str(self.stage.following.number))
        else:
            super().play_on()

    @property
    def has_result(self) -> bool:
        return self.session.state == WON and _CHANGED_PACE not in self.session.about

    def follow_settings(self) -> None:
        if self.has_begun and self.make_settings()["speed"] != self.settings["speed"]:
            self.session.about[_CHANGED_PACE] = ""
        super().follow_settings()

    def session_from(self, save: Record) -> Session:
        session, replay = super().session_from(save), save.replay()
        if _CHANGED_PACE in replay.fields or settings_of(replay)["speed"] != self.settings["speed"]:
            session.about[_CHANGED_PACE] = ""
        return session

    def on_filed(self) -> None:
        super().on_filed()
        if self.session.state == WON:
            self.fewest_before = self.progress.fewest_steps().get(self.stage.name)
            self.progress.record(self.stage, self.session.game.tick, str(self.session.replay()))
