"""Connections, transactions and locks. What differs between the two databases is here."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from sqlalchemy import exc

PATIENCE_SECONDS = 5
"""How long a request waits for a lock or a connection before it is told to try again."""
_MAINTENANCE_PATIENCE_SECONDS = 3600
_POOL_SIZE = 8

_ADVISORY_LOCK = sa.select(sa.func.pg_advisory_xact_lock(sa.bindparam("key", type_=sa.BigInteger)))


class DatabaseUnavailable(Exception):
    """The database is away, busy, full or not migrated. Trying again later is safe."""


class Database:
    """With `patient`, for commands, work may take and wait as long as it needs."""

    def __init__(self, url: sa.URL, *, patient: bool = False) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._patient = patient
        self._patience = _MAINTENANCE_PATIENCE_SECONDS if patient else PATIENCE_SECONDS
        self._writer = threading.Lock()
        # Autocommit, with BEGIN sent by hand: a lone read then costs one round trip, and SQLite
        # can be told which transactions will write.
        self.engine = sa.create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=_POOL_SIZE,
            max_overflow=0,
            pool_timeout=self._patience,
            pool_use_lifo=True,
            connect_args=self._connect_args(),
        )
        sa.event.listen(self.engine, "connect", self._set_up_connection)

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """A connection on which each statement stands alone."""
        try:
            with self.engine.connect() as connection:
                try:
                    yield connection
                except self.engine.dialect.loaded_dbapi.Error as error:
                    # From a `Prepared` read, which SQLAlchemy does not watch.
                    connection.invalidate()
                    # After a restart the idle connections are dead too, and each would fail once.
                    self.engine.pool.dispose()
                    raise _unavailable(error) from None
        except (exc.IntegrityError, exc.DataError):
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            raise _unavailable(getattr(error, "orig", None) or error) from None

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Reads that all see the same moment."""
        begin = "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        with self.read() as connection:
            connection.exec_driver_sql(begin)
            yield connection
            connection.commit()

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """A transaction: all of it is committed, or on an exception none."""
        # SQLite makes waiting writers sleep and poll, so a process's threads queue here instead.
        if self.is_sqlite and not self._writer.acquire(timeout=self._patience):
            raise DatabaseUnavailable("the database is busy")
        try:
            with self.read() as connection:
                # A plain BEGIN that reads first could not wait for SQLite's write lock later.
                connection.exec_driver_sql(
                    "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN ISOLATION LEVEL READ COMMITTED"
                )
                yield connection
                connection.commit()
        finally:
            if self.is_sqlite:
                self._writer.release()

    def close(self) -> None:
        self.engine.dispose()

    def _connect_args(self) -> dict[str, Any]:
        if self.is_sqlite:
            return {"timeout": self._patience}
        # Without these, a database host that vanishes would hold a request for many minutes.
        defaults = {
            "connect_timeout": PATIENCE_SECONDS,
            "tcp_user_timeout": 15_000,
            "keepalives_idle": 10,
            "keepalives_interval": 2,
        }
        return {name: value for name, value in defaults.items() if name not in self.url.query}

    def _set_up_connection(self, connection: Any, _: object) -> None:
        if self.is_sqlite:
            connection.execute("PRAGMA foreign_keys = ON")
            # An answered move must outlive a power cut too.
            connection.execute("PRAGMA synchronous = FULL")
        elif not self._patient:
            # The last one frees the locks of a node that froze in mid-transaction.
            connection.execute(
                f"SET lock_timeout = '{PATIENCE_SECONDS}s'; SET statement_timeout = '20s';"
                " SET idle_in_transaction_session_timeout = '20s'"
            )
            connection.commit()


def _unavailable(error: BaseException) -> DatabaseUnavailable:
    # Later lines of a driver's message may quote a row, and rows hold seeds.
    return DatabaseUnavailable(str(error).partition("\n")[0])


def lock(connection: sa.Connection, name: str) -> None:
    """Hold a named lock until this write ends. On SQLite a write already excludes all others."""
    if connection.dialect.name != "sqlite":
        key = int.from_bytes(sha256(f"canasta:{name}".encode()).digest()[:8], signed=True)
        connection.execute(_ADVISORY_LOCK, {"key": key})
