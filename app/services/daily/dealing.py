"""Getting a day. The first request for today deals it."""

import datetime as dt

from app import bots
from app.engine import TWO_PLAYER
from app.ids import new_secret
from app.services.boards.periods import DAY, periods_of
from app.services.chores import CHORE_PATIENCE_SECONDS, if_possible
from app.services.core import Core
from app.services.daily.timetable import closing_time, has_begun, midnight, today
from app.services.errors import Problem
from app.services.public.closing import close_if_due
from app.services.public.dealing import add_deals
from app.store.boards import entries
from app.store.daily import days
from app.store.daily.days import Day

DAILY_TARGET = 3000


def get_day(backend: Core, date: dt.date) -> Day:
    day = _find(backend, date)
    if day is None and date == today(backend):
        day = _deal(backend, date)
    if day is None or not has_begun(backend, day):
        raise Problem("not_found", what="daily")
    return day


def require_day(backend: Core, date: dt.date) -> None:
    """Refuse a date that has no daily. Today passes even if it cannot be dealt just now."""
    day = _find(backend, date)
    if day is None and date == today(backend):
        with if_possible("Dealing today"):
            _deal(backend, date, CHORE_PATIENCE_SECONDS)
    elif day is None or not has_begun(backend, day):
        raise Problem("not_found", what="daily")


def _find(backend: Core, date: dt.date) -> Day | None:
    close_if_due(backend)
    with backend.database.read() as connection:
        return days.find(connection, date)


def _computer_so_far(backend: Core) -> str:
    """Clients and auditors may embed the dailies' computer, so an upgrade does not change it."""
    with backend.database.read() as connection:
        return days.latest_computer(connection) or bots.DAILY_COMPUTER


def _opening_time(backend: Core, date: dt.date) -> dt.datetime:
    """Midnight, or sooner if the zone has moved west, so that no time lies between two days."""
    with backend.database.read() as connection:
        before = days.find(connection, date - DAY)
    minute = backend.now().replace(second=0, microsecond=0)
    return min(midnight(date, backend.settings.timezone), before.ends_at if before else minute)


def _deal(backend: Core, date: dt.date, patience: float | None = None) -> Day | None:
    settings = backend.settings
    computer = settings.daily_computer or _computer_so_far(backend)
    ends_at = midnight(date + DAY, settings.timezone)
    day = Day(
        date=date,
        seed=new_secret(),
        ruleset=TWO_PLAYER.name,
        level=bots.level_of(computer),
        target=DAILY_TARGET,
        computer=computer,
        deals=settings.deals,
        opens_at=_opening_time(backend, date),
        ends_at=ends_at,
        closes_at=ends_at + settings.grace,
        closed=False,
        par=None,
    )
    closing = {period.name: closing_time(backend, period) for period in periods_of(date)}
    with entries.write_boards(backend.database, patience) as connection:
        if dealt := days.find(connection, date):
            return dealt
        add_deals(backend, connection, {day: closing})
        return days.find(connection, date)
