"""A room's link and QR code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import by_id, document, on_click, window

if TYPE_CHECKING:
    from typing import Any

    from ..page import Page
    from .joined_room import JoinedRoom


class Invitation:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._link = by_id("room-link")
        self._code = ""
        self._link.addEventListener("focus", lambda _event: self._link.select())
        on_click(by_id("room-copy"), self._copy)

    def show(self, joined: JoinedRoom) -> None:
        if joined.code == self._code or not joined.socket.is_up:
            return
        self._code = code = joined.code
        self._link.value = self._page.link.to("online", code)
        by_id("room-qr").src = joined.path + "qr.svg"

        def improve(invite: Any) -> None:
            """This page's own address may be 127.0.0.1, which is no use to anyone else."""
            if code == self._code and hasattr(invite, "link"):
                self._link.value = invite.link
                self._page.link.base = invite.link.partition("#")[0]

        answer = window.fetch(joined.path + "invite").then(lambda response: response.json())
        answer.then(improve, lambda _error: None)

    def _copy(self) -> None:
        self._link.select()
        copied = document.execCommand("copy")  # plain HTTP has no `navigator.clipboard`
        by_id("room-copy").textContent = self._page.words.say("copied" if copied else "share")
