"""What is stored of the leaderboards."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, String, Table, Text

from ..database import metadata

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("plain_name", String, nullable=False, unique=True),
    Column("secret_hash", String, unique=True),  # a barred name has none
    Column("seed_key", String, nullable=False),
    Column("played_until", Double, nullable=False),  # the soonest that their entries can have ended
    sqlite_autoincrement=True,
)

# Each game that was its player's best of the day when it came.
entries = Table(
    "entries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Integer, ForeignKey("players.id"), nullable=False, index=True),
    Column("board", String, nullable=False),
    Column("result", Integer, nullable=False),
    Column("cost", Integer, nullable=False),  # the result, turned so that less is better
    Column("entered_at", Double, nullable=False),
    Column("mark", String, nullable=False, unique=True),
    Column("route", String, nullable=False, index=True),
    Column("replay", Text, nullable=False),
    sqlite_autoincrement=True,
)

# Each player's best entry in each view. A view is a board in one period.
bests = Table(
    "bests",
    metadata,
    Column("player", Integer, primary_key=True),
    Column("view", String, primary_key=True),
    Column("cost", Integer, nullable=False),
    Column("entry", Integer, nullable=False),
    Index("ix_bests_in_order", "view", "cost", "entry"),
)

# How many of a view's bests lie in each range of costs: see ranking.py.
counts = Table(
    "counts",
    metadata,
    Column("view", String, primary_key=True),
    Column("depth", Integer, primary_key=True),
    Column("prefix", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)
