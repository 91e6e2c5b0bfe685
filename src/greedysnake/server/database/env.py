"""Alembic runs this file by its name, for `migrating.py`."""

from alembic import context

context.configure(context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
