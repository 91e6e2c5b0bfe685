"""What a player's screen and a projector share: the round's board, its roster and its results."""

from typing import TYPE_CHECKING

from ...dom import Slot, by_id
from ...panels.overlay import Caption
from ...screen import Screen
from ...words import say
from ..match.contestants import ContestantList
from ..match.results import round_ending
from .scene import RoundScene

if TYPE_CHECKING:
    from ....play.settings import Settings
    from ...view.scene import Scene
    from .mode import OnlineMode


class RoundScreen(Screen):
    mode: OnlineMode

    def __init__(self, mode: OnlineMode) -> None:
        super().__init__(mode)
        self.roster = ContestantList(self)
        self._situation = Slot(by_id("page"), "data-room")
        self.each_frame.append(lambda: self._situation.show(self.situation))

    @property
    def situation(self) -> str:
        """After a restart a match has no round to show, so everyone waits in the lobby."""
        client = self.mode.client
        if self.mode.socket.is_cut_off:
            return "cut-off"
        if client.room is None:
            return "arriving"
        return "match" if client.in_match and client.round else "lobby"

    def unmount(self) -> None:
        super().unmount()
        self._situation.show(False)

    def scene(self, look: Settings) -> Scene:
        session = self.mode.session
        return RoundScene(session, look) if session.lineup else super().scene(look)  # type: ignore[arg-type]

    def ending(self) -> Caption:
        caption, live = round_ending(self.mode.session), self.mode.client.round
        if live and live.was_stopped:
            return Caption(say("note-stopped"), [], say("rematch"))
        return caption
