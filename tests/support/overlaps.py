"""Making two requests overlap at every point where they can, rather than by luck."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from unittest.mock import patch

import sqlalchemy as sa

from app.db.statements import Prepared

# The intruder may be waiting for a lock that the paused call holds, so the pause has to end.
# Its length decides only which order is tried; a test must pass in either.
_PAUSE_SECONDS = 0.05


def at_once(*calls):
    """The results of calls that start together, each in its own thread."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def posting(player, path, body=None, **options):
    return partial(player.request, "POST", path, body, **options)


def outcome(answer):
    return answer.json["code"] if answer.status >= 400 else answer.status


def overlaps(api):
    """Yield `overlap(call, intruder)` once for each SQL statement that `call` sends through `api`.

    The nth one pauses `call` before its nth statement, starts `intruder`, and gives both results.
    The last runs the intruder afterwards.
    """
    for point in itertools.count():
        overlap = _Overlap(api.backend.database.engine, point)
        yield overlap
        if not overlap.paused:
            assert point > 0, "The call never reached the database."
            return


class _Overlap:
    def __init__(self, engine, point):
        self._engine, self._point = engine, point
        self.paused = None

    def __call__(self, call, intruder):
        caller, statements = threading.current_thread(), itertools.count()

        def before_statement(connection, *_):
            if threading.current_thread() is not caller:
                return
            # Nothing gets into the middle of a SQLite transaction.
            driver = connection.connection.dbapi_connection
            if connection.dialect.name == "sqlite" and driver.in_transaction:
                return
            if next(statements) == self._point:
                self.paused = pool.submit(intruder)
                wait([self.paused], _PAUSE_SECONDS)

        def execute(statement, connection, values, _execute=Prepared.execute):
            before_statement(connection)
            return _execute(statement, connection, values)

        with ThreadPoolExecutor(1) as pool, patch.object(Prepared, "execute", execute):
            sa.event.listen(self._engine, "before_cursor_execute", before_statement)
            try:
                result = call()
            finally:
                # Listeners must not change while another thread runs through them.
                pool.shutdown()
                sa.event.remove(self._engine, "before_cursor_execute", before_statement)
        return result, self.paused.result() if self.paused else intruder()
