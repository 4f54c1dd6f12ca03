"""Closing a deal, once and for good. The first request after its time does it; nothing is timed."""

import datetime as dt
from collections.abc import Callable
from typing import NamedTuple

import sqlalchemy as sa

from app.services import feed
from app.services.boards import entries
from app.services.boards.pages import Excerpt
from app.services.boards.queries import Entry
from app.services.core import CHORE_PATIENCE_SECONDS, Core, if_possible
from app.services.paging import Page
from app.services.rounds import queries, results, traces
from app.services.rounds.naming import announce_close, announce_final
from app.services.rounds.round import KINDS, Kind

LARGE_SWEEP = 5000


def close_if_due(backend: Core) -> None:
    """With no deal due, this costs one read."""
    with backend.database.read() as connection:
        due = queries.any_due(connection, backend.now())
    if due:
        try_closing(backend)


def close_boards_if_due(backend: Core) -> None:
    """A week whose last day had no deal ends at a time when no deal is due."""
    with backend.database.read() as connection:
        due = entries.any_due(connection, backend.now())
    if due:
        try_closing(backend)


def try_closing(backend: Core) -> None:
    """If this fails, the deal stays sealed. No late result can rank, as ranking also closes it."""
    with (
        if_possible("Closing a day or a round"),
        entries.write_boards(backend.database, CHORE_PATIENCE_SECONDS) as connection,
    ):
        close_within(connection, backend.now())


def close_within(connection: sa.Connection, now: dt.datetime) -> None:
    """Close each deal and board whose time has come, in a write that holds the boards' lock."""
    closed = queries.close_due(connection, now)
    for key in closed:
        announce_close(connection, key, results.count_waiting(connection, key), now)
    for board in entries.finalise_due(connection, now):
        announce_final(connection, board, now)
    if closed:
        traces.erase_keys(connection)
        sweep(connection, now, LARGE_SWEEP)


def sweep(connection: sa.Connection, now: dt.datetime, most: int, *kinds: Kind) -> int:
    """Delete up to `most` of each kind of old row: closed deals' traces, and the feed's events.

    Gives how many went. Deleting a million at once would hold up a request, so a few go with each
    close, each new attempt and each read of the feed.
    """
    erased = sum(traces.erase_some(connection, kind, most) for kind in kinds or KINDS)
    return erased + feed.prune(connection, now, most)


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
