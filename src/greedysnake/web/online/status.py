"""What the player is doing in the room, and how good their connection is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.rules import MOST_SNAKES
from ..dom import Slot, by_id
from .connection import CLOSED, CONNECTED, UNREACHABLE
from .visit import SEAT_LOST

if TYPE_CHECKING:
    from ..words import Words
    from .visit import Visit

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
        self._shown: object = None

    def show(self, visit: Visit) -> None:
        client, state = visit.client, visit.connection.state
        moment = (state, client.ping_ms, client.room, client.round, visit.is_steering)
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
        self._note.show(describe_role(self._words, visit) if visit.in_match else "")


def describe_role(words: Words, visit: Visit) -> str:
    room, live = visit.client.room, visit.client.round
    if room is None or not visit.connection.is_up:
        return ""
    if not (visit.in_match and live):
        return words.say("note-lobby" if len(room["members"]) > 1 else "note-alone")
    if live.ended:
        return words.say("note-between")
    if live.seat is None:
        seated = [member for member in room["members"] if member["ready"]][:MOST_SNAKES]
        return words.say("note-next" if visit.member in seated else "note-watching")
    if live.confirmed.snakes[live.seat].alive:
        return words.say("note-playing", name=live.lineup[live.seat].name)
    return words.say("note-out")


def describe_trouble(words: Words, visit: Visit) -> str:
    if visit.connection.state == UNREACHABLE:
        return words.say("server-gone")
    if visit.connection.state == CLOSED:
        reason = visit.client.farewell
        return words.say("bye-" + (reason if reason in _FAREWELLS else "other"), reason=reason)
    if visit.complaint in _REFUSALS:
        return words.say("refused-" + visit.complaint)
    return words.say("seat-lost") if visit.complaint == SEAT_LOST else ""
