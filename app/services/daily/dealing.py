"""Getting a day, or a calendar of days. The first request for today deals it."""

import datetime as dt

from app import bots
from app.engine import TWO_PLAYER
from app.ids import new_secret
from app.services.boards import entries
from app.services.boards.periods import DAY, periods_of
from app.services.core import CHORE_PATIENCE_SECONDS, Core, if_possible
from app.services.daily import queries
from app.services.daily.timetable import closing_time, has_begun, midnight, today
from app.services.errors import Problem
from app.services.players import Player
from app.services.rounds.closing import close_if_due
from app.services.rounds.dealing import add_deals
from app.services.rounds.reports import Report, in_brief, in_full
from app.services.rounds.round import Day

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
        return queries.find(connection, date)


def _computer_so_far(backend: Core) -> str:
    """Clients and auditors may embed the dailies' computer, so an upgrade does not change it."""
    with backend.database.read() as connection:
        return queries.latest_computer(connection) or bots.DAILY_COMPUTER


def _opening_time(backend: Core, date: dt.date) -> dt.datetime:
    """Midnight, or sooner if the zone has moved west, so that no time lies between two days."""
    with backend.database.read() as connection:
        before = queries.find(connection, date - DAY)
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
        if dealt := queries.find(connection, date):
            return dealt
        add_deals(backend, connection, {day: closing})
        return queries.find(connection, date)


def report(backend: Core, viewer: Player | None, date: dt.date) -> Report:
    return in_full(backend, viewer, [get_day(backend, date)])[0]


def calendar(backend: Core, viewer: Player | None, first: dt.date, last: dt.date) -> list[Report]:
    """The days in a range that had a deal, oldest first."""
    if first <= (date := today(backend)) <= last:
        require_day(backend, date)
    else:
        close_if_due(backend)
    with backend.database.snapshot() as connection:
        dealt = queries.between(connection, first, last)
        return in_brief(connection, viewer, [day for day in dealt if has_begun(backend, day)])


def neighbours(
    backend: Core, first: dt.date, last: dt.date
) -> tuple[dt.date | None, dt.date | None]:
    """The nearest day with a deal on each side of a range. Today counts even before it is dealt."""
    date = today(backend)
    with backend.database.read() as connection:
        earlier = date if date < first else queries.last_before(connection, first)
        later = min(queries.first_after(connection, last) or date, date) if last < date else None
    return earlier, later
