"""Runs queries on threads of their own, and knows whether they are getting through."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import Connection, Engine, exc

from .connecting import PATIENCE_SECONDS, connect, file_of, read_url
from .errors import DatabaseError, describe, explain
from .migrating import migrate

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Work = Callable[Concatenate[Connection, Arguments], Result]

THREADS = 4
PATIENCE_IN_TROUBLE = 0.5  # for a read, which someone is waiting for

_log = logging.getLogger(__name__)


class Database:
    """Each call runs `work(connection, ...)` as one transaction, or raises DatabaseError."""

    def __init__(self, url: str) -> None:
        self.trouble = ""  # why calls fail, from the first that does until a write succeeds
        self._url = read_url(url)
        self.name = describe(self._url)
        try:
            self._engine = connect(self._url)
        except (OSError, ValueError, exc.ArgumentError) as error:
            raise explain(error, self._url) from None
        self._file = file_of(self._url)
        self._file_id = self._find_file()
        self._writing_engine = self._engine.execution_options(writes=True)
        is_sqlite = self._engine.name == "sqlite"
        self._writers = ThreadPoolExecutor(1 if is_sqlite else THREADS)
        has_one_connection = is_sqlite and not self._file
        self._readers = self._writers if has_one_connection else ThreadPoolExecutor(THREADS)
        self.write_now(migrate)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for threads in (self._readers, self._writers):
            threads.shutdown(wait=not self.trouble, cancel_futures=True)
        self._engine.dispose()

    async def read(
        self, work: Work[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        patience = PATIENCE_IN_TROUBLE if self.trouble else PATIENCE_SECONDS
        call = partial(self._transact, self._engine, work, *args, **kwargs)
        return await self._wait_for(self._readers, call, patience)

    async def write(
        self, work: Work[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Once this returns, the change is on disk. If it raises, it may or may not be."""
        given_up = threading.Event()

        def work_unless_given_up(connection: Connection) -> Result:
            """A write that was stuck must not land on top of a later one."""
            result = work(connection, *args, **kwargs)
            if given_up.is_set():
                raise TimeoutError
            return result

        call = partial(self._transact, self._writing_engine, work_unless_given_up)
        try:
            result = await self._wait_for(self._writers, call, PATIENCE_SECONDS)
        finally:
            given_up.set()
        if self.trouble:
            self.trouble = ""
            _log.warning("The database works again.")
        return result

    def read_now(
        self, work: Work[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """For a command, which has no event loop to hold up."""
        return self._readers.submit(self._transact, self._engine, work, *args, **kwargs).result()

    def write_now(
        self, work: Work[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        call = partial(self._transact, self._writing_engine, work, *args, **kwargs)
        return self._writers.submit(call).result()

    async def _wait_for(
        self, threads: Executor, call: Callable[[], Result], patience: float
    ) -> Result:
        try:
            async with asyncio.timeout(patience):
                return await asyncio.wrap_future(threads.submit(call))
        except TimeoutError:
            failure = explain(TimeoutError("it does not answer"), self._url)
        except DatabaseError as error:
            failure = error
        if not self.trouble:
            self.trouble = str(failure)
            _log.error("%s Play goes on, and saving will resume by itself.", failure)
        raise failure

    def _find_file(self) -> int | None:
        with suppress(OSError):
            return self._file.stat().st_ino if self._file else None
        return None

    def _transact(
        self, engine: Engine, work: Callable[..., Result], /, *args: object, **kwargs: object
    ) -> Result:
        if self._find_file() != self._file_id:  # SQLite would go on writing to the old one
            raise explain(FileNotFoundError("it has been moved, replaced or deleted"), self._url)
        try:
            with engine.begin() as connection:
                return work(connection, *args, **kwargs)
        except (exc.IntegrityError, exc.DataError):
            raise  # the caller's values are at fault, and not the database
        except (exc.DBAPIError, exc.TimeoutError) as error:
            raise explain(error, self._url) from None
