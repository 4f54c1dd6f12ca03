"""Moving a sandbox's time, and choosing its cards."""

import datetime as dt

from app.engine.messages import fault
from app.services import clock, day_counts
from app.services.boards import entries
from app.services.core import Core
from app.services.daily.dealing import get_day
from app.services.daily.timetable import today
from app.services.errors import Problem, invalid
from app.services.rounds import queries as rounds

MOST_SECONDS_AHEAD = 50 * 366 * 86_400


def move_clock(backend: Core, seconds: int, retry_key: str | None = None) -> dt.datetime:
    """Gives the new time. Whatever has become due is seen to by the next request, as always."""
    with backend.database.write("sandbox") as connection:
        mark = clock.find_mark(connection) or clock.Mark()
        if not retry_key or retry_key != mark.retry_key:
            if (ahead := mark.seconds_ahead + seconds) > MOST_SECONDS_AHEAD:
                raise invalid({"seconds": [fault("far_ahead", years=50)]})
            clock.change_mark(connection, clock.Mark(ahead, retry_key))
    return backend.now()


def deal_today(backend: Core, seed: str) -> dt.date:
    date = get_day(backend, today(backend)).date
    with entries.write_boards(backend.database) as connection:
        # The count still tells of an attempt whose player has been deleted.
        if day_counts.between(connection, date, date)[date, day_counts.Counted.ATTEMPTS]:
            raise Problem("day_begun")
        rounds.change(connection, date.isoformat(), seed=seed, par=None)
    return date
