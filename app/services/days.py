"""A day's life: dealt by its first request, and closed by the first request after its time."""

import datetime as dt

from app import bots
from app.engine import TWO_PLAYER
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.ids import new_secret
from app.services.periods import ALL_TIME, DAY, Period, date_at, midnight, periods_of
from app.store import boards, dailies, tallies
from app.store.dailies import Day

DAILY_LEVEL = "medium"
DAILY_TARGET = 3000
CLOCK_SLACK = dt.timedelta(minutes=15)
"""How far nodes' clocks may differ and still agree that a day has opened."""


def today(backend: Backend) -> dt.date:
    return date_at(backend.now(), backend.settings.timezone)


def status_of(day: Day, now: dt.datetime) -> str:
    # Only the stored flag closes a day, so that every node agrees whatever its clock says.
    if day.closed:
        return "closed"
    return "open" if now < day.ends_at else "closing"


def get_day(backend: Backend, date: dt.date) -> Day:
    close_overdue(backend)
    with backend.database.read() as connection:
        day = dailies.find(connection, date)
    if day is None and date == today(backend):
        day = _deal(backend, date)
    if day is None or not has_begun(backend, day):
        raise Problem("not_found", what="daily")
    return day


def has_begun(backend: Backend, day: Day) -> bool:
    """A node whose clock is far ahead may have dealt a day that is still in the future."""
    return day.closed or day.opens_at <= backend.now() + CLOCK_SLACK or day.date <= today(backend)


def close_overdue(backend: Backend) -> None:
    """Close any day whose time has come. With none, this costs one read."""
    with backend.database.read() as connection:
        due = dailies.any_due(connection, backend.now())
    if due:
        close_now(backend)


def close_now(backend: Backend) -> None:
    with backend.database.write() as connection:
        tallies.lock_boards(connection)
        dailies.close_due(connection, backend.now())


def closing_time(backend: Backend, period: Period) -> dt.datetime | None:
    """When a period's last day closes, by today's settings."""
    if period == ALL_TIME:
        return None
    return midnight(period.last + DAY, backend.settings.timezone) + backend.settings.grace


def _deal(backend: Backend, date: dt.date) -> Day | None:
    settings = backend.settings
    ends_at = midnight(date + DAY, settings.timezone)
    day = Day(
        date=date,
        seed=new_secret(),
        ruleset=TWO_PLAYER.name,
        level=DAILY_LEVEL,
        target=DAILY_TARGET,
        computer=bots.DAILY_COMPUTER,
        deals=settings.deals,
        opens_at=midnight(date, settings.timezone),
        ends_at=ends_at,
        closes_at=ends_at + settings.grace,
        closed=False,
        par=None,
    )
    closing = {period.name: closing_time(backend, period) for period in periods_of(date)}
    with backend.database.write() as connection:
        tallies.lock_boards(connection)
        # A clock that went back must not add a day to a week or month that is already final.
        heads = [boards.head(connection, name) for name in closing]
        if not any(head and head.final for head in heads) and not dailies.find(connection, date):
            dailies.add(connection, day)
            tallies.open_boards(connection, closing)
        return dailies.find(connection, date)
