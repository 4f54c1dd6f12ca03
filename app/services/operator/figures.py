"""How many came, played and came back, and what an operator may want to be woken for."""

import datetime as dt
from typing import NamedTuple

from app.services import day_counts
from app.services.boards import queries as boards
from app.services.boards.periods import DAY, day_of
from app.services.core import Core
from app.services.day_counts import Counted
from app.services.rounds import queries as rounds
from app.services.rounds import results
from app.services.rounds.closing import close_if_due
from app.services.rounds.round import DAYS, OF_TOURNAMENTS, days


class DayFigures(NamedTuple):
    date: dt.date
    closed: bool
    new_players: int
    attempts: int
    ranked: int
    resigned: int
    abandoned: int
    flagged: int
    undecided: int
    returned_next_day: int
    returned_in_week: int


def by_day(backend: Core, first: dt.date, last: dt.date) -> list[DayFigures]:
    close_if_due(backend)
    dates = [first + number * DAY for number in range((last - first).days + 1)]
    with backend.database.snapshot() as connection:
        counts = day_counts.between(connection, first, last)
        ranked = boards.totals(connection, [day_of(date).name for date in dates])
        closed = {day.date for day in rounds.between(connection, days(first, last)) if day.closed}

    def figures_of(date: dt.date) -> DayFigures:
        counted = {what.value: counts[date, what] for what in Counted}
        unended = counted[Counted.ATTEMPTS] - counted.pop(Counted.ENDED)
        return DayFigures(
            date=date,
            closed=date in closed,
            ranked=ranked.get(day_of(date).name, 0),
            abandoned=unended if date in closed else 0,
            **counted,
        )

    return [figures_of(date) for date in dates]


class Backlog(NamedTuple):
    overdue_seconds: float
    undecided: int


def backlogs(backend: Core) -> dict[str, Backlog]:
    """Of days and of rounds."""
    # On a quiet night no other request may have come to close the day, and that is no fault.
    now = backend.now()
    close_if_due(backend)
    with backend.database.read() as connection:
        return {
            name: Backlog(
                (now - (rounds.due_since(connection, span, now) or now)).total_seconds(),
                results.count_undecided(connection, span),
            )
            for name, span in (("day", DAYS), ("round", OF_TOURNAMENTS))
        }
