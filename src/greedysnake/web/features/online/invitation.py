"""The ways into a room: its link, the link's QR code, and a join code that is kept fresh."""

from typing import TYPE_CHECKING

from ...browser import link_to, now
from ...dom import document
from .requests import request

if TYPE_CHECKING:
    from typing import Any

    from .mode import OnlineMode

_RETRY_MS = 5000


class Invitation:
    def __init__(self, mode: OnlineMode) -> None:
        self._mode = mode
        self.link = link_to(mode.name, mode.code)
        self.qr_code = f"rooms/{mode.code}/qr.svg"
        self.join_code = ""  # in two halves, to be read out
        self._due = 0.0
        request("GET", mode.code + "/invite", self._take_link)

    @property
    def address(self) -> str:
        """What there is to type."""
        return self.link.partition("://")[2].partition("#")[0].rstrip("/")

    def keep_fresh(self) -> None:
        """In each frame that shows it. The page may have slept, so a new connection asks again."""
        room = self._mode.client.room
        if not (room and self._mode.socket.is_up) or room["locked"]:
            self.join_code, self._due = "", 0
        elif now() >= self._due:
            self._due = now() + _RETRY_MS
            request("POST", self._mode.code + "/join-code", self._take_code)

    def _take_code(self, answer: dict[str, Any]) -> None:
        code = answer.get("join_code", "")
        self.join_code = (code[:3] + " " + code[3:]).strip()
        self._due = now() + max(1000, 1000 * answer["seconds"]) if code else self._due

    def _take_link(self, answer: dict[str, Any]) -> None:
        """This page's own address may be 127.0.0.1, which is no use to anyone else."""
        if "link" in answer:
            self.link = answer["link"]
            document.documentElement.dataset.sharedAs = self.link.partition("#")[0]
