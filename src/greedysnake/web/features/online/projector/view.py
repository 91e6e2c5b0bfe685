"""The whole board, who leads, and how to join, large enough for the back of a classroom."""

from typing import TYPE_CHECKING

from ....dom import Slot, by_id, document, on_click
from ....words import say, words
from .. import status
from ..invitation import Invitation
from ..members import MemberCards, Standings, head_count
from ..room_socket import CLOSED
from ..round_screen import RoundScreen
from ..rules_editor import headline, plan_of

if TYPE_CHECKING:
    from typing import Any

    from ..mode import OnlineMode

_ROWS = 8


class ProjectorScreen(RoundScreen):
    shows_whole_board = True

    def __init__(self, mode: OnlineMode) -> None:
        super().__init__(mode)
        self.mount("projector-parts")
        self.roster.rows = _ROWS
        self._invitation = Invitation(mode)
        self._members = MemberCards(by_id("projector-members"))
        self._standings = Standings(by_id("projector-standings"))
        self._qr_code = Slot(by_id("projector-qr"), "src")
        self._shown: object = None
        by_id("projector-full").hidden = not getattr(document, "fullscreenEnabled", False)
        on_click("projector-full", _toggle_full_screen)
        on_click("projector-leave", mode.leave)
        on_click("projector-retry", mode.connect)
        mode.ask_for_rematch = lambda: None

    def update(self) -> None:
        mode, client, invitation = self.mode, self.mode.client, self._invitation
        invitation.keep_fresh()
        ways_in = (invitation.link, invitation.join_code)
        moment = (mode.moment(), ways_in, mode.session.finished, words.language)
        if moment == self._shown:
            return
        self._shown = moment
        by_id("projector-trouble").textContent = status.trouble(mode)
        by_id("projector-retry").hidden = mode.socket.state != CLOSED
        by_id("projector-join").hidden = not (client.room and mode.socket.is_up)
        by_id("projector-address").textContent = invitation.address
        by_id("projector-code").textContent = invitation.join_code
        if client.room:
            self._show_room(client.room)

    def _show_room(self, room: dict[str, Any]) -> None:
        client, is_over = self.mode.client, self.mode.session.finished
        self._qr_code.show(self._invitation.qr_code)
        by_id("projector-join").toggleAttribute("data-locked", room["locked"])
        by_id("projector-table").hidden = not client.standings
        if self.situation == "match" and not is_over:  # none of the rest is in sight
            return
        self._standings.show(client, _ROWS)
        self._members.show(client, room)
        lines = [self.ending().title] if is_over else [say("note-between")] if room["match"] else []
        lines += [headline(plan_of(room)), head_count(room)]
        by_id("projector-news").textContent = lines[0]
        by_id("projector-count").textContent = " · ".join(lines[1:])


def _toggle_full_screen() -> None:
    if document.fullscreenElement:
        document.exitFullscreen()
    else:
        document.documentElement.requestFullscreen()
