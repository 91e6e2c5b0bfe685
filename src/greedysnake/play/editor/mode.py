"""Making a level, and trying it out, which leaves nothing in the records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.level import Level, LevelError
from ..level.mode import settings_on
from ..mode import Mode
from ..solo.session import SoloSession
from .draft import Draft
from .history import DraftHistory

if TYPE_CHECKING:
    from ..navigator import Navigator
    from ..settings import Settings

TEST_MARK = "test:"


class EditorMode(Mode):
    """With a level's link text, that level takes the draft's place."""

    name = "editor"
    covers = True
    tool = "wall"
    piece = "1"
    cursor = (0, 0)

    def __init__(self, navigator: Navigator, argument: str) -> None:
        super().__init__(navigator)
        self.history = DraftHistory(navigator.records.store)
        self.has_opened_link = False
        try:
            if argument:
                self.history.replace(Draft.of(Level.from_link(argument)))
                self.has_opened_link = True
        except LevelError as error:
            navigator.display.refuse(error)


class TestPlayMode(Mode):
    name = "editor"
    covers = True

    def __init__(self, navigator: Navigator, argument: str) -> None:
        self.level = Level.from_link(argument[len(TEST_MARK) :])
        self.title = self.level.name
        super().__init__(navigator, TEST_MARK + self.level.link_text())

    def make_settings(self) -> Settings:
        return settings_on(self.level, self.navigator.settings)

    def new_session(self) -> SoloSession:
        game = self.level.new_game(self.navigator.next_seed())
        return SoloSession(game, self.settings, self.level)


def open_mode(navigator: Navigator, argument: str) -> Mode:
    return (TestPlayMode if argument.startswith(TEST_MARK) else EditorMode)(navigator, argument)
