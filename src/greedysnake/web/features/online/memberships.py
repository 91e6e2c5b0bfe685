"""The rooms that this device belongs to. They outlast its tabs, but are in no export."""

import json
from typing import TYPE_CHECKING

from ....play.online.protocol import MOST_MEMBERS
from ...browser import BrowserStorage, parse_json, utc_time

if TYPE_CHECKING:
    from typing import Any

_DEVICE = BrowserStorage(prefix="greedysnake-rooms:v1:")
_MOST_ROOMS = 50
_MOST_GONE = 40  # their codes must fit a request of 1 KB


def recent_rooms() -> list[dict[str, Any]]:
    """The latest first, each with its `code`, its `owner` and when it was `visited`."""
    return [room for room in _rooms() if room["visited"]]


def gone_rooms() -> list[str]:
    """The codes of those that have closed, or removed this player."""
    return [room["code"] for room in _rooms() if not room["visited"]][:_MOST_GONE]


def tokens_for(code: str) -> list[str]:
    """Each tab is a member of its own, so there may be several."""
    tokens: list[str] = _read(code)["tokens"]
    return tokens


def remember(code: str, token: str, owner: str) -> None:
    tokens = [token] + [other for other in tokens_for(code) if other != token]
    room = {"code": code, "tokens": tokens[:MOST_MEMBERS], "owner": owner, "visited": utc_time()}
    _DEVICE.put(code, json.dumps(room))
    if len(_DEVICE.keys_from("")) > _MOST_ROOMS:
        _DEVICE.remove(_rooms()[-1]["code"])


def note_gone(code: str) -> None:
    """Its tokens stay, in case the server was only started with another database."""
    room = _read(code)
    if room["visited"]:
        room["visited"] = ""
        _DEVICE.put(code, json.dumps(room))


def _rooms() -> list[dict[str, Any]]:
    rooms = [_read(code) for code in _DEVICE.keys_from("")]
    return sorted(rooms, key=lambda room: room["visited"], reverse=True)


def _read(code: str) -> dict[str, Any]:
    room: dict[str, Any] = {"code": code, "tokens": [], "owner": "", "visited": ""}
    try:
        room.update(parse_json(_DEVICE.get(code) or "{}"))
    except (TypeError, ValueError):
        pass  # a damaged entry is as good as none
    return room
