"""One player's end of a room: text in, text out, and what is known so far."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..clock import FrameTimer
from .live_round import LiveRound
from .protocol import STANDING, VERSION, encode
from .room_clock import RoomClock

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...engine.direction import Direction
    from .prediction import PendingTurn

SEAT_LOST = "seat-lost"
PING_EVERY_MS = 500
_FIRST_PINGS = 4
_FIRST_PINGS_EVERY_MS = 120


class Client:
    def __init__(
        self,
        name: str,
        *,
        create: bool = False,
        token: str = "",
        projector: bool = False,
        listed: bool = False,
        bot: bool = False,
    ) -> None:
        self.name = name
        self.token = token  # the secret that gets this player's seat back
        self.former: list[str] = []  # this device's earlier tokens, for a seat that stands empty
        self.me: int | None = None
        self.room: dict[str, Any] | None = None  # the latest `room` message
        self.round: LiveRound | None = None
        self.member: dict[str, Any] | None = None  # this player, as it lists them
        self.standings: list[dict[str, Any]] = []  # best first
        self.is_owner = self.is_host = self.in_match = False
        self.is_projector = projector
        self.news: list[tuple[str, dict[str, Any]]] = []  # a word for an event, and its member
        self.complaint = ""  # SEAT_LOST, or why the server would not do what was last asked
        self.farewell = ""  # why the server closed the connection
        self.ping_ms: float | None = None
        self._create = create
        flags = {"projector": projector, "listed": listed, "bot": bot}
        self._flags = {name: True for name in flags if flags[name]}
        self._send: Callable[[str], None] | None = None
        self._clock = RoomClock()
        self._timer = FrameTimer()
        self._pings = 0
        self._ping_due = 0.0
        self._unanswered: list[tuple[PendingTurn, float]] = []
        self._is_current = False  # whether this connection has described the round

    @property
    def is_steering(self) -> bool:
        return self.round is not None and self.round.is_steered

    def connect(self, send: Callable[[str], None], now: float) -> None:
        self._send, self.farewell = send, ""
        self._pings, self._ping_due, self._unanswered = 0, now, []
        self._clock, self._is_current = RoomClock(), False  # it may be another path, or server
        claims = dict(self._flags, token=self.token, former=[] if self.token else self.former)
        self.say("hello", version=VERSION, name=self.name, create=self._create, **claims)

    def disconnect(self) -> None:
        self._send = self.ping_ms = None

    def say(self, kind: str, **fields: object) -> None:
        if self._send:
            self._send(encode(kind, **fields))

    def turn(self, direction: Direction, now: float) -> None:
        live = self.round
        if not (self._send and self._is_current and live and live.prediction and live.is_steered):
            return
        turn = live.prediction.turn(direction)
        if turn:
            self._unanswered.append((turn, now))
            self.say("turn", round=live.number, tick=turn.tick, way=direction.name)

    def keep_in_touch(self, now: float) -> None:
        """Ping when it is time. A hidden page has no frames, so a timer calls this too."""
        if self._send and now >= self._ping_due:
            self._pings += 1
            pause = PING_EVERY_MS if self._pings > _FIRST_PINGS else _FIRST_PINGS_EVERY_MS
            self._ping_due = now + pause
            self.say("ping", sent=now)

    def advance(self, now: float) -> None:
        self.keep_in_touch(now)
        elapsed = self._timer.elapsed(now)
        if self.round and self._clock.is_set:
            self.round.advance(self._clock.read(now), elapsed)

    def receive(self, text: str, now: float) -> None:
        message = json.loads(text)
        handler = getattr(self, "_on_" + message["type"], None)
        if handler:
            handler(message, now)

    def _on_welcome(self, message: dict[str, Any], now: float) -> None:
        token = message["token"] or self.token  # a projector gets none
        if self.token not in ("", token):
            self.complaint = SEAT_LOST
        self.me, self.token, self._create = message["you"], token, False

    def _on_room(self, message: dict[str, Any], now: float) -> None:
        members = {member["number"]: member for member in message["members"]}
        for old in self.room["members"] if self.room else ():
            new = members.get(old["number"])
            if old is not self.member and not (new and new["present"] == old["present"]):
                event = "left" if new is None else "back" if new["present"] else "dropped"
                self.news.append((event, old))
        if self.room and message["host"] not in (None, self.room["host"]):
            self.news.append(("host", members[message["host"]]))
        self.room, self.member = message, members.get(self.me)
        self.is_owner = not self.is_projector and message["owner"] == self.me
        self.is_host = not self.is_projector and message["host"] == self.me
        self.in_match = message["match"]
        names = {who["number"]: who["name"] for who in message["members"] + message["absent"]}
        self.standings = [
            dict(zip(STANDING, row), name=names[row[0]]) for row in message["standings"]
        ]
        if message["round"] is None:  # it was lost with the server
            self.round = None

    def _on_round(self, message: dict[str, Any], now: float) -> None:
        self.round, self._is_current = LiveRound(message, self.me), True

    def _on_step(self, message: dict[str, Any], now: float) -> None:
        if self.round:
            self.round.confirm(message)

    def _on_end(self, message: dict[str, Any], now: float) -> None:
        if self.round:
            self.round.end(message)

    def _on_turned(self, message: dict[str, Any], now: float) -> None:
        """Every turn is answered, in order."""
        if not self._unanswered:  # it was sent on a connection that this one has replaced
            return
        turn, sent = self._unanswered.pop(0)
        if message["early"] is not None:
            self._clock.learn(sent, message["due"] - message["early"])
        if self.round and self.round.prediction and turn in self.round.prediction.turns:
            self.round.prediction.accept(turn, message["tick"])

    def _on_pong(self, message: dict[str, Any], now: float) -> None:
        self.ping_ms = now - message["sent"]
        self._clock.learn(message["sent"], message["arrived"])

    def _on_refused(self, message: dict[str, Any], now: float) -> None:
        self.complaint = message["reason"]

    def _on_bye(self, message: dict[str, Any], now: float) -> None:
        self.farewell = message["reason"]
