"""From a URL to an engine that is set up for its kind of database."""

import sqlite3
import time
from pathlib import Path
from typing import Any

import platformdirs
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from .errors import DatabaseError

IN_MEMORY = "sqlite://"
PATIENCE_SECONDS = 5

_DRIVERS = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "postgresql+psycopg": "postgresql+psycopg",
}
# Without these, a connection to a machine that has vanished holds its thread for many minutes.
_NETWORK = {
    "connect_timeout": str(PATIENCE_SECONDS),
    "tcp_user_timeout": str(PATIENCE_SECONDS * 1000),
    "keepalives_idle": str(PATIENCE_SECONDS),
    "keepalives_interval": "1",
}


def default_url() -> str:
    folder = platformdirs.user_data_path("greedysnake", appauthor=False)
    return str(URL.create("sqlite", database=str(folder / "server.sqlite")))


def read_url(text: str) -> URL:
    """A refusal does not repeat the text, which may hold a password."""
    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.drivername])
    except (ArgumentError, KeyError, ValueError):
        raise DatabaseError(
            "A database's URL is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
        ) from None
    if "@" in f"{url.host}{url.database if url.password else ''}":
        raise DatabaseError("In a database's URL, write the @ of a password as %40.")
    return url


def file_of(url: URL) -> Path | None:
    is_file = url.drivername == "sqlite" and url.database not in (None, "", ":memory:")
    return Path(str(url.database)).expanduser() if is_file else None


def connect(url: URL) -> Engine:
    return _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)


def _sqlite(url: URL) -> Engine:
    options: dict[str, Any] = {"timeout": PATIENCE_SECONDS, "check_same_thread": False}
    if file := file_of(url):
        url = url.set(database=str(file))
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)  # SQLite gives its other files the same mode
    pool = None if file else StaticPool
    engine = create_engine(url, connect_args=options, poolclass=pool, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def prepare(driver: Any, _record: object) -> None:
        driver.isolation_level = None  # or the driver would begin transactions, and too late
        for _ in range(PATIENCE_SECONDS * 10):  # in a new file, this does not wait for a lock
            try:
                driver.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                time.sleep(0.1)
        for pragma in ("synchronous = FULL", "foreign_keys = ON"):
            driver.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _postgresql(url: URL) -> Engine:
    url = url.set(query={**_NETWORK, **url.query})
    try:
        engine = create_engine(url, pool_size=8, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise DatabaseError(
            'PostgreSQL needs the extra "postgres". In greedysnake\'s folder, run: '
            'pip install ".[postgres]"'
        ) from None

    @event.listens_for(engine, "connect")
    def prepare(driver: Any, _record: object) -> None:
        # A server that stops in mid-transaction must not keep its locks from the others.
        driver.execute(f"SET idle_in_transaction_session_timeout = '{2 * PATIENCE_SECONDS}s'")
        driver.commit()

    return engine
