"""What a server remembers, in SQLite or PostgreSQL."""

from sqlalchemy import MetaData

from .connecting import IN_MEMORY, default_url
from .database import Database
from .dialects import lock, now
from .errors import DatabaseError

__all__ = ["IN_MEMORY", "Database", "DatabaseError", "default_url", "lock", "metadata", "now"]

metadata = MetaData()  # each area declares its tables here, and makes them in `versions/`
