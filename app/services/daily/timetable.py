"""When a day opens, ends and is due to close, by the operator's time zone."""

import datetime as dt
from functools import lru_cache
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from app.db.database import Database
from app.engine.messages import fault
from app.services.boards import queries as boards
from app.services.boards.periods import ALL_TIME, DAY, Period, month_of, read_date, week_of
from app.services.core import Core
from app.services.errors import invalid
from app.services.rounds import queries as rounds
from app.services.rounds.round import Round, days

MOST_DAYS = 366
USUAL_DAYS = 31


def midnight(date: dt.date, zone: ZoneInfo) -> dt.datetime:
    """The first instant of a date. Where the clocks skip midnight, that is the jump itself."""
    return dt.datetime.combine(date, dt.time(), zone).astimezone(dt.UTC)


def date_at(now: dt.datetime, zone: ZoneInfo) -> dt.date:
    date = now.astimezone(zone).date()
    # Clocks that go back across midnight show yesterday's date again, but its day has ended.
    return date + DAY if now >= midnight(date + DAY, zone) else date


def today(backend: Core) -> dt.date:
    """The day that is open. This may read the database, so call it with no connection in hand."""
    # Days begin and end on whole minutes, so one look a minute is enough.
    minute = backend.now().replace(second=0, microsecond=0)
    return _open_at(backend.database, backend.settings.timezone, minute)


@lru_cache(maxsize=4)
def _open_at(database: Database, zone: ZoneInfo, now: dt.datetime) -> dt.date:
    """The zone's own date, unless the zone has moved west and the days are still ahead of it."""
    date = date_at(now, zone)
    with database.read() as connection:
        # No two zones are more than two dates apart.
        for day in rounds.between(connection, days(date, date + 2 * DAY)):
            if day.opens_at <= now:
                date = day.date if now < day.ends_at else day.date + DAY
        while _is_past_its_boards(connection, date, now):
            date += DAY
    return date


def _is_past_its_boards(connection: sa.Connection, date: dt.date, now: dt.datetime) -> bool:
    """A week or a month may have closed by the old zone, though nobody asked for its last day."""
    heads = (boards.head(connection, period.name) for period in (week_of(date), month_of(date)))
    return any(head and head.closes_at and head.closes_at <= now for head in heads)


def date_named(backend: Core, text: str, field: str = "date") -> dt.date:
    if text == "today":
        return today(backend)
    try:
        return read_date(text)
    except ValueError:
        raise invalid({field: [fault("date")]}) from None


def range_named(backend: Core, start: str | None, end: str | None) -> tuple[dt.date, dt.date]:
    """By default, the month up to today."""
    last = date_named(backend, "today" if end is None else end, "to")
    first = dt.date.fromordinal(max(1, last.toordinal() - USUAL_DAYS + 1))
    if start is not None:
        first = date_named(backend, start, "from")
    if not dt.timedelta() <= last - first < MOST_DAYS * DAY:
        raise invalid({"from": [fault("span", max=MOST_DAYS)]})
    return first, last


def has_begun(backend: Core, day: Round) -> bool:
    now = backend.now()
    return day.has_opened(now) or day.date <= date_at(now, backend.settings.timezone)


def closing_time(backend: Core, period: Period) -> dt.datetime | None:
    """When a period's last day closes, by today's settings."""
    if period == ALL_TIME:
        return None
    return midnight(period.last + DAY, backend.settings.timezone) + backend.settings.grace
