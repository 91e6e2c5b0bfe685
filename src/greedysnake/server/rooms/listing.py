"""The rooms that are open to anyone, on all servers."""

import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, select

from ...play.online.protocol import CODE_LENGTH, CODE_LETTERS, MOST_MEMBERS
from ..database import lock, now
from . import stored
from .limits import Limits
from .room import Room
from .tables import rooms

MOST_LISTED = 50
ARRIVING_SECONDS = 20  # for which a new room expects the person it was made for

_FULLEST_FIRST = (rooms.c.people.desc(), rooms.c.code)


def listed_rooms(connection: Connection) -> list[dict[str, Any]]:
    is_in_use = (rooms.c.people > 0) & stored.is_running(now(connection))
    query = select(rooms.c.code, rooms.c.summary).where(rooms.c.is_listed, is_in_use)
    found = connection.execute(query.order_by(*_FULLEST_FIRST).limit(MOST_LISTED))
    return [{"code": code, **summary} for code, summary in found]


def play_now(
    connection: Connection, address: str, limits: Limits, avoided: Sequence[str] = ()
) -> str:
    """The code of the fullest listed room with space, or else of a new one."""
    lock(connection, "rooms")
    time = now(connection)
    is_in_use = (rooms.c.people > 0) & stored.is_running(time)
    is_new = (rooms.c.writes <= 1) & (rooms.c.used_at > time - ARRIVING_SECONDS)
    query = select(rooms.c.code).where(rooms.c.is_listed, is_in_use | is_new)
    query = query.where(rooms.c.people < MOST_MEMBERS, rooms.c.code.not_in(avoided))
    code: str | None = connection.scalar(query.order_by(*_FULLEST_FIRST).limit(1))
    if code is None:
        code, room = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)), Room()
        room.open_to_all()
        stored.make_space(connection, address, limits)
        stored.add_room(connection, stored.Claim(code, address, None), stored.columns_of(room))
    return code
