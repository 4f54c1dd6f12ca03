"""Reads, transactions and locks, each with a limit to how long it is waited for."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from hashlib import sha256
from math import inf

import sqlalchemy as sa

from app.db.connections import Connections, DatabaseUnavailable
from app.db.turnstile import Turnstile

PATIENCE_SECONDS = 5
"""How long a request waits for a lock or a connection before it is told to try again."""
_MAINTENANCE_PATIENCE_SECONDS = 3600

_KEY = sa.bindparam("key", type_=sa.BigInteger)
_ADVISORY_LOCK = sa.select(sa.func.pg_advisory_xact_lock(_KEY))
_SHARED_LOCK = sa.select(sa.func.pg_advisory_xact_lock_shared(_KEY))
# For this transaction only, since a pooler lends the session to others afterwards. The last one
# frees the locks of a node that froze in mid-transaction.
_TIME_LIMITS = (
    "; SET LOCAL lock_timeout = {}; SET LOCAL statement_timeout = '6s'"
    "; SET LOCAL idle_in_transaction_session_timeout = '20s'"
)
_READ_EVERY_SECONDS = 10
_JUMP_SECONDS = 5
_THREADS_NEARBY = 4
_FAR_SECONDS = 0.002
"""From this round trip on, a move spends far longer on the network than in Python."""


class Database:
    """With `no_time_limit`, for commands, work may take and wait as long as it needs."""

    def __init__(self, url: sa.URL, *, no_time_limit: bool = False, connections: int = 8) -> None:
        self.url = url
        self._connections = Connections(url, connections, no_time_limit=no_time_limit)
        self.engine, self.is_sqlite = self._connections.engine, self._connections.is_sqlite
        self._no_time_limit = no_time_limit
        self._patience = _MAINTENANCE_PATIENCE_SECONDS if no_time_limit else PATIENCE_SECONDS
        # SQLite makes waiting writers sleep and poll, so a process's threads queue here instead.
        # PostgreSQL's writers leave some connections free, for reads while they wait for a lock.
        self._writers = Turnstile(1 if self.is_sqlite else connections * 2 // 3)
        self._lockers: dict[str, Turnstile] = defaultdict(lambda: Turnstile(1))
        self._clock = ServerClock()
        self._most_connections = connections

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """A connection on which each statement stands alone."""
        with self._connections.lend(time.monotonic() + self._patience, False) as connection:
            self._read_clock_if_due(connection)
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Reads that all see the same moment."""
        with self.read() as connection:
            self._begin(
                connection,
                "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
                self._patience,
            )
            yield connection
            connection.commit()

    @contextmanager
    def write(
        self, lock_name: str | None = None, patience: float | None = None
    ) -> Iterator[sa.Connection]:
        """A transaction: all of it is committed, or on an exception none.

        It first takes the lock named, if any. Threads queue for that before they take a
        connection, so that a lock which is held for long stops only those who need it.
        """
        patience = self._patience if self._no_time_limit or patience is None else patience
        with self._in_turn_to_write(lock_name, patience) as connection:
            # A plain BEGIN that reads first could not wait for SQLite's write lock later.
            begin = "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN ISOLATION LEVEL READ COMMITTED"
            self._begin(connection, begin, patience)
            if lock_name:
                take_lock(connection, lock_name)
            yield connection
            connection.commit()

    def write_once(self, patience: float | None = None) -> AbstractContextManager[sa.Connection]:
        """For one statement, which spares PostgreSQL the round trips of BEGIN and COMMIT."""
        if self.is_sqlite:
            return self.write(patience=patience)
        return self._in_turn_to_write(None, patience or self._patience)

    def server_time(self) -> datetime | None:
        """The time by PostgreSQL's own clock. SQLite has no other."""
        if self.is_sqlite:
            return None
        if not self._clock.is_known():
            with self.read():
                pass  # Taking a connection reads the clock.
        return self._clock.now()

    def threads_worth_running(self) -> int:
        """Threads only slow each other, unless they mostly wait for a database that is far away."""
        is_far = self._clock.round_trip >= _FAR_SECONDS
        return max(_THREADS_NEARBY, self._most_connections) if is_far else _THREADS_NEARBY

    def report_waits(self, report: Callable[[float], object]) -> None:
        """Have it called with the seconds of each wait for a connection or for a turn to write."""
        self._connections.turnstile.on_wait = self._writers.on_wait = report

    def close(self) -> None:
        self._connections.close()

    @contextmanager
    def _in_turn_to_write(self, lock_name: str | None, patience: float) -> Iterator[sa.Connection]:
        deadline = time.monotonic() + patience
        # All who want this lock are waiting for this thread, so it skips the next two queues.
        first = lock_name is not None
        with (
            _turn(self._lockers[lock_name], deadline, False) if lock_name else nullcontext(),
            _turn(self._writers, deadline, first),
            self._connections.lend(deadline, first) as connection,
        ):
            self._read_clock_if_due(connection)
            yield connection

    def _begin(self, connection: sa.Connection, begin: str, patience: float) -> None:
        milliseconds = round(1000 * patience)
        if self.is_sqlite:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {milliseconds}")
        elif not self._no_time_limit:
            begin += _TIME_LIMITS.format(milliseconds)
        connection.exec_driver_sql(begin)

    def _read_clock_if_due(self, connection: sa.Connection) -> None:
        if not self.is_sqlite:
            self._clock.read_if_due(connection)


@contextmanager
def _turn(turnstile: Turnstile, deadline: float, first: bool) -> Iterator[None]:
    if not turnstile.enter(deadline, first=first):
        raise DatabaseUnavailable("the database is busy")
    try:
        yield
    finally:
        turnstile.leave(failed=isinstance(sys.exception(), DatabaseUnavailable))


def take_lock(connection: sa.Connection, name: str, *, shared: bool = False) -> None:
    """Hold a named lock until this write ends. On SQLite a write already excludes all others.

    Any number may hold it `shared`, which keeps out only those who want it alone.
    """
    if connection.dialect.name != "sqlite":
        key = int.from_bytes(sha256(f"canasta:{name}".encode()).digest()[:8], signed=True)
        connection.execute(_SHARED_LOCK if shared else _ADVISORY_LOCK, {"key": key})


class ServerClock:
    def __init__(self) -> None:
        # How far the server's clock and this machine's were ahead of the stopwatch when last read.
        self._server_lead = self._own_lead = inf
        self._due = 0.0
        self.round_trip = 0.0
        """The seconds of the quickest reading, since the others also waited for a busy machine."""

    def is_known(self) -> bool:
        """Not before the first reading, nor once this machine's clock has jumped.

        The stopwatch stands still while a machine is suspended, and only a new reading can tell
        that from a clock that was set wrong.
        """
        return abs(_own_lead() - self._own_lead) < _JUMP_SECONDS

    def now(self) -> datetime:
        return datetime.fromtimestamp(time.monotonic() + self._server_lead, UTC)

    def read_if_due(self, connection: sa.Connection) -> None:
        if time.monotonic() >= self._due or not self.is_known():
            # A new connection's first statements are slow, and would make it seem far away.
            for _ in range(1 if self.round_trip else 3):
                began = time.monotonic()
                now = connection.exec_driver_sql("SELECT clock_timestamp()").scalar_one()
                self.round_trip = min(self.round_trip or inf, time.monotonic() - began)
            self._server_lead = now.timestamp() - time.monotonic()
            self._own_lead = _own_lead()
            self._due = time.monotonic() + _READ_EVERY_SECONDS


def _own_lead() -> float:
    return time.time() - time.monotonic()
