"""Closing a round for good. The first request after its time does it; nothing is timed."""

import datetime as dt
from collections.abc import Callable
from typing import NamedTuple

import sqlalchemy as sa

from app.services import feed
from app.services.boards import entries
from app.services.boards.pages import Excerpt
from app.services.boards.periods import period_named
from app.services.boards.queries import Entry
from app.services.core import CHORE_PATIENCE_SECONDS, Core, if_possible
from app.services.feed import EventType
from app.services.paging import Page
from app.services.rounds import queries, results, traces
from app.services.rounds.attempts import event_of

LARGE_SWEEP = 5000
_PERIOD_CLOSED = {"weekly": EventType.WEEK_CLOSED, "monthly": EventType.MONTH_CLOSED}


def close_if_due(backend: Core) -> None:
    """With no round due, this costs one read."""
    with backend.database.read() as connection:
        due = queries.any_due(connection, backend.now())
    if due:
        try_closing(backend)


def close_boards_if_due(backend: Core) -> None:
    """A week whose last day was never dealt ends at a time when no round is due."""
    with backend.database.read() as connection:
        due = entries.any_due(connection, backend.now())
    if due:
        try_closing(backend)


def try_closing(backend: Core) -> None:
    """If this fails, the round stays sealed. No late result can rank, as ranking closes it too."""
    with (
        if_possible("Closing a round"),
        entries.write_boards(backend.database, CHORE_PATIENCE_SECONDS) as connection,
    ):
        close_within(connection, backend.now())


def close_within(connection: sa.Connection, now: dt.datetime) -> None:
    """Close each round and board whose time has come, in a write that holds the boards' lock."""
    events = []
    for round_id, held, undecided in results.waiting_at_due_rounds(connection, now):
        kind, fields = event_of(round_id, EventType.DAY_CLOSED, EventType.ROUND_CLOSED)
        events.append((kind, {**fields, "held": held, "undecided": undecided}))
    if events:
        queries.close_due(connection, now)
        sweep(connection, now, LARGE_SWEEP)
    periods = filter(None, map(period_named, entries.finalise_due(connection, now)))
    events += [
        (_PERIOD_CLOSED[one.kind], {"period": one.name})
        for one in periods
        if one.kind in _PERIOD_CLOSED
    ]
    feed.add_all(connection, now, events)


def sweep(connection: sa.Connection, now: dt.datetime, most: int) -> bool:
    """Delete up to `most` of each kind of old row: closed rounds' traces, and the feed's events.

    Says whether there were any. Deleting a million at once would hold up a request, so a few go
    with each close, each attempt's end and each read of the feed.
    """
    return traces.erase_some(connection, most) | bool(feed.prune(connection, now, most))


class Board(NamedTuple):
    total: int
    final: bool
    page: Page[Entry]
    me: Entry | None
    token_used: bool = False


def read_board(backend: Core, read: Callable[[], Excerpt], if_none: Callable[[], bool]) -> Board:
    """`read` gives a page of the board, or of a part of it.

    If none is stored, `if_none` refuses the request or says whether the empty board is final.
    """
    head, page, mine, token_used = read()
    if head and not head.final and head.closes_at and head.closes_at <= backend.now():
        try_closing(backend)
        head, page, mine, token_used = read()
    if head is None:
        return Board(0, if_none(), Page(), None)
    return Board(head.total, head.final, page, mine, token_used)
