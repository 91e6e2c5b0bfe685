"""Being in a room, and what of that outlasts a reload."""

from typing import TYPE_CHECKING

import js

from ....play.match.plan import ROOMY
from ....play.mode import Mode
from ....play.online.client import Client
from ....play.online.protocol import CODE_LENGTH, CODE_LETTERS, is_code
from ....play.online.session import RoundSession
from ....play.storage.own_name import own_name, set_own_name
from ...browser import BrowserStorage, now
from ...dom import window
from ...notice import WordedError, notice
from ...words import say
from .memberships import note_gone, remember, tokens_for
from .room_socket import RoomSocket
from .status import ROOM_IS_GONE, member_name

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ....play.navigator import Navigator
    from ....play.session import Session
    from ....play.settings import Settings

NEW = "new"
PROJECTOR = "projector:"
_TAB = BrowserStorage("sessionStorage")
_MOST_REPLAYS = 40
_MOST_FOR_NEWS = 8  # in a larger room someone is always coming or going


class OnlineMode(Mode):
    """The argument is a room's code, the same after PROJECTOR, or NEW to make a room."""

    name = "online"
    ask_for_rematch: Callable[[], None]
    _has_left = False

    def __init__(self, navigator: Navigator, argument: str) -> None:
        is_new, is_projector = argument == NEW, argument.startswith(PROJECTOR)
        self.code = code = _new_code() if is_new else argument.replace(PROJECTOR, "", 1)
        if not is_code(code):
            raise WordedError(say("bye-no-such-room"))
        token = "" if is_projector else _TAB.get("token:" + code) or ""
        self._room: object = None
        self._remembered: object = None
        lines = [line.partition(" ") for line in (_TAB.get("replays:" + code) or "").split("\n")]
        self.replays = [(number, text) for number, _, text in lines if text]
        name = own_name(navigator.records.store)
        self.client = Client(name, create=is_new, token=token, projector=is_projector)
        self._round = self.client.round
        super().__init__(navigator, code if is_new else argument)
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
    def is_seated(self) -> bool:
        return self.client.round is not None and self.client.round.is_seated

    @property
    def sits_out(self) -> bool:
        member = self.client.member
        return self.client.in_match and self.socket.is_up and not (member and member["ready"])

    def moment(self) -> object:
        """It changes with anything that a screen says about the room or the connection."""
        client, socket = self.client, self.socket
        return (client.room, client.complaint, client.farewell, socket.state, socket.reason)

    def connect(self) -> None:
        self.client.farewell, self.client.former = "", tokens_for(self.code)
        self.socket = RoomSocket(f"rooms/{self.code}/socket", self.client, self._take_note)

    def ask(self, kind: str, **fields: object) -> None:
        self.client.complaint = ""
        self.client.say(kind, **fields)

    def rename(self, name: str) -> None:
        set_own_name(self.navigator.records.store, name)
        self._go_by(name)

    def leave(self) -> None:
        self._has_left = True
        self.navigator.leave()

    def close(self) -> None:
        """Back in mid-round may be a swipe that went astray, so the seat waits as for a reload."""
        if self.client.member and (self._has_left or not self.is_seated):
            self.client.say("leave")
            _TAB.remove("token:" + self.code)
            _TAB.remove("replays:" + self.code)
        self.socket.close()

    def _go_by(self, name: str) -> None:
        self.client.name = name or say("player-number", number=self.client.me)
        self.ask("rename", name=self.client.name)

    def _take_note(self) -> None:
        """After each message, and not each frame: a hidden page has no frames."""
        client = self.client
        if client.farewell in ROOM_IS_GONE or client.farewell == "removed":
            note_gone(self.code)
        if client.room and client.room is not self._room:
            self._room = client.room
            self._remember(client.room)
            self._tell_news(client.room)
        if not client.name and client.member:
            if client.in_match and not client.member["name"]:  # no lobby will ask for one
                notice.flash(say("note-nameless"))
            self._go_by(client.member["name"])
        if client.round is not self._round:
            self._begin_round()
        if client.round and client.round.replay_text:
            self._keep_replay((str(client.round.number), client.round.replay_text))

    def _remember(self, room: dict[str, Any]) -> None:
        owners = [
            m["name"] for m in room["members"] + room["absent"] if m["number"] == room["owner"]
        ]
        membership = (self.client.token, "".join(owners))
        if self.client.member and membership != self._remembered:
            self._remembered = membership
            _TAB.put("token:" + self.code, self.client.token)
            remember(self.code, *membership)

    def _tell_news(self, room: dict[str, Any]) -> None:
        news, self.client.news = self.client.news, []
        if len(room["members"]) > _MOST_FOR_NEWS:
            news = [(event, who) for event, who in news if event == "host"]
        if news and not self.client.is_projector:
            lines = [say("news-" + event, name=member_name(who)) for event, who in news[-2:]]
            notice.flash(" · ".join(lines))

    def _begin_round(self) -> None:
        self._round = self.client.round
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
