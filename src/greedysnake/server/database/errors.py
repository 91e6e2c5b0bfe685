"""Says in plain words why a database cannot be used."""

import sqlite3

from sqlalchemy import URL

_FULL = ("SQLITE_FULL", "53100")


class DatabaseError(Exception):
    """The argument is a sentence for whoever runs the server. It holds no password."""


def explain(error: Exception, url: URL) -> DatabaseError:
    """Only the driver's first line is used: the rest, like SQLAlchemy's, may quote users' data."""
    cause = getattr(error, "orig", None) or error
    if isinstance(cause, sqlite3.Error):
        kind = getattr(cause, "sqlite_errorname", "")
    else:
        kind = getattr(cause, "sqlstate", "")
    words = getattr(cause, "strerror", None) or str(cause).partition("\n")[0]
    words = "the disk is full" if kind in _FULL else words.rstrip(".")
    for password in (url.password, *url.normalized_query.get("password", ())):
        words = words.replace(f'"{password}"', '"***"')
    return DatabaseError(f"Cannot use the database {describe(url)}: {words}.")


def describe(url: URL) -> str:
    if url.get_backend_name() == "sqlite":
        return url.database or "in memory"
    return str(URL.create("postgresql", host=url.host, port=url.port, database=url.database))
