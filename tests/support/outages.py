"""Takes a real database away from a server, and gives it back."""

import secrets
from contextlib import contextmanager
from pathlib import Path

import psycopg
from sqlalchemy import event, make_url


class Access:
    """A way to the database for one server: a link to the file, or a role of its own."""

    def __init__(self, database_url):
        self._shared, self._name = database_url, f"server_{secrets.token_hex(4)}"
        self._file = None
        if database_url.startswith("sqlite"):
            self._file = Path(make_url(database_url).database)
            self._link = self._file.with_name(self._name)
            self._file.touch()
            self._link.symlink_to(self._file)
            self.url = f"sqlite:///{self._link}"
        else:
            self._execute(f"CREATE ROLE {self._name} SUPERUSER LOGIN")
            self.url = database_url.replace("//snake@", f"//{self._name}@")

    @contextmanager
    def lost(self):
        if self._file:
            self._link.unlink()
            yield
            self._link.symlink_to(self._file)
        else:
            self._execute(f"ALTER ROLE {self._name} NOLOGIN")
            self._execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                f"WHERE usename = '{self._name}'"
            )
            yield
            self._execute(f"ALTER ROLE {self._name} LOGIN")

    def _execute(self, statement):
        with psycopg.connect(self._shared, autocommit=True) as connection:
            connection.execute(statement)


@contextmanager
def full_disk(database):
    """Reads work, and writes of rooms fail with the error that the database gives for it."""

    def execute(*statements):
        database.write_now(lambda connection: [*map(connection.exec_driver_sql, statements)])

    def limit_size(driver, *_):
        driver.execute("PRAGMA max_page_count = 1000")

    if database._engine.name == "sqlite":
        event.listen(database._engine, "checkout", limit_size)
        execute(
            "CREATE TABLE ballast (weight)",
            "CREATE TRIGGER fill BEFORE UPDATE ON servers "
            "BEGIN INSERT INTO ballast VALUES (zeroblob(5000000)); END",
        )
        yield
        execute("DROP TRIGGER fill")
    else:
        execute(
            "CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql "
            "AS 'BEGIN RAISE disk_full; END'",
            "CREATE TRIGGER fill BEFORE UPDATE ON servers EXECUTE FUNCTION fill()",
        )
        yield
        execute("DROP TRIGGER fill ON servers")
