"""Words for how things stand in a room."""

from typing import TYPE_CHECKING

from ....engine.rules import MOST_SNAKES
from ....play.online.client import SEAT_LOST
from ...words import say
from ..match.contestants import name_of
from .room_socket import CLOSED, CONNECTED

if TYPE_CHECKING:
    from typing import Any

    from .mode import OnlineMode

ROOM_IS_GONE = ("no-such-room",)
_SHUT_OUT = ("removed", "locked", "replaced", "version", "room-failed")
_NO_SPACE = ("room-full", "server-full", "too-many-connections")
_PASSING = ("shutting-down", "unavailable")
_NOT_ALLOWED = ("not-host", "not-owner", "named-by-host", "in-match", "no-such-member")
_UNPLAYABLE = ("bad-setup", "no-room", "many-apples", "nobody-ready")


def member_name(member: dict[str, Any]) -> str:
    return member["name"] or say("player-number", number=member["number"])


def role(mode: OnlineMode) -> str:
    """What the player is doing in the room."""
    room, live, me = mode.client.room, mode.client.round, mode.client.member
    if room is None or not mode.socket.is_up:
        return ""
    if room["closing"]:
        return say("note-closing")
    if not room["match"]:
        return _in_lobby(mode, room)
    if live is None or live.ended:  # a restart loses the round in play
        return say("note-between")
    if live.seat is None:
        ready = [member for member in room["members"] if member["ready"]]
        is_next = room["mode"] == "match" and me in ready[:MOST_SNAKES]
        return say("note-next" if is_next else "note-watching")
    name = name_of(live.lineup[live.seat], live.seat)
    return say("note-playing" if live.is_seated else "note-out", name=name)


def _in_lobby(mode: OnlineMode, room: dict[str, Any]) -> str:
    client = mode.client
    players = [member for member in room["members"] if not member.get("watching")]
    ready = [member for member in players if member["ready"]]
    if client.is_host and room["mode"] == "match" and len(players) > MOST_SNAKES:
        return say("note-crowd", most=MOST_SNAKES)
    if client.round and client.round.was_stopped and not ready:
        return say("note-stopped")
    if client.round and ready and client.member not in ready:
        return say("note-rematch", name=member_name(ready[0]))
    return say("note-lobby" if len(room["members"]) > 1 else "note-alone")


def trouble(mode: OnlineMode) -> str:
    client, socket = mode.client, mode.socket
    if socket.state == CLOSED:
        is_known = client.farewell in ROOM_IS_GONE + _SHUT_OUT + _NO_SPACE
        return say("bye-" + (client.farewell if is_known else "other"), reason=client.farewell)
    if socket.is_cut_off:
        return say("bye-" + socket.reason if socket.reason in _PASSING else "server-gone")
    if client.complaint in _NOT_ALLOWED + _UNPLAYABLE:
        return say("refused-" + client.complaint)
    if client.complaint == SEAT_LOST:
        return say("seat-lost")
    return say("room-unsaved") if _is_unsaved(mode) else ""


def line(mode: OnlineMode) -> tuple[str, int]:
    """A word for the state of the connection, and its ping."""
    state, ping = mode.socket.state, mode.client.ping_ms
    if state == CONNECTED and _is_unsaved(mode):
        return "unsaved", 0
    return ("ping", round(ping)) if state == CONNECTED and ping is not None else (state, 0)


def _is_unsaved(mode: OnlineMode) -> bool:
    return bool(mode.socket.is_up and mode.client.room and not mode.client.room["saving"])
