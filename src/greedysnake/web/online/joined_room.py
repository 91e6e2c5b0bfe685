"""This tab's stay in one room, and what of it outlasts a reload."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.lineup import NAME
from ...play.online.client import Client
from ...play.online.news import news
from ...play.online.protocol import MOST_MEMBERS
from ..browser import LocalShelf
from .room_socket import RoomSocket

if TYPE_CHECKING:
    from typing import Any

    from ..page import Page

SEAT_LOST = "seat-lost"

_NAME_STORED_AS = "setting:online:name"
_DEVICE = LocalShelf(prefix="greedysnake-rooms:")  # outlasts the tab, but is in no export
_MOST_REPLAYS = 40


class JoinedRoom:
    def __init__(self, page: Page, code: str, *, create: bool) -> None:
        self.code = code
        self.path = f"rooms/{code}/"
        self.complaint = ""  # a refusal, or SEAT_LOST
        self._page = page
        self._shelf = LocalShelf("sessionStorage")
        self._token = self._shelf.get("token:" + code) or ""
        lines = [
            line.partition(" ") for line in (self._shelf.get("replays:" + code) or "").split("\n")
        ]
        self.replays = [(number, text) for number, _, text in lines if text]
        page.archive.expect(_NAME_STORED_AS, lambda item: NAME.parse(item["value"]))
        stored = page.archive.read(_NAME_STORED_AS)
        self.client = Client(stored["value"] if stored else "", create=create, token=self._token)
        self.client.former = _former_tokens()
        self._room = self.client.room  # as last reported
        self.connect()

    @property
    def member(self) -> dict[str, Any] | None:
        """This player, as the room lists them."""
        members = self.client.room["members"] if self.client.room else []
        return next((member for member in members if member["number"] == self.client.me), None)

    @property
    def is_host(self) -> bool:
        return self.client.room is not None and self.client.room["host"] == self.client.me

    @property
    def in_match(self) -> bool:
        return self.client.room is not None and self.client.room["match"]

    @property
    def sits_out(self) -> bool:
        return self.in_match and self.socket.is_up and not (self.member and self.member["ready"])

    @property
    def is_steering(self) -> bool:
        return self.client.round is not None and self.client.round.is_steered

    def name_of(self, member: dict[str, Any]) -> str:
        return member["name"] or self._page.words.say("player-number", number=member["number"])

    def connect(self) -> None:
        self.client.farewell = ""
        self.socket = RoomSocket(self.path + "socket", self.client, self._take_note)

    def rename(self, name: str) -> None:
        self._page.archive.write(_NAME_STORED_AS, {"value": name})
        self._go_by(name)

    def leave(self) -> None:
        self.client.say("leave")
        self.socket.close()
        self._shelf.remove("token:" + self.code)
        self._shelf.remove("replays:" + self.code)

    def _go_by(self, name: str) -> None:
        self.client.name = name or self._page.words.say("player-number", number=self.client.me)
        self.client.say("rename", name=self.client.name)

    def _take_note(self) -> None:
        """After each message, and not each frame: a hidden page has no frames."""
        client = self.client
        if client.token != self._token:
            if self._token:
                self.complaint = SEAT_LOST
            self._token = client.token
            self._shelf.put("token:" + self.code, client.token)
            others = [token for token in _former_tokens() if token != client.token]
            _DEVICE.put("tokens", " ".join([client.token] + others))
        if client.room is not self._room:
            events = news(self._room, client.room, client.me) if self._room and client.room else []
            lines = [self._page.words.say("news-" + e, name=self.name_of(m)) for e, m in events]
            if lines:
                self._page.notice.flash("news", news=" · ".join(lines[-2:]))
            self._room = client.room
        if client.refusal:
            self.complaint, client.refusal = client.refusal, ""
        if not client.name and self.member:
            self._go_by(self.member["name"])
        if client.round and client.round.replay_text:
            self._keep_replay((str(client.round.number), client.round.replay_text))

    def _keep_replay(self, replay: tuple[str, str]) -> None:
        if replay not in self.replays[-1:]:
            self.replays = self.replays[1 - _MOST_REPLAYS :] + [replay]
            lines = [" ".join(kept) for kept in self.replays]
            self._shelf.put("replays:" + self.code, "\n".join(lines))


def _former_tokens() -> list[str]:
    return (_DEVICE.get("tokens") or "").split()[:MOST_MEMBERS]
