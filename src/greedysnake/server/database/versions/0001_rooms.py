"""Rooms, the servers that run them, and join codes."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Integer, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "servers",
        Column("name", String, primary_key=True),
        Column("alive_until", Double, nullable=False),
    )
    op.create_table(
        "rooms",
        Column("code", String, primary_key=True),
        Column("made_by", String, nullable=False, index=True),
        Column("server", String, index=True),
        Column("claim", String, nullable=False),
        Column("writes", BigInteger, nullable=False),
        Column("used_at", Double, nullable=False, index=True),
        Column("saved", JSON, nullable=False),
        Column("summary", JSON, nullable=False),
        Column("people", Integer, nullable=False),
        Column("is_listed", Boolean, nullable=False, index=True),
        Column("is_locked", Boolean, nullable=False),
        Column("had_guests", Boolean, nullable=False),
    )
    op.create_table(
        "join_codes",
        Column("join_code", String, primary_key=True),
        Column(
            "room", String, ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False, index=True
        ),
        Column("expires_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "wrong_guesses",
        Column("address", String, primary_key=True),
        Column("forgotten_at", Double, nullable=False),
    )
