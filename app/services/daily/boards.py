"""The daily's boards: what is shown where none is stored, and what each should hold."""

from functools import partial

import sqlalchemy as sa

from app.services.boards.periods import Period, period_named, periods_of
from app.services.core import Core
from app.services.daily.dealing import require_day
from app.services.daily.timetable import closing_time, today
from app.services.errors import Problem
from app.services.rounds import queries as rounds
from app.services.rounds.repair import Closing, DueBoard, board_names
from app.services.rounds.round import DAYS, days


def is_final_while_empty(backend: Core, period: Period) -> bool:
    """For a period without a stored board. Today is dealt for the asking."""
    if period.kind == "daily":
        require_day(backend, period.first)
    elif period.first > today(backend):
        raise Problem("not_found.board", what="board yet")
    closes_at = closing_time(backend, period)
    return closes_at is not None and closes_at <= backend.now()


def due_boards(backend: Core) -> list[DueBoard]:
    """The daily's boards that should exist or do. Boards of other kinds are left out."""
    with backend.database.snapshot() as connection:
        dealt = rounds.between(connection, DAYS)
        names = board_names(connection)
    names |= {period.name for day in dealt for period in periods_of(day.date)}
    return [due_board(backend, one) for one in map(period_named, sorted(names)) if one]


def due_board(backend: Core, period: Period) -> DueBoard:
    return DueBoard(
        period.name, days(period.first, period.last), partial(_closing, backend, period)
    )


def _closing(
    backend: Core, period: Period, connection: sa.Connection, kept: Closing | None
) -> Closing | None:
    dealt = rounds.between(connection, days(period.first, period.last))
    if not dealt:
        return None
    if period.kind == "daily":
        return Closing(dealt[0].closes_at, dealt[0].closed)
    by_settings = closing_time(backend, period)
    if by_settings is None:
        return Closing(None, final=False)
    # Prefer the stored time, which follows the settings that held when the days were dealt.
    last_close = max(day.closes_at for day in dealt)
    if kept is None or kept.closes_at is None or kept.closes_at < last_close:
        return Closing(max(last_close, by_settings), final=False)
    # A clock that ran ahead may have made the board final too early. Its remaining days could then
    # not be dealt.
    is_over = kept.closes_at <= backend.now() and all(day.closed for day in dealt)
    return Closing(kept.closes_at, kept.final and is_over)
