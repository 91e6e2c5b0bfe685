"""Only a player who has joined, or who asks to look, fetches the leaderboards' code."""

from typing import TYPE_CHECKING

from ....play.storage.membership import member_name
from ... import packs
from ...dom import by_id, copy_of, on_click, place
from ...words import say

if TYPE_CHECKING:
    from ....play.navigator import Navigator
    from ...page import Page
    from ...screen import Screen


def start(page: Page, navigator: Navigator) -> None:
    def refresh(screen: Screen) -> None:
        session, button = screen.mode.session, by_id("open-board")
        button.hidden = not (session.finished and getattr(screen.mode, "has_board", False))
        button.inert = session.has_just_ended
        if "boards" not in packs.installed:
            by_id("board-rank").textContent = say("leaderboard")
        if not session.running and member_name(navigator.records.store):
            packs.load(["boards"], report)

    def report() -> None:
        if "boards" in packs.installed:
            name = "greedysnake.web.features.boards.reporter"
            __import__(name, None, None, ["*"]).reporter_of(navigator)

    if "boards" in packs.FEATURES:
        place(copy_of("board-button"))
        on_click("open-board", lambda: navigator.go("boards"))
        page.on_refresh.append(refresh)
