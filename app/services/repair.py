"""Comparing the boards with the ranked games, and repairing them."""

import sqlalchemy as sa

from app.services import days
from app.services.backend import Backend
from app.services.periods import ALL_TIME, Period, period_named, periods_of
from app.store import dailies, recount, tallies
from app.store.dailies import Day
from app.store.recount import Closing, Recount


def board_names(backend: Backend) -> list[str]:
    """The boards that should exist, and any others that do."""
    with backend.database.snapshot() as connection:
        dealt = dailies.between(connection, ALL_TIME.first, ALL_TIME.last)
        stored = recount.stored_boards(connection)
    return sorted(stored | {period.name for day in dealt for period in periods_of(day.date)})


def differences(backend: Backend, name: str) -> list[str]:
    """It reads a snapshot, so it can run beside play."""
    with backend.database.snapshot() as connection:
        period, dealt = _period_and_days(connection, name)
        if not period or not dealt:
            return ["it has rows, but no dealt day"] if recount.has_rows(connection, name) else []
        found = Recount(name, period.first, period.last).differences(connection)
        stored = recount.closing_of(connection, name)
        if stored and stored != _closing(backend, period, dealt, stored):
            found.append("its closing time or its being final does not fit its days")
        return found


def rebuild(backend: Backend, name: str) -> None:
    """Finishing moves wait while this runs, and readers see the old board until it is done."""
    with backend.database.write() as connection:
        tallies.lock_boards(connection)
        period, dealt = _period_and_days(connection, name)
        if not period or not dealt:
            recount.remove(connection, name)
            return
        closing = _closing(backend, period, dealt, recount.closing_of(connection, name))
        tallies.open_boards(connection, {name: None})
        recount.set_closing(connection, name, closing)
        Recount(name, period.first, period.last).rebuild(connection)


def _period_and_days(connection: sa.Connection, name: str) -> tuple[Period | None, list[Day]]:
    period = period_named(name)
    return period, dailies.between(connection, period.first, period.last) if period else []


def _closing(backend: Backend, period: Period, dealt: list[Day], stored: Closing | None) -> Closing:
    """When a board should close, and whether it should be final now."""
    if period.kind == "daily":
        return Closing(dealt[0].closes_at, dealt[0].closed)
    by_settings = days.closing_time(backend, period)
    if by_settings is None:
        return Closing(None, final=False)
    # The stored time stands where it can: it comes from the settings that held at the deals.
    last_close = max(day.closes_at for day in dealt)
    if stored is None or stored.closes_at is None or stored.closes_at < last_close:
        return Closing(max(last_close, by_settings), final=False)
    # A clock that ran ahead can have made it final early, which stops its remaining deals.
    is_over = stored.closes_at <= backend.now() and all(day.closed for day in dealt)
    return Closing(stored.closes_at, stored.final and is_over)
