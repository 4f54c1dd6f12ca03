"""Comparing the boards with the ranked games, and repairing them."""

from app.services import days
from app.services.backend import Backend
from app.services.periods import ALL_TIME, Period, periods_of
from app.store import boards, dailies, tallies
from app.store.recount import Recount


def all_periods(backend: Backend) -> list[Period]:
    with backend.database.read() as connection:
        dealt = dailies.between(connection, ALL_TIME.first, ALL_TIME.last)
    return list(dict.fromkeys(period for day in dealt for period in periods_of(day.date)))


def differences(backend: Backend, period: Period) -> list[str]:
    """It reads a snapshot, so it can run beside play."""
    with backend.database.snapshot() as connection:
        return Recount(period.name, period.first, period.last).differences(connection)


def rebuild(backend: Backend, period: Period) -> None:
    """Finishing moves wait while this runs, and readers see the old board until it is done."""
    with backend.database.write() as connection:
        tallies.lock_boards(connection)
        if boards.head(connection, period.name) is None:
            tallies.open_boards(connection, {period.name: days.closing_time(backend, period)})
        Recount(period.name, period.first, period.last).rebuild(connection)
