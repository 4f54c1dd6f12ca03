"""Connections to a PostgreSQL that may freeze, fail over, hang up or stand behind a pooler."""

import select
from contextlib import suppress
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.errors import _WaitTimeout

ANSWER_SECONDS = 7
# Without these, a database host that vanishes would hold a command for many minutes.
_TCP = {
    "connect_timeout": 5,
    "tcp_user_timeout": 15_000,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
}


class _TimeLimited(psycopg.Connection[Any]):
    """A frozen server still acknowledges packets, so no timeout of its own or of TCP would fire."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or ANSWER_SECONDS)
        except _WaitTimeout:
            # If it is only waiting for a lock, it would otherwise go on holding a connection.
            with suppress(psycopg.Error):
                self.cancel_safe(timeout=1)
            self.close()
            raise psycopg.OperationalError(f"no answer in {ANSWER_SECONDS} seconds") from None


def set_up(engine: sa.Engine, *, no_time_limit: bool) -> None:
    @sa.event.listens_for(engine, "do_connect")
    def connect(_: object, __: object, arguments: Any, options: Any) -> psycopg.Connection[Any]:
        kind = psycopg.Connection if no_time_limit else _TimeLimited
        connection = kind.connect(*arguments, **{**_TCP, **options, "autocommit": True})
        # A pooler makes up the process id that it announces. It may send each statement to
        # another process, which would not know what an earlier one had prepared.
        if connection.execute("SELECT pg_backend_pid()").fetchone() != (
            connection.info.backend_pid,
        ):
            connection.prepare_threshold = None
        return connection


def has_hung_up(connection: sa.Connection) -> bool:
    """An idle connection has input only if it was ended. A ping would cost a round trip."""
    driver: Any = connection.connection.dbapi_connection
    idle = select.poll()
    idle.register(driver.fileno(), select.POLLIN)
    return bool(idle.poll(0))
