"""Getting a day, or a calendar of days. The first request for today deals it."""

import datetime as dt

from app import bots
from app.engine import TWO_PLAYER
from app.ids import new_secret
from app.services.boards import entries
from app.services.boards.periods import DAY, periods_of
from app.services.core import CHORE_PATIENCE_SECONDS, Core, if_possible
from app.services.daily.timetable import closing_time, has_begun, midnight, today
from app.services.errors import Problem
from app.services.games.terms import Terms
from app.services.players import Player
from app.services.rounds import queries as rounds
from app.services.rounds.closing import close_if_due
from app.services.rounds.reports import Report, in_brief, in_full
from app.services.rounds.round import DAYS, Round, days

DAILY_TARGET = 3000


def get_day(backend: Core, date: dt.date) -> Round:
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


def _find(backend: Core, date: dt.date) -> Round | None:
    with backend.database.read() as connection:
        day, is_any_due = rounds.find_and_any_due(connection, date.isoformat(), backend.now())
    if not is_any_due:
        return day
    close_if_due(backend)
    with backend.database.read() as connection:
        return rounds.find(connection, date.isoformat())


def _deal(backend: Core, date: dt.date, patience: float | None = None) -> Round | None:
    settings = backend.settings
    with backend.database.read() as connection:
        latest = rounds.last_in(connection, DAYS)
        before = rounds.find(connection, (date - DAY).isoformat())
    # Clients and auditors may embed the dailies' computer, so an upgrade does not change it.
    computer = settings.daily_computer or (latest.terms.computer if latest else bots.DAILY_COMPUTER)
    # It opens before midnight if the zone has moved west, so that no time lies between two days.
    free_from = before.ends_at if before else backend.now().replace(second=0, microsecond=0)
    ends_at = midnight(date + DAY, settings.timezone)
    day = Round(
        id=date.isoformat(),
        terms=Terms(TWO_PLAYER, bots.level_of(computer), DAILY_TARGET, computer),
        seed=new_secret(),
        opens_at=min(midnight(date, settings.timezone), free_from),
        ends_at=ends_at,
        closes_at=ends_at + settings.grace,
        address_key=new_secret(),
        identity_key=new_secret(),
        deals=settings.deals,
    )
    closing = {period.name: closing_time(backend, period) for period in periods_of(date)}
    with entries.write_boards(backend.database, patience) as connection:
        if dealt := rounds.find(connection, date.isoformat()):
            return dealt
        rounds.add(backend, connection, {day: closing})
        return rounds.find(connection, date.isoformat())


def report(backend: Core, viewer: Player | None, date: dt.date) -> Report:
    return in_full(backend, viewer, [get_day(backend, date)])[0]


def calendar(backend: Core, viewer: Player | None, first: dt.date, last: dt.date) -> list[Report]:
    """The days in a range that were dealt, oldest first."""
    if first <= (date := today(backend)) <= last:
        require_day(backend, date)
    else:
        close_if_due(backend)
    with backend.database.snapshot() as connection:
        dealt = rounds.between(connection, days(first, last))
        return in_brief(connection, viewer, [day for day in dealt if has_begun(backend, day)])


def neighbours(
    backend: Core, first: dt.date, last: dt.date
) -> tuple[dt.date | None, dt.date | None]:
    """The nearest dealt day on each side of a range. Today counts even before it is dealt."""
    date = today(backend)
    with backend.database.read() as connection:
        before = rounds.last_in(connection, days(last=first - DAY)) if first > dt.date.min else None
        after = rounds.between(connection, days(last + DAY, date), 1) if last < date else []
    earlier = date if date < first else before.date if before else None
    return earlier, after[0].date if after else date if last < date else None
