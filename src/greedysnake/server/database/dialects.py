"""The two things that SQLite and PostgreSQL are asked in different ways."""

import time
import zlib

from sqlalchemy import Connection, func, select


def lock(connection: Connection, name: str) -> None:
    """Waits until no other transaction holds `name`. In SQLite, every write holds everything."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))


def now(connection: Connection) -> float:
    """Seconds since 1970 on the database's machine, so that servers' clocks need not agree."""
    if connection.dialect.name == "sqlite":
        return time.time()
    seconds = select(func.extract("epoch", func.clock_timestamp()))
    return float(connection.execute(seconds).scalar_one())
