"""Brings a database's tables up to this release, with the revisions in `versions/`."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from .dialects import lock
from .errors import DatabaseError


def migrate(connection: Connection) -> None:
    """One transaction, so it happens whole and once, however many servers start together."""
    lock(connection, "migrating")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if set(MigrationContext.configure(connection).get_current_heads()) - known:
        raise DatabaseError(
            "The database was made by a newer release of greedysnake, or by another program. "
            "Upgrade, or name another with --database. Nothing in it was changed."
        )
    command.upgrade(config, "head")
