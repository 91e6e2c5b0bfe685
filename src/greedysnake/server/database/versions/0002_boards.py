"""Leaderboards."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Integer, primary_key=True),
        Column("name", String, nullable=False),
        Column("plain_name", String, nullable=False, unique=True),
        Column("secret_hash", String, unique=True),
        Column("seed_key", String, nullable=False),
        Column("played_until", Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "entries",
        Column("id", Integer, primary_key=True),
        Column("player", Integer, ForeignKey("players.id"), nullable=False, index=True),
        Column("board", String, nullable=False),
        Column("result", Integer, nullable=False),
        Column("cost", Integer, nullable=False),
        Column("entered_at", Double, nullable=False),
        Column("mark", String, nullable=False, unique=True),
        Column("route", String, nullable=False, index=True),
        Column("replay", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "bests",
        Column("player", Integer, primary_key=True),
        Column("view", String, primary_key=True),
        Column("cost", Integer, nullable=False),
        Column("entry", Integer, nullable=False),
    )
    op.create_table(
        "counts",
        Column("view", String, primary_key=True),
        Column("depth", Integer, primary_key=True),
        Column("prefix", Integer, primary_key=True),
        Column("players", Integer, nullable=False),
    )
    op.create_index("ix_bests_in_order", "bests", ["view", "cost", "entry"])
