"""Takes the player into a room and out again, and between its lobby and its board."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...play.online.client import SEAT_LOST
from ...play.online.protocol import CODE_LENGTH, CODE_LETTERS, is_code
from ...play.online.session import Online
from ..browser import now
from ..dom import Slot, by_id, document, on_click, window
from ..input.keyboard import hand_keys_to_game
from ..match.contestants import name_of
from .joined_room import JoinedRoom
from .lobby import Lobby
from .room_socket import CLOSED, UNREACHABLE
from .scene import make_scene

if TYPE_CHECKING:
    from ...play.online.live_round import LiveRound
    from ...play.session import Session
    from ..page import Page


class RoomScreen:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._joined: JoinedRoom | None = None
        self._lobby = Lobby(page)
        self._phase = Slot(document.documentElement, "data-room")
        page.displays.insert(0, self)  # before the stage, which draws what this works out
        page.scene_makers["online"] = lambda session, look: make_scene(session, look, page.words)
        on_click(by_id("room-leave"), page.cabinet.go_home)
        on_click(by_id("room-new"), lambda: self.enter(""))

    def enter(self, code: str) -> None:
        page = self._page
        if code and not is_code(code):
            page.notice.tell("bye-no-such-room")
            return
        if self._joined and self._joined.code == code:
            return
        page.cabinet.go_home()
        self._joined = joined = JoinedRoom(page, code or _new_code(), create=not code)
        self._mode = Online(joined.client, now, self._go_on, self._leave)
        self._round: LiveRound | None = None
        self._situation = ""
        page.cabinet.enter(self._mode)
        window.history.replaceState(None, "", "#online=" + joined.code)
        self._lobby.begin(joined)

    def show(self, _session: Session) -> None:
        joined, cabinet = self._joined, self._page.cabinet
        if joined is None:
            return
        self._mode.follow()
        live = joined.client.round
        if live and live is not self._round:
            self._round = live
            for seat, contestant in enumerate(live.lineup):
                contestant.name = name_of(self._page.words, contestant, seat)
            if live.is_steered:
                self._clear_the_board()
        if cabinet.mode is self._mode:
            cabinet.session = self._mode.session
        self._follow_situation(joined)
        self._lobby.show()

    def _follow_situation(self, joined: JoinedRoom) -> None:
        """The lobby opens by itself when there is something to do or to read there."""
        situation = "match" if joined.client.in_match else "lobby"
        if joined.socket.state in (UNREACHABLE, CLOSED):
            situation = "cut-off"
        elif joined.client.room is None:
            situation = "arriving"
        if situation == self._situation:
            return
        before, self._situation = self._situation, situation
        self._phase.show(situation)
        live = joined.client.round
        has_champion = live is not None and live.tally.champion is not None
        if situation == "match" and joined.client.complaint != SEAT_LOST:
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

    def _go_on(self) -> None:
        if self._joined and not self._joined.client.in_match:
            self._lobby.open()
            if self._mode.session.finished:
                self._lobby.be_ready()

    def _leave(self) -> None:
        joined, self._joined = self._joined, None
        if joined:
            joined.leave()
            self._phase.show(False)
            by_id("room").close()
            if self._page.link.fragment == "online=" + joined.code:
                self._page.link.drop_fragment()


def _new_code() -> str:
    noise = window.crypto.getRandomValues(js.Uint8Array.new(CODE_LENGTH))
    return "".join([CODE_LETTERS[noise.at(i) % len(CODE_LETTERS)] for i in range(CODE_LENGTH)])
