"""A member's board and bar, and the lobby, which opens by itself when there is something to do."""

from typing import TYPE_CHECKING

from ....play.online.client import SEAT_LOST
from ...browser import IS_TOUCH
from ...dom import Slot, by_id, on_click
from ...words import say, words
from . import status
from .lobby import Lobby
from .round_screen import RoundScreen

if TYPE_CHECKING:
    from ...screen import Step
    from .mode import OnlineMode


class RoomScreen(RoundScreen):
    def __init__(self, mode: OnlineMode) -> None:
        super().__init__(mode)
        self.mount("room-parts")
        self._lobby = Lobby(mode)
        self.own(self._lobby.dialog)
        self._role, self._is_in = Slot(by_id("role")), Slot(by_id("join-in"), "hidden")
        self._lines = [(Slot(e), Slot(e, "data-line")) for e in (by_id("line"), by_id("room-line"))]
        self._followed = ""
        self._seat: object = None
        self._shown: object = None
        self._line: object = None
        on_click("open-room", self._lobby.dialog.open)
        on_click("join-in", self._lobby.be_ready)
        mode.ask_for_rematch = self._ask_for_rematch

    def update(self) -> None:
        mode, client, live = self.mode, self.mode.client, self.mode.client.round
        self._follow_situation()
        if live and (live, live.seat) != self._seat:
            self._seat = (live, live.seat)
            self.shows_whole_board = live.seat is None and not IS_TOUCH
            if client.is_steering:
                self._lobby.dialog.hide()
        own = live and live.seat is not None and live.lineup[live.seat].name
        in_round = (self._seat, own, mode.is_seated, live and live.ended)
        moment = (mode.moment(), in_round, words.language)
        if moment != self._shown:
            self._shown = moment
            self._role.show(status.role(mode) if live or client.in_match else "")
            self._is_in.show(not mode.sits_out)
        self._lobby.show(moment)
        self._show_line()

    def next_step(self) -> Step:
        return "to-room", self._lobby.dialog.open

    def _show_line(self) -> None:
        state, ping = status.line(self.mode)
        if (state, ping, words.language) != self._line:
            self._line = (state, ping, words.language)
            for text, attribute in self._lines:
                text.show(say("line-" + state, ms=ping))
                attribute.show(state)

    def _follow_situation(self) -> None:
        situation, live = self.situation, self.mode.client.round
        if situation == self._followed:
            return
        before, self._followed = self._followed, situation
        has_champion = live is not None and live.tally.champion is not None
        if situation == "match" and self.mode.client.complaint != SEAT_LOST:
            self._lobby.dialog.hide()
        elif not (before == "match" and situation == "lobby" and has_champion):
            self._lobby.dialog.open()

    def _ask_for_rematch(self) -> None:
        self._lobby.dialog.open()
        member = self.mode.client.member
        if self.mode.session.finished and not (member and member.get("watching")):
            self._lobby.be_ready()
