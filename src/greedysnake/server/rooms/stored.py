"""The queries that keep rooms, and that let only one server at a time write each.

A server renews its lease while it runs rooms. A room can be claimed if no server with a lease has
it. Each claim has a name, which the room's row keeps, so a server that has lost it cannot write.
"""

import secrets
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, exists, func, select

from ..database import lock, now
from .limits import Limits
from .member import RefusedError
from .room import Room
from .tables import rooms, servers

LEASE_SECONDS = 3
KEPT_SECONDS = 30 * 24 * 3600

Columns = dict[str, Any]


@dataclass(frozen=True)
class Claim:
    code: str
    address: str  # of whoever opened the room
    writes_seen: int | None  # when the room was read. None for a new one.
    name: str = field(default_factory=secrets.token_hex)


def columns_of(room: Room) -> Columns:
    summary = room.summary()
    return {
        "saved": room.saved(),
        "summary": summary,
        "people": summary["people"],
        "is_listed": room.is_listed,
        "is_locked": room.is_locked,
        **({"had_guests": True} if len(room.members) > 1 else {}),
    }


def is_running(time: float, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    return exists().where(
        servers.c.name == rooms.c.server, servers.c.alive_until > time, *conditions
    )


def read_room(connection: Connection, code: str) -> Row[Any, Any] | None:
    query = select(rooms.c.saved, rooms.c.writes).where(rooms.c.code == code)
    return connection.execute(query).first()


def other_lease(connection: Connection, code: str, server: str) -> float | None:
    """When the lease ends of another server that has the room: 0 if it has ended."""
    joined = rooms.outerjoin(servers, servers.c.name == rooms.c.server)
    query = select(func.coalesce(servers.c.alive_until, 0)).select_from(joined)
    until = connection.scalar(query.where(rooms.c.code == code, rooms.c.server != server))
    return None if until is None else until if until > now(connection) else 0


def every_room(connection: Connection) -> list[tuple[str, float, Columns]]:
    """Each room's code, when it was last used, and what it saved. The latest comes first."""
    query = select(rooms.c.code, rooms.c.used_at, rooms.c.saved).order_by(rooms.c.used_at.desc())
    return [(code, used_at, saved) for code, used_at, saved in connection.execute(query)]


def open_room(
    connection: Connection, server: str, claim: Claim, columns: Columns, limits: Limits
) -> bool:
    """Returns whether the claim succeeded."""
    time = _renew_lease(connection, server)
    if claim.writes_seen is None:
        make_space(connection, claim.address, limits)
    return _write(connection, server, claim, {"server": server, **columns}, time)


def save_rooms(
    connection: Connection, server: str, changes: dict[Claim, Columns]
) -> tuple[set[Claim], set[str]]:
    """Returns the claims that proved to be lost, and the codes of the rooms that `server` has."""
    time = _renew_lease(connection, server)
    lost = {
        claim
        for claim, columns in changes.items()
        if not _write(connection, server, claim, {"server": server, **columns}, time)
    }
    return lost, set(connection.scalars(select(rooms.c.code).where(rooms.c.server == server)))


def add_room(connection: Connection, claim: Claim, columns: Columns) -> bool:
    """Returns False if there is already a room with that code."""
    lock(connection, "rooms")
    if read_room(connection, claim.code):
        return False
    row = {"code": claim.code, "made_by": claim.address, "claim": claim.name, "writes": 0}
    row |= {"used_at": now(connection), "had_guests": False}
    connection.execute(rooms.insert(), row | columns)
    return True


def make_space(connection: Connection, address: str, limits: Limits) -> None:
    """At a limit, the address's oldest room that never had a second person makes way."""
    lock(connection, "rooms")
    count, its_own = select(func.count()).select_from(rooms), rooms.c.made_by == address
    if (
        connection.execute(count.where(its_own)).scalar_one() >= limits.stored_rooms_per_address
        or connection.execute(count).scalar_one() >= limits.stored_rooms
    ):
        spare = select(rooms.c.code).where(its_own, ~rooms.c.had_guests)
        spare = spare.where(~is_running(now(connection))).order_by(rooms.c.used_at)
        if not (code := connection.scalar(spare.limit(1))):
            raise RefusedError("server-full")
        connection.execute(rooms.delete().where(rooms.c.code == code))


def forget_unused(connection: Connection) -> None:
    time = now(connection)
    long_ago = time - KEPT_SECONDS
    connection.execute(rooms.delete().where(rooms.c.used_at < long_ago, ~is_running(time)))
    connection.execute(servers.delete().where(servers.c.alive_until < long_ago))


def _renew_lease(connection: Connection, server: str) -> float:
    """Returns the time."""
    lock(connection, server)
    time = now(connection)
    lease = {"name": server, "alive_until": time + LEASE_SECONDS}
    if not connection.execute(servers.update().where(servers.c.name == server), lease).rowcount:
        connection.execute(servers.insert(), lease)
    return time


def _write(
    connection: Connection, server: str, claim: Claim, columns: Columns, time: float
) -> bool:
    is_free = (rooms.c.writes == claim.writes_seen) & ~is_running(time, servers.c.name != server)
    update = rooms.update().where(
        rooms.c.code == claim.code, (rooms.c.claim == claim.name) | is_free
    )
    update = update.values(claim=claim.name, writes=rooms.c.writes + 1, used_at=time)
    if connection.execute(update, columns).rowcount:
        return True
    return "saved" in columns and add_room(connection, claim, columns)
