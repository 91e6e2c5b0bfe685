"""Only a player who has joined, or who asks to look, fetches the leaderboards' code."""

from typing import TYPE_CHECKING

from ....play.storage.membership import member_name
from ... import packs
from ...dom import Slot, by_id, copy_of, on_click, place
from ...words import say

if TYPE_CHECKING:
    from typing import Any

    from ....play.navigator import Navigator
    from ...page import Page
    from ...screen import Screen


class BoardButton:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._reporter: Any = None
        self._writes = -1
        self._button = place(copy_of("board-button"))[0]
        self._words = Slot(by_id("board-rank"))
        on_click(self._button, lambda: navigator.go("boards"))

    def refresh(self, screen: Screen) -> None:
        session = screen.mode.session
        self._button.hidden = not (session.finished and getattr(screen.mode, "has_board", False))
        self._button.inert = session.has_just_ended
        self.show(screen)

    def show(self, screen: Screen) -> None:
        session, store = screen.mode.session, self._navigator.records.store
        if not (self._reporter or session.running) and self._writes != store.writes:
            self._writes = store.writes  # an import may bring a name at any time
            if member_name(store):
                packs.load(["boards"], self._find_reporter)
        if session.finished:
            self._words.show(self._reporter.standing() if self._reporter else say("leaderboard"))

    def _find_reporter(self) -> None:
        if "boards" in packs.installed:
            name = "greedysnake.web.features.boards.reporter"
            self._reporter = __import__(name, None, None, ["*"]).reporter_of(self._navigator)


def start(page: Page, navigator: Navigator) -> None:
    if "boards" in packs.FEATURES:
        button = BoardButton(navigator)
        page.on_refresh.append(button.refresh)
        page.each_frame.append(button.show)
