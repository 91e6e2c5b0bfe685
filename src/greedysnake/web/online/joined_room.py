"""This tab's stay in one room, in words, and what of it outlasts a reload."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.rules import MOST_SNAKES
from ...play.lineup import NAME
from ...play.online.client import SEAT_LOST, Client
from ...play.online.protocol import MOST_MEMBERS
from ..browser import LocalShelf
from .room_socket import CLOSED, UNREACHABLE, RoomSocket

if TYPE_CHECKING:
    from typing import Any

    from ..page import Page

ROOM_IS_GONE = ("no-such-room", "room-failed")
_NO_SPACE = ("room-full", "server-full", "too-many-connections")
_FAREWELLS = ROOM_IS_GONE + _NO_SPACE + ("version", "replaced", "shutting-down")
_REFUSALS = ("not-host", "in-match", "bad-setup", "many-apples", "no-room")
_NAME_STORED_AS = "setting:online:name"
_DEVICE = LocalShelf(prefix="greedysnake-rooms:")  # outlasts the tab, but is in no export
_MOST_REPLAYS = 40


class JoinedRoom:
    def __init__(self, page: Page, code: str, *, create: bool) -> None:
        self.code = code
        self.path = f"rooms/{code}/"
        self._page = page
        self._shelf = LocalShelf("sessionStorage")
        self._token = self._shelf.get("token:" + code) or ""
        lines = (self._shelf.get("replays:" + code) or "").split("\n")
        self.replays = [line.split(" ", 1) for line in lines if " " in line]  # number and text
        page.archive.expect(_NAME_STORED_AS, lambda item: NAME.parse(item["value"]))
        stored = page.archive.read(_NAME_STORED_AS)
        self.client = Client(stored["value"] if stored else "", create=create, token=self._token)
        self.client.former = _former_tokens()
        self.connect()

    @property
    def sits_out(self) -> bool:
        member = self.client.member
        return self.client.in_match and self.socket.is_up and not (member and member["ready"])

    def role(self) -> str:
        """What the player is doing in the room."""
        room, live, me = self.client.room, self.client.round, self.client.member
        say = self._page.words.say
        if room is None or not self.socket.is_up:
            return ""
        ready = [member for member in room["members"] if member["ready"]]
        if room["closing"]:
            return say("note-closing")
        if not (room["match"] and live):
            if live and ready and me not in ready:
                return say("note-rematch", name=self.name_of(ready[0]))
            return say("note-lobby" if len(room["members"]) > 1 else "note-alone")
        if live.ended:
            return say("note-between")
        if live.seat is None:
            return say("note-next" if me in ready[:MOST_SNAKES] else "note-watching")
        note = "note-playing" if live.confirmed.snakes[live.seat].alive else "note-out"
        return say(note, name=live.lineup[live.seat].name)

    def trouble(self) -> str:
        say, reason, complaint = self._page.words.say, self.client.farewell, self.client.complaint
        if self.socket.state == UNREACHABLE:
            return say("server-gone")
        if self.socket.state == CLOSED:
            return say("bye-" + (reason if reason in _FAREWELLS else "other"), reason=reason)
        if complaint in _REFUSALS:
            return say("refused-" + complaint)
        return say("seat-lost") if complaint == SEAT_LOST else ""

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
            self._token = client.token
            self._shelf.put("token:" + self.code, client.token)
            others = [token for token in _former_tokens() if token != client.token]
            _DEVICE.put("tokens", " ".join([client.token] + others))
        if client.news:
            lines = [
                self._page.words.say("news-" + e, name=self.name_of(m)) for e, m in client.news
            ]
            self._page.notice.flash("news", news=" · ".join(lines[-2:]))
            client.news = []
        if not client.name and client.member:
            self._go_by(client.member["name"])
        replay = [str(client.round.number), client.round.replay_text] if client.round else None
        if replay and replay[1] and replay not in self.replays[-1:]:
            self.replays = self.replays[1 - _MOST_REPLAYS :] + [replay]
            self._shelf.put("replays:" + self.code, "\n".join([" ".join(r) for r in self.replays]))


def _former_tokens() -> list[str]:
    return (_DEVICE.get("tokens") or "").split()[:MOST_MEMBERS]
