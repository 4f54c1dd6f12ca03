"""How often things happened on each day. Counting rows instead would grow with the players."""

import datetime as dt
import random
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

import sqlalchemy as sa

from app.db.schema import day_counts
from app.db.statements import Upsert

_SLOTS = 8


class Counted(StrEnum):
    NEW_PLAYERS = "new_players"
    ATTEMPTS = "attempts"
    ENDED = "ended"
    """Attempts that were finished or resigned before the close."""
    RESIGNED = "resigned"
    FLAGGED = "flagged"
    UNDECIDED = "undecided"
    """Flagged results that have no verdict. Only this one also falls."""
    RETURNED_NEXT_DAY = "returned_next_day"
    RETURNED_IN_WEEK = "returned_in_week"


_c = day_counts.c
_ADD = Upsert(day_counts, lambda new: {"count": _c["count"] + new["count"]})


def add(connection: sa.Connection, date: dt.date, what: Counted, count: int = 1) -> None:
    add_each(connection, [(date, what)], count)


def add_each(
    connection: sa.Connection, counted: Iterable[tuple[dt.date, Counted]], count: int
) -> None:
    same = {"slot": random.randrange(_SLOTS), "count": count}
    _ADD(connection, [{"date": date, "what": what, **same} for date, what in counted])


def between(
    connection: sa.Connection, first: dt.date, last: dt.date
) -> Counter[tuple[dt.date, str]]:
    query = sa.select(_c.date, _c.what, sa.func.sum(_c["count"])).group_by(_c.date, _c.what)
    rows = connection.execute(query.where(_c.date.between(first, last)))
    return Counter({(date, what): count for date, what, count in rows})
