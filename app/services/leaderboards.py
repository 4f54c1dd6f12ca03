"""Pages of a board, with exact ranks. Each answer is read from one moment of the database."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from app.services import days
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.periods import Period
from app.store import boards, counts
from app.store.boards import TOP, Entry, Head, Place
from app.store.players import Player

_MOST_CACHED_PAGES = 64


class Position(NamedTuple):
    rank: int
    players: int

    @property
    def percentile(self) -> float:
        """The share of the board whose score is not above this one."""
        return round(100 * (self.players - self.rank + 1) / self.players, 2)


class Cursor(NamedTuple):
    place: Place
    backwards: bool


class Query(NamedTuple):
    limit: int
    cursor: Cursor | None = None
    around_me: bool = False
    players: Sequence[str] | None = None


class Page(NamedTuple):
    entries: list[tuple[int, Entry]]
    """Each with its rank."""
    previous: Cursor | None
    next: Cursor | None


class Board(NamedTuple):
    period: Period
    total: int
    final: bool
    page: Page
    me: tuple[Position, Entry] | None


def read_board(backend: Backend, period: Period, viewer: Player | None, query: Query) -> Board:
    if query.around_me and viewer is None:
        raise Problem("unauthorized")
    board = _read(backend, period, viewer, query)
    if query.around_me and board.me is None:
        raise Problem("not_ranked").with_status(404)
    return board


def position_on(connection: sa.Connection, board: str, player_id: str) -> Position | None:
    head, entry = boards.head(connection, board), boards.entry_of(connection, board, player_id)
    return Position(_rank(connection, board, entry), head.total) if head and entry else None


def _read(backend: Backend, period: Period, viewer: Player | None, query: Query) -> Board:
    is_top = query == Query(query.limit)
    cached = backend.top_pages.get((period.name, query.limit)) if is_top else None
    if cached and viewer is None:
        # The revision changes with every entry and name, so one read proves the page exact.
        with backend.database.read() as connection:
            head = boards.head(connection, period.name)
        if head and head.revision == cached[0] and not _is_overdue(backend, head):
            return Board(period, head.total, head.final, cached[1], None)

    with backend.database.snapshot() as connection:
        head = boards.head(connection, period.name)
        if head and not _is_overdue(backend, head):
            mine = boards.entry_of(connection, period.name, viewer.id) if viewer else None
            if cached and head.revision == cached[0]:
                page: Page = cached[1]
            else:
                page = _page(connection, period.name, query, mine)
                if is_top:
                    _remember(backend, (period.name, query.limit), head.revision, page)
            me = None
            if mine:
                rank = next((rank for rank, entry in page.entries if entry == mine), None)
                me = Position(rank or _rank(connection, period.name, mine), head.total), mine
            return Board(period, head.total, head.final, page, me)

    if head is None:
        return _board_without_a_deal(backend, period)
    days.close_now(backend)
    return _read(backend, period, viewer, query)


def _is_overdue(backend: Backend, head: Head) -> bool:
    return not head.final and head.closes_at is not None and head.closes_at <= backend.now()


def _board_without_a_deal(backend: Backend, period: Period) -> Board:
    if period.kind == "daily":
        days.get_day(backend, period.first)
    elif period.first > days.today(backend):
        raise Problem("not_found", what="board yet")
    closes_at = days.closing_time(backend, period)
    final = closes_at is not None and closes_at <= backend.now()
    return Board(period, 0, final, Page([], None, None), None)


def _remember(backend: Backend, key: tuple[str, int], revision: int, page: Page) -> None:
    if len(backend.top_pages) >= _MOST_CACHED_PAGES:
        backend.top_pages.clear()
    backend.top_pages[key] = revision, page


def _page(connection: sa.Connection, board: str, query: Query, mine: Entry | None) -> Page:
    limit = query.limit
    if query.around_me and not query.cursor:
        return _page_around(connection, board, mine, limit) if mine else Page([], None, None)

    place, backwards = query.cursor or Cursor(TOP, backwards=False)
    if query.players is not None:
        near = boards.entries_of(connection, board, query.players)
    else:
        # One more entry on each side than is shown tells whether there is a page there.
        ahead, behind = (limit + 1, 1) if backwards else (1, limit + 1)
        near = boards.around(connection, board, place, ahead, behind)
    at = bisect_left(near, place, key=lambda entry: entry.place)
    start, end = (max(0, at - limit), at) if backwards else (at, at + limit)
    shown = near[start:end]
    if query.players is None:
        ranks = _consecutive_ranks(connection, board, shown)
    else:
        one_of_each = {entry.score: entry for entry in shown}
        by_score = {score: _rank(connection, board, one) for score, one in one_of_each.items()}
        ranks = [by_score[entry.score] for entry in shown]
    return _framed(shown, ranks, place, start > 0, end < len(near))


def _page_around(connection: sa.Connection, board: str, mine: Entry, limit: int) -> Page:
    half = (limit - 1) // 2
    near = boards.around(connection, board, mine.place, half + 1, limit - half + 1)
    if len(near) < limit + 2:
        # Near an edge of the board, the other side makes up the number.
        near = boards.around(connection, board, mine.place, limit, limit + 1)
    start = max(0, min(near.index(mine) - half, len(near) - limit))
    shown = near[start : start + limit]
    ranks = _consecutive_ranks(connection, board, shown)
    return _framed(shown, ranks, mine.place, start > 0, start + limit < len(near))


def _framed(
    shown: list[Entry], ranks: list[int], place: Place, more_ahead: bool, more_behind: bool
) -> Page:
    first, last = (shown[0].place, shown[-1].place_behind) if shown else (place, place)
    return Page(
        list(zip(ranks, shown, strict=True)),
        Cursor(first, backwards=True) if more_ahead else None,
        Cursor(last, backwards=False) if more_behind else None,
    )


def _rank(connection: sa.Connection, board: str, entry: Entry) -> int:
    return counts.above_and_tied(connection, board, entry.score)[0] + 1


def _consecutive_ranks(connection: sa.Connection, board: str, shown: list[Entry]) -> list[int]:
    """Only the first score needs the counts: everyone between it and a later one is shown."""
    if not shown:
        return []
    score = first_score = shown[0].minus_score
    above, tied = counts.above_and_tied(connection, board, -first_score)
    rank, passed = above + 1, above + tied
    ranks = []
    for entry in shown:
        if entry.minus_score != score:
            score, rank = entry.minus_score, passed + 1
        passed += score != first_score
        ranks.append(rank)
    return ranks
