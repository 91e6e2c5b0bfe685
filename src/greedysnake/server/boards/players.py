"""Names, and the secrets that hold them. Only a secret's hash is stored."""

import hashlib
import secrets
import unicodedata
from typing import Any

from sqlalchemy import Connection, Row, select

from ...play.lineup import NAME
from ..database import lock
from . import ranking
from .refusal import RejectedError
from .tables import entries, players

LOCK = "boards"  # every write takes it, so that counts stay true across servers
Player = Row[Any]

_BLANK_LETTERS = "\u115f\u1160\u2800"  # which show nothing, though Unicode calls them visible


def holder_of(connection: Connection, secret: str) -> Player:
    player = connection.execute(select(players).filter_by(secret_hash=_hashed(secret))).first()
    if player is None:
        raise RejectedError("unknown")
    return player


def named(connection: Connection, name: str) -> Player | None:
    return connection.execute(select(players).filter_by(plain_name=_plain(name))).first()


def join(connection: Connection, time: float, secret: str, typed: str) -> str:
    """Gives a secret a name, or another one. Returns the name as it will be shown."""
    try:
        name: str = NAME.parse(typed)
    except ValueError:
        raise RejectedError("name") from None
    if not _plain(name):
        raise RejectedError("name")
    lock(connection, LOCK)
    holder, secret_hash = named(connection, name), _hashed(secret)
    if holder and holder.secret_hash != secret_hash:
        raise RejectedError("name-taken")
    row: dict[str, object] = {"name": name, "plain_name": _plain(name)}
    if not connection.execute(players.update().filter_by(secret_hash=secret_hash), row).rowcount:
        row |= {"secret_hash": secret_hash, "seed_key": secrets.token_hex(), "played_until": time}
        connection.execute(players.insert(), row)
    return name


def remove(connection: Connection, player: int, *, bar: bool = False) -> int:
    """A name goes with all its entries, whose number is returned. A barred one stays taken."""
    lock(connection, LOCK)
    ranking.withdraw(connection, player)
    count = connection.execute(entries.delete().filter_by(player=player)).rowcount
    change = players.update().values(secret_hash=None) if bar else players.delete()
    connection.execute(change.filter_by(id=player))
    return count


def _plain(name: str) -> str:
    """The same for names that differ only in case, width, spaces or what cannot be seen."""
    return "".join(
        char
        for char in unicodedata.normalize("NFKC", name).casefold()
        if unicodedata.category(char)[0] not in "CZ"
        and char not in _BLANK_LETTERS
        and "VARIATION SELECTOR" not in unicodedata.name(char, "")
    )


def _hashed(secret: str) -> str:
    """A secret is long and random, so it needs no slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()
