"""`--database URL`, for every command that uses what a server remembers."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from .terminal import fail

if TYPE_CHECKING:
    from ..server.database import Database

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="GREEDYSNAKE_DATABASE",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME, in place of your data folder.",
    ),
]


@contextmanager
def opened(url: str | None, *, create: bool = True) -> Iterator["Database"]:
    # Importing SQLAlchemy would double the time that every other command takes to start.
    from ..server.database import Database, DatabaseError, connecting  # noqa: PLC0415

    url = connecting.default_url() if url is None else url
    try:
        file = connecting.file_of(connecting.read_url(url))
        if file and not create and not file.exists():
            fail(f"There is no database at {file}. `greedysnake host` makes one.")
        with Database(url) as database:
            yield database
    except DatabaseError as error:
        fail(str(error))
