"""What a player's screen and a projector share: the round's board, its roster and its results."""

import gc
from typing import TYPE_CHECKING

from ...dom import Slot, by_id
from ...panels.overlay import Caption
from ...screen import Screen
from ...view.scene import CROWD
from ...words import say
from ..match.contestants import ContestantList
from ..match.results import round_ending
from .scene import RoundScene

if TYPE_CHECKING:
    from ....play.settings import Settings
    from ...view.scene import Scene
    from .mode import OnlineMode

_QUIET_FRACTION = 0.62  # of a step: the map and the ranking are done, and the next is yet to come
_STEPS_BETWEEN_COLLECTIONS = 2


class RoundScreen(Screen):
    mode: OnlineMode

    def __init__(self, mode: OnlineMode) -> None:
        super().__init__(mode)
        self.roster = ContestantList(self)
        self._situation = Slot(by_id("page"), "data-room")
        self._collected_at = 0
        self.each_frame += [lambda: self._situation.show(self.situation), self._collect_garbage]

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

    def _collect_garbage(self) -> None:
        """In a crowd, and in a quiet frame, or it would sometimes fall in a step's."""
        live = self.mode.client.round
        if not (live and len(live.lineup) > CROWD and _QUIET_FRACTION < live.shown_fraction < 1):
            return
        if abs(live.shown.tick - self._collected_at) >= _STEPS_BETWEEN_COLLECTIONS:
            self._collected_at = live.shown.tick
            gc.collect()
