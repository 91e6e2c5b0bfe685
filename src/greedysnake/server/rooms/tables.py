"""The tables that rooms are kept in. Times are the database's, in seconds since 1970."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Integer, String, Table

from ..database import metadata

servers = Table(
    "servers",
    metadata,
    Column("name", String, primary_key=True),  # new at every start
    Column("alive_until", Double, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", String, primary_key=True),
    Column("made_by", String, nullable=False, index=True),  # an address
    Column("server", String, index=True),  # the one that runs it, if any does
    Column("claim", String, nullable=False),  # under which it was last written
    Column("writes", BigInteger, nullable=False),  # shows whether it changed since it was read
    Column("used_at", Double, nullable=False, index=True),
    Column("saved", JSON, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("people", Integer, nullable=False),  # who are present
    Column("is_listed", Boolean, nullable=False, index=True),
    Column("is_locked", Boolean, nullable=False),
    Column("had_guests", Boolean, nullable=False),
)

join_codes = Table(
    "join_codes",
    metadata,
    Column("join_code", String, primary_key=True),
    Column(
        "room", String, ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("expires_at", Double, nullable=False, index=True),
)

wrong_guesses = Table(
    "wrong_guesses",
    metadata,
    Column("address", String, primary_key=True),
    Column("forgotten_at", Double, nullable=False),  # each wrong guess puts this off
)
