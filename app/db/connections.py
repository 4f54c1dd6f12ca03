"""A process's connections to its database: lending them, and dropping those that have gone bad.

They are kept here because a trip through SQLAlchemy's pool costs as much as a short query.
"""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy import exc

from app.db.turnstile import Turnstile

_SQLITE_CONNECTIONS = 3
"""Its reads wait for nothing, so more at once would only compete for the interpreter."""
_REFUSAL_SECONDS = 2
_LEAST_SQLITE = (3, 30)
OWNER_ONLY = 0o600

logger = logging.getLogger(__name__)


class DatabaseUnavailable(Exception):
    """The database is away, busy, full or not migrated. Trying again later is safe."""


class Connections:
    def __init__(self, url: sa.URL, most: int, *, no_time_limit: bool) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        # Autocommit, with BEGIN sent by hand: a lone read then costs one round trip, and SQLite
        # can be told which transactions will write.
        self.engine = sa.create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            poolclass=sa.NullPool,
            connect_args={"check_same_thread": False} if self.is_sqlite else {},
        )
        self.turnstile = Turnstile(_SQLITE_CONNECTIONS if self.is_sqlite else most)
        self._idle: list[sa.Connection] = []
        # The driver's own come from `Prepared` statements, which SQLAlchemy does not watch.
        self._failures = (exc.DBAPIError, self.engine.dialect.loaded_dbapi.Error)
        self._has_hung_up: Callable[[sa.Connection], bool] = lambda _: False
        if self.is_sqlite:
            _require_recent_sqlite()
            sa.event.listen(self.engine, "do_connect", lambda *_: _keep_private(url.database or ""))
            sa.event.listen(self.engine, "connect", _set_up_sqlite)
        else:
            # Imported here, since the driver costs memory that a node on SQLite can save.
            from app.db import postgres

            postgres.set_up(self.engine, no_time_limit=no_time_limit)
            self._has_hung_up = postgres.has_hung_up

    @contextmanager
    def lend(self, deadline: float, first: bool) -> Iterator[sa.Connection]:
        """The arguments are a turnstile's. On an exception, any transaction is rolled back."""
        connection, failed = self._take(deadline, first), False
        try:
            try:
                yield connection
            except BaseException as error:
                # SQLite's are kept, since on a full disk a new one may fail to open.
                if self.is_sqlite or not isinstance(error, self._failures):
                    _roll_back(connection)
                raise
        except self._failures as error:
            failed = True
            if not self.is_sqlite:
                # The idle ones go too: after a failover they would stay read-only for ever.
                self.close()
                connection.invalidate()
            if isinstance(error, exc.IntegrityError | exc.DataError):
                raise
            raise _unavailable(error) from None
        finally:
            if not connection.invalidated:
                self._idle.append(connection)
            self.turnstile.leave(failed=failed)

    def close(self) -> None:
        """End the idle connections. New ones are made as they are needed."""
        with suppress(IndexError):
            while True:
                self._idle.pop().invalidate()

    def _take(self, deadline: float, first: bool) -> sa.Connection:
        """A place in the turnstile, and a connection to use there."""
        while self.turnstile.enter(deadline, first=first):
            try:
                return self._idle_or_new()
            except self._failures as error:
                # A server at its limit refuses new connections, but the open ones still work.
                first, has_time = True, time.monotonic() < deadline
                if has_time and self.turnstile.shut_place(_REFUSAL_SECONDS):
                    continue
                self.turnstile.leave(failed=True)
                if not (has_time and self._idle):
                    raise _unavailable(error) from None
            except BaseException:
                self.turnstile.leave(failed=True)
                raise
        raise DatabaseUnavailable("all connections are busy")

    def _idle_or_new(self) -> sa.Connection:
        with suppress(IndexError):
            while self._has_hung_up(connection := self._idle.pop()):
                connection.invalidate()
            return connection
        return self.engine.connect()


def _roll_back(connection: sa.Connection) -> None:
    if not connection.invalidated:
        # After a COMMIT that failed, SQLAlchemy would not tell the driver.
        driver: Any = connection.connection.dbapi_connection
        driver.rollback()
        connection.rollback()


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _LEAST_SQLITE:
        needed = "{}.{}".format(*_LEAST_SQLITE)
        raise DatabaseUnavailable(
            f"SQLite is {sqlite3.sqlite_version}; it must be {needed} or later"
        )


def _keep_private(database: str) -> None:
    """The files hold today's seed. SQLite gives those that it adds the mode of the first."""
    path = Path(database).resolve()
    # Never open one that exists: closing it would drop every lock that this process has on it.
    # If it cannot be made, SQLite says why.
    with suppress(OSError):
        path.touch(OWNER_ONLY, exist_ok=False)
    for file in map(Path, (str(path), f"{path}-wal", f"{path}-shm", f"{database}.lock")):
        try:
            if file.is_file() and (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o700)
        except FileNotFoundError:
            pass  # Another process has just closed the database.
        except OSError as error:
            logger.warning("%s cannot be kept from other users: %s.", file, error.strerror)


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # An answered move must outlive a power cut too.
    connection.execute("PRAGMA synchronous = FULL")


def _unavailable(error: BaseException) -> DatabaseUnavailable:
    # Later lines of a driver's message may quote a row, and rows hold seeds.
    return DatabaseUnavailable(str(getattr(error, "orig", None) or error).partition("\n")[0])
