"""The part of the lobby that brings others in. It starts open for the host alone."""

from typing import TYPE_CHECKING

from ...dom import Slot, by_id, document, on_click
from ...words import say, words
from .invitation import Invitation
from .mode import PROJECTOR

if TYPE_CHECKING:
    from .mode import OnlineMode


class InvitationPanel:
    def __init__(self, mode: OnlineMode) -> None:
        self._mode = mode
        self._invitation = Invitation(mode)
        self._panel, self._link = by_id("room-invite"), by_id("room-link")
        self._was_host = False
        self._shown: object = None
        self._qr_code = Slot(by_id("room-qr"), "src")
        self._link.addEventListener("focus", lambda _event: self._link.select())
        on_click("room-copy", self._copy_link)
        by_id("room-projector").href = f"#{mode.name}={PROJECTOR}{mode.code}"

    def show(self) -> None:
        client, invitation = self._mode.client, self._invitation
        if client.is_host and not self._was_host:
            self._was_host = self._panel.open = True
        if self._panel.open:  # a whole class need not ask for the code
            invitation.keep_fresh()
            self._qr_code.show(invitation.qr_code)
        is_locked = bool(client.room and client.room["locked"])
        moment = (invitation.link, invitation.join_code, is_locked, words.language)
        if moment != self._shown:
            self._shown, self._link.value = moment, invitation.link
            by_id("room-code").textContent = invitation.join_code
            how = say("room-is-locked" if is_locked else "room-how", address=invitation.address)
            by_id("room-how").textContent = how
            self._panel.toggleAttribute("data-locked", is_locked)

    def _copy_link(self) -> None:
        self._link.select()
        copied = document.execCommand("copy")  # plain HTTP has no `navigator.clipboard`
        by_id("room-copy").textContent = say("copied" if copied else "share")
