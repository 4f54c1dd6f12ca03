"""The time that the services go by."""

import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from app.db.connections import DatabaseUnavailable
from app.db.database import Database
from app.db.schema import sandbox

Clock = Callable[[], datetime]
_MOST_AHEAD = timedelta(minutes=1)

logger = logging.getLogger(__name__)


class Mark(NamedTuple):
    seconds_ahead: int = 0
    retry_key: str | None = None


_FIND_MARK = sa.select(*sandbox.c[Mark._fields])


def find_mark(connection: sa.Connection) -> Mark | None:
    row = connection.execute(_FIND_MARK).first()
    return Mark(*row) if row else None


def change_mark(connection: sa.Connection, mark: Mark) -> None:
    connection.execute(sa.update(sandbox).values(mark._asdict()))


def system_clock() -> datetime:
    return datetime.now(UTC)


class CheckedClock:
    """A node's clock, unless that is ahead of the database's.

    What happens too early, such as a day's close, cannot be undone, so the earlier clock decides.
    """

    def __init__(self, own: Clock, database: Database) -> None:
        self._own, self._database = own, database
        self._quiet_until = 0.0

    def __call__(self) -> datetime:
        own, other = self._own(), self._database.server_time()
        if other is None or own - other <= _MOST_AHEAD:
            return own
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + 60
            logger.warning(
                "This node's clock is %s ahead of the database's, which is used.", own - other
            )
        return other


class SandboxClock:
    """The real time, plus however far the sandbox has been moved. That is read at every call."""

    def __init__(self, real: Clock, database: Database) -> None:
        """`database` must be for this clock alone, since its callers may hold every connection."""
        self._real, self._database = real, database

    def __call__(self) -> datetime:
        with self._database.read() as connection:
            mark = find_mark(connection)
        if mark is None:
            raise DatabaseUnavailable("it is not a sandbox")
        return self._real() + timedelta(seconds=mark.seconds_ahead)
