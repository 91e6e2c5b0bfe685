"""What the player is doing in the room, and how good their connection is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.rules import MOST_SNAKES
from ..dom import Slot, by_id
from .joined_room import SEAT_LOST
from .room_socket import CLOSED, CONNECTED, UNREACHABLE

if TYPE_CHECKING:
    from ..words import Words
    from .joined_room import JoinedRoom

_FAREWELLS = (
    "version",
    "no-such-room",
    "room-full",
    "server-full",
    "too-many-connections",
    "replaced",
    "room-failed",
    "shutting-down",
)
_REFUSALS = ("not-host", "in-match", "bad-setup", "no-room")


class StatusBar:
    def __init__(self, words: Words) -> None:
        self._words = words
        lines = [by_id("line"), by_id("room-line")]
        self._lines = [(Slot(line), Slot(line, "data-line")) for line in lines]
        self._note = Slot(by_id("role"))
        self._cannot_join = Slot(by_id("join-in"), "hidden")
        self._shown: object = None

    def show(self, joined: JoinedRoom) -> None:
        client, state = joined.client, joined.socket.state
        moment = (state, client.ping_ms, client.room, client.round, joined.is_steering)
        has_ended = client.round is not None and client.round.ended
        if (moment, has_ended) == self._shown:
            return
        self._shown = (moment, has_ended)
        words = self._words.say("line-" + state)
        if state == CONNECTED and client.ping_ms is not None:
            words = self._words.say("line-ping", ms=round(client.ping_ms))
        for text, attribute in self._lines:
            text.show(words)
            attribute.show(state)
        self._note.show(describe_role(self._words, joined) if client.round else "")
        self._cannot_join.show(not joined.sits_out)


def describe_role(words: Words, joined: JoinedRoom) -> str:
    room, live = joined.client.room, joined.client.round
    if room is None or not joined.socket.is_up:
        return ""
    ready = [member for member in room["members"] if member["ready"]]
    if room["closing"]:
        return words.say("note-closing")
    if not (joined.in_match and live):
        if live and ready and joined.member not in ready:
            return words.say("note-rematch", name=joined.name_of(ready[0]))
        return words.say("note-lobby" if len(room["members"]) > 1 else "note-alone")
    if live.ended:
        return words.say("note-between")
    if live.seat is None:
        return words.say("note-next" if joined.member in ready[:MOST_SNAKES] else "note-watching")
    if live.confirmed.snakes[live.seat].alive:
        return words.say("note-playing", name=live.lineup[live.seat].name)
    return words.say("note-out")


def describe_trouble(words: Words, joined: JoinedRoom) -> str:
    if joined.socket.state == UNREACHABLE:
        return words.say("server-gone")
    if joined.socket.state == CLOSED:
        reason = joined.client.farewell
        return words.say("bye-" + (reason if reason in _FAREWELLS else "other"), reason=reason)
    if joined.complaint in _REFUSALS:
        return words.say("refused-" + joined.complaint)
    return words.say("seat-lost") if joined.complaint == SEAT_LOST else ""
