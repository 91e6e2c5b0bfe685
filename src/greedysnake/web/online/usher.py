"""Takes the player into a room and out again, and between its lobby and its board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.online.mode import Online
from ..browser import now
from ..dom import Slot, by_id, document, on_click, window
from ..input.buttons import game_button
from ..input.keyboard import hand_keys_to_game
from .codes import is_code, new_code
from .connection import CLOSED, UNREACHABLE
from .lobby import Lobby
from .scene import make_scene
from .status import StatusBar
from .visit import SEAT_LOST, Visit

if TYPE_CHECKING:
    from ...play.online.live_round import LiveRound
    from ...play.session import Session
    from ..page import Page


class Usher:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._visit: Visit | None = None
        self._lobby = Lobby(page)
        self._status = StatusBar(page.words)
        self._phase = Slot(document.documentElement, "data-room")
        page.displays.insert(0, self)  # before the stage, which draws what this works out
        page.scene_makers["online"] = lambda session, look: make_scene(session, look, page.words)
        game_button("open-room", self._lobby.open)
        on_click(by_id("room-leave"), page.cabinet.go_home)
        on_click(by_id("room-new"), lambda: self.enter(""))

    def enter(self, code: str) -> None:
        page = self._page
        if code and not is_code(code):
            page.notice.tell("bye-no-such-room")
            return
        if self._visit and self._visit.code == code:
            return
        page.cabinet.go_home()
        self._visit = visit = Visit(page, code or new_code(), create=not code)
        self._mode = Online(visit.client, now, self._go_on, self._leave)
        self._round: LiveRound | None = None
        self._situation = ""
        page.cabinet.enter(self._mode)
        window.history.replaceState(None, "", "#online=" + visit.code)
        self._lobby.begin(visit)

    def show(self, _session: Session) -> None:
        visit, cabinet = self._visit, self._page.cabinet
        if visit is None:
            return
        self._mode.follow()
        live = visit.client.round
        if live and live is not self._round:
            self._round = live
            self._name_bots(live)
            if live.is_steered:
                self._clear_the_board()
        if cabinet.mode is self._mode:
            cabinet.session = self._mode.session
        self._follow_situation(visit)
        self._status.show(visit)
        self._lobby.show()

    def _follow_situation(self, visit: Visit) -> None:
        """The lobby opens by itself when there is something to do or to read there."""
        situation = "match" if visit.in_match else "lobby"
        if visit.connection.state in (UNREACHABLE, CLOSED):
            situation = "cut-off"
        elif visit.client.room is None:
            situation = "arriving"
        if situation == self._situation:
            return
        before, self._situation = self._situation, situation
        self._phase.show(situation)
        live = visit.client.round
        has_champion = live is not None and live.tally.champion is not None
        if situation == "match" and visit.complaint != SEAT_LOST:
            by_id("room").close()
        elif not (before == "match" and situation == "lobby" and has_champion):
            self._lobby.open()

    def _clear_the_board(self) -> None:
        """The player's snake is about to move, so nothing may cover it."""
        cabinet = self._page.cabinet
        while cabinet.mode not in (self._mode, cabinet.home):
            cabinet.leave()
        for dialog in document.querySelectorAll("dialog[open]:not(#failure)"):
            dialog.close()
        hand_keys_to_game()

    def _name_bots(self, live: LiveRound) -> None:
        for seat, contestant in enumerate(live.lineup):
            if contestant.is_bot:
                contestant.name = self._page.words.say("bot-number", number=seat + 1)

    def _go_on(self) -> None:
        if self._visit and not self._visit.in_match:
            if self._mode.session.finished:
                self._visit.client.say("ready", ready=True)
            self._lobby.open()

    def _leave(self) -> None:
        visit, self._visit = self._visit, None
        if visit:
            visit.leave()
            self._phase.show(False)
            by_id("room").close()
            if self._page.link.fragment == "online=" + visit.code:
                self._page.link.drop_fragment()
