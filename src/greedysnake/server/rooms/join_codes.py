"""Short codes that stand for a room's long one for a while, and the limits on guessing them."""

import math
import re
import secrets
import unicodedata

from sqlalchemy import Connection, select

from ..database import lock, now
from .member import RefusedError
from .tables import join_codes, rooms, wrong_guesses

LETTERS = "ACDEFHJKMNPRTUVWXY34679"  # none that looks like another
LENGTH = 6
LIFE_SECONDS = 30 * 60
LAST_SECONDS = 5 * 60  # in which a code still works, but its successor is shown

# How many wrong guesses may come at once, and the seconds after which each is forgotten.
FROM_AN_ADDRESS = (40, 2.0)
FROM_EVERYONE = (600, 0.2)


class TooManyGuessesError(Exception):
    """The argument is the seconds to wait."""


def issue(connection: Connection, room: str) -> tuple[str, int]:
    """A room's join code, and for how many seconds to show it."""
    lock(connection, "join codes")
    is_locked = connection.scalar(select(rooms.c.is_locked).where(rooms.c.code == room))
    if is_locked is not False:
        raise RefusedError("locked" if is_locked else "no-such-room")
    time, codes = now(connection), join_codes.c
    connection.execute(join_codes.delete().where(codes.expires_at <= time))
    fresh = select(join_codes).where(codes.room == room, codes.expires_at > time + LAST_SECONDS)
    if row := connection.execute(fresh).first():
        return row.join_code, math.ceil(row.expires_at - LAST_SECONDS - time)
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
        if not connection.scalar(select(codes.room).where(codes.join_code == code)):
            break
    issued = {"join_code": code, "room": room, "expires_at": time + LIFE_SECONDS}
    connection.execute(join_codes.insert(), issued)
    return code, LIFE_SECONDS - LAST_SECONDS


def as_issued(typed: str) -> str | None:
    """Forgives case, spaces, hyphens and full-width letters. None if it cannot be a join code."""
    code = re.sub(r"[\W_ー]", "", unicodedata.normalize("NFKC", typed)).upper()
    return code if len(code) == LENGTH and code.isascii() else None


def look_up(connection: Connection, join_code: str, address: str) -> str | None:
    """The room's long code. Only wrong guesses count, so a whole class can join at once."""
    lock(connection, "join codes")
    time, guesses = now(connection), wrong_guesses.c
    debts = []
    for who, (burst, seconds_each) in ((address, FROM_AN_ADDRESS), ("everyone", FROM_EVERYONE)):
        until = connection.scalar(select(guesses.forgotten_at).where(guesses.address == who))
        owed = max(0, (until or 0) - time) + seconds_each
        if owed > burst * seconds_each:
            raise TooManyGuessesError(math.ceil(owed - burst * seconds_each))
        debts.append({"address": who, "forgotten_at": time + owed})
    query = select(rooms.c.code).join(join_codes).where(join_codes.c.join_code == join_code)
    query = query.where(join_codes.c.expires_at > time, ~rooms.c.is_locked)
    room: str | None = connection.scalar(query)
    if room is None:
        replaced = guesses.address.in_([debt["address"] for debt in debts])
        connection.execute(wrong_guesses.delete().where(replaced | (guesses.forgotten_at < time)))
        connection.execute(wrong_guesses.insert(), debts)
    return room
