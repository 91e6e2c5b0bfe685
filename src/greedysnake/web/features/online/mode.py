"""Being in a room, and what of that outlasts a reload."""

from typing import TYPE_CHECKING

import js

from ....engine.rules import MOST_SNAKES
from ....play.match.plan import ROOMY
from ....play.mode import Mode
from ....play.online.client import SEAT_LOST, Client
from ....play.online.protocol import CODE_LENGTH, CODE_LETTERS, MOST_MEMBERS, is_code
from ....play.online.session import RoundSession
from ....play.storage.own_name import own_name, set_own_name
from ...browser import BrowserStorage, now
from ...dom import window
from ...notice import WordedError, notice
from ...words import say
from ..match.contestants import name_of
from .room_socket import CLOSED, UNREACHABLE, RoomSocket

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ....play.navigator import Navigator
    from ....play.session import Session
    from ....play.settings import Settings

ROOM_IS_GONE = ("no-such-room", "room-failed")
_NO_SPACE = ("room-full", "server-full", "too-many-connections")
_FAREWELLS = ROOM_IS_GONE + _NO_SPACE + ("version", "replaced", "shutting-down")
_REFUSALS = ("not-host", "in-match", "bad-setup", "no-room", "many-apples")
_TAB = BrowserStorage("sessionStorage")
_DEVICE = BrowserStorage(prefix="greedysnake-rooms:")  # outlasts the tab, but is in no export
_MOST_REPLAYS = 40


class OnlineMode(Mode):
    """The argument is a room's code. Without one, it creates a room."""

    name = "online"
    ask_for_rematch: Callable[[], None]
    _has_left = False

    def __init__(self, navigator: Navigator, argument: str) -> None:
        if argument and not is_code(argument):
            raise WordedError(say("bye-no-such-room"))
        self.code = code = argument or _new_code()
        self.path = f"rooms/{code}/"
        self._token = _TAB.get("token:" + code) or ""
        lines = [line.partition(" ") for line in (_TAB.get("replays:" + code) or "").split("\n")]
        self.replays = [(number, text) for number, _, text in lines if text]
        self.client = Client(
            own_name(navigator.records.store), create=not argument, token=self._token
        )
        self._round = self.client.round
        self.client.former = _former_tokens()
        super().__init__(navigator, code)
        self.connect()

    def make_settings(self) -> Settings:
        return (self._round.settings if self._round else ROOMY).styled_as(self.navigator.settings)

    def new_session(self) -> Session:
        if self._round:
            return RoundSession(self._round, self.settings, lambda to: self.client.turn(to, now()))
        session = super().new_session()
        session.is_live = True
        return session

    def start(self) -> None:
        if not self.client.in_match:
            self.ask_for_rematch()

    def advance(self, elapsed: float) -> None:
        self.client.advance(now())
        super().advance(elapsed)

    @property
    def sits_out(self) -> bool:
        member = self.client.member
        return self.client.in_match and self.socket.is_up and not (member and member["ready"])

    def role(self) -> str:
        """What the player is doing in the room."""
        room, live, me = self.client.room, self.client.round, self.client.member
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
        reason, complaint = self.client.farewell, self.client.complaint
        if self.socket.state == UNREACHABLE:
            return say("server-gone")
        if self.socket.state == CLOSED:
            return say("bye-" + (reason if reason in _FAREWELLS else "other"), reason=reason)
        if complaint in _REFUSALS:
            return say("refused-" + complaint)
        return say("seat-lost") if complaint == SEAT_LOST else ""

    def name_of(self, member: dict[str, Any]) -> str:
        return member["name"] or say("player-number", number=member["number"])

    def connect(self) -> None:
        self.client.farewell = ""
        self.socket = RoomSocket(self.path + "socket", self.client, self._take_note)

    def rename(self, name: str) -> None:
        set_own_name(self.navigator.records.store, name)
        self._go_by(name)

    def leave(self) -> None:
        self._has_left = True
        self.navigator.leave()

    def close(self) -> None:
        """Back in mid-round may be a swipe that went astray, so the seat waits as for a reload."""
        if self._has_left or not self.client.is_steering:
            self.client.say("leave")
            _TAB.remove("token:" + self.code)
            _TAB.remove("replays:" + self.code)
        self.socket.close()

    def _go_by(self, name: str) -> None:
        self.client.name = name or say("player-number", number=self.client.me)
        self.client.say("rename", name=self.client.name)

    def _take_note(self) -> None:
        """After each message, and not each frame: a hidden page has no frames."""
        client = self.client
        if client.token != self._token:
            self._token = client.token
            _TAB.put("token:" + self.code, client.token)
            others = [token for token in _former_tokens() if token != client.token]
            _DEVICE.put("tokens", " ".join([client.token] + others))
        if client.news:
            lines = [say("news-" + event, name=self.name_of(who)) for event, who in client.news]
            notice.flash(" · ".join(lines[-2:]))
            client.news = []
        if not client.name and client.member:
            self._go_by(client.member["name"])
        if client.round is not self._round:
            self._begin_round()
        if client.round and client.round.replay_text:
            self._keep_replay((str(client.round.number), client.round.replay_text))

    def _begin_round(self) -> None:
        self._round = live = self.client.round
        for seat, contestant in enumerate(live.lineup if live else ()):
            contestant.name = name_of(contestant, seat)
        self.settings = self.make_settings()
        self.reset()
        if self.client.is_steering:  # the player's snake is about to move, so nothing may cover it
            self.navigator.go(self.name, self.code)

    def _keep_replay(self, replay: tuple[str, str]) -> None:
        if replay not in self.replays[-1:]:
            self.replays = self.replays[1 - _MOST_REPLAYS :] + [replay]
            lines = [" ".join(kept) for kept in self.replays]
            _TAB.put("replays:" + self.code, "\n".join(lines))


def _new_code() -> str:
    noise = window.crypto.getRandomValues(js.Uint8Array.new(CODE_LENGTH))
    return "".join([CODE_LETTERS[noise.at(i) % len(CODE_LETTERS)] for i in range(CODE_LENGTH)])


def _former_tokens() -> list[str]:
    return (_DEVICE.get("tokens") or "").split()[:MOST_MEMBERS]
