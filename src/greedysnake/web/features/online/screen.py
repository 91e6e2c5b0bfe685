"""A room's board, and its lobby, which opens by itself when there is something to do there."""

from typing import TYPE_CHECKING

from ....play.online.client import SEAT_LOST
from ...dom import Slot, by_id
from ...screen import Screen
from ..match.contestants import ContestantList
from ..match.results import round_ending
from .lobby import Lobby
from .mode import OnlineMode
from .room_socket import CLOSED, UNREACHABLE
from .scene import RoundScene

if TYPE_CHECKING:
    from ....play.settings import Settings
    from ...panels.overlay import Caption
    from ...screen import Step
    from ...view.scene import Scene


class RoomScreen(Screen):
    mode: OnlineMode

    def __init__(self, mode: OnlineMode) -> None:
        super().__init__(mode)
        self.mount("room-parts")
        ContestantList(self)
        self._lobby = Lobby(mode)
        self.own(self._lobby.dialog)
        self._phase = Slot(by_id("page"), "data-room")
        self._situation = ""
        self._round: object = None
        mode.ask_for_rematch = self._ask_for_rematch

    def unmount(self) -> None:
        super().unmount()
        self._phase.show(False)

    def update(self) -> None:
        self._lobby.show()
        self._follow_situation()
        if self.mode.client.round is not self._round:
            self._round = self.mode.client.round
            if self.mode.client.is_steering:
                self._lobby.dialog.hide()

    def scene(self, look: Settings) -> Scene:
        session = self.mode.session
        return RoundScene(session, look) if session.lineup else super().scene(look)  # type: ignore[arg-type]

    def next_step(self) -> Step:
        return "to-room", self._lobby.dialog.open

    def ending(self) -> Caption:
        return round_ending(self.mode.session)

    def _follow_situation(self) -> None:
        mode, live = self.mode, self.mode.client.round
        situation = "match" if mode.client.in_match else "lobby"
        if mode.socket.state in (UNREACHABLE, CLOSED):
            situation = "cut-off"
        elif mode.client.room is None:
            situation = "arriving"
        if situation == self._situation:
            return
        before, self._situation = self._situation, situation
        self._phase.show(situation)
        has_champion = live is not None and live.tally.champion is not None
        if situation == "match" and mode.client.complaint != SEAT_LOST:
            self._lobby.dialog.hide()
        elif not (before == "match" and situation == "lobby" and has_champion):
            self._lobby.dialog.open()

    def _ask_for_rematch(self) -> None:
        self._lobby.dialog.open()
        if self.mode.session.finished:
            self._lobby.be_ready()


open_mode, open_screen = OnlineMode, RoomScreen
