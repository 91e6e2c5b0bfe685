"""What only a room's owner can do: lock it, list it, manage its members and clear its standings."""

from typing import TYPE_CHECKING

from ...dialog import Dialog
from ...dom import by_id, on_click
from ...words import say
from .member_form import open_member_dialog

if TYPE_CHECKING:
    from typing import Any

    from ...dom import Event
    from .mode import OnlineMode


class HostTools:
    def __init__(self, mode: OnlineMode) -> None:
        self._mode = mode
        lock, listing = by_id("room-lock"), by_id("room-list")
        lock.addEventListener("change", lambda _event: mode.ask("lock", locked=lock.checked))
        listing.addEventListener("change", lambda _event: mode.ask("list", listed=listing.checked))
        by_id("room-members").addEventListener("click", self._on_member)
        on_click("room-readmit", lambda: mode.ask("readmit"))
        on_click("room-clear", self._ask_before_clearing)

    def show(self, room: dict[str, Any]) -> None:
        client = self._mode.client
        by_id("room-tools").hidden = not client.is_owner
        by_id("room-lock").checked, by_id("room-list").checked = room["locked"], room["listed"]
        by_id("room-clear").hidden = not (client.is_owner and client.standings)
        by_id("room-readmit").hidden = not room["removed"]
        by_id("room-readmit").textContent = say("room-readmit", count=room["removed"])

    def _on_member(self, event: Event) -> None:
        if event.target.closest("button"):
            open_member_dialog(self._mode, int(event.target.closest("button").value))

    def _ask_before_clearing(self) -> None:
        dialog = Dialog("clearing")
        on_click("clearing-yes", lambda: self._mode.ask("clear"))
        on_click("clearing-yes", dialog.close)
        dialog.open()
