"""Pages of a board, with exact ranks. Each answer is read from one moment of the database."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from app.services import days
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.periods import Period
from app.store import boards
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


@dataclass(frozen=True, eq=False)
class Page:
    """Equal only to itself, so that what is made from a cached page can be cached by it."""

    entries: Sequence[Entry] = ()
    previous: Cursor | None = None
    next: Cursor | None = None


class Board(NamedTuple):
    total: int
    final: bool
    page: Page
    me: Entry | None


class _Reading(NamedTuple):
    head: Head | None
    page: Page
    me: Entry | None


def read_board(backend: Backend, period: Period, viewer: Player | None, query: Query) -> Board:
    if query.around_me and viewer is None:
        raise Problem("unauthorized")
    head, page, me = _read(backend, period.name, viewer.id if viewer else None, query)
    if head and not head.final and head.closes_at and head.closes_at <= backend.now():
        days.close_now(backend)
        return read_board(backend, period, viewer, query)
    board = Board(head.total, head.final, page, me) if head else _without_a_deal(backend, period)
    if query.around_me and me is None:
        raise Problem("not_ranked").with_status(404)
    return board


def position_on(connection: sa.Connection, board: str, player_id: str) -> Position | None:
    head, entry = boards.head_and_entry(connection, board, player_id)
    return Position(entry.rank, head.total) if head and entry else None


def _read(backend: Backend, board: str, player_id: str | None, query: Query) -> _Reading:
    database, pages, key = backend.database, backend.top_pages, (board, query.limit)
    if query.around_me and player_id and not query.cursor:
        with database.read() as connection:
            return _around(connection, board, player_id, query.limit)

    is_top = query == Query(query.limit)
    if is_top and (cached := pages.get(key)):
        # The revision changes with every entry and name, so one read proves the page exact.
        with database.read() as connection:
            head, me = boards.head_and_entry(connection, board, player_id)
        if head and head.revision == cached[0]:
            return _Reading(head, cached[1], me)

    in_one_statement = player_id is None and query.players is None
    with database.read() if in_one_statement else database.snapshot() as connection:
        head, page = _page(connection, board, query)
        me = boards.head_and_entry(connection, board, player_id)[1] if player_id else None
    if is_top and head:
        if len(pages) >= _MOST_CACHED_PAGES:
            pages.clear()
        pages[key] = head.revision, page
    return _Reading(head, page, me)


def _without_a_deal(backend: Backend, period: Period) -> Board:
    if period.kind == "daily":
        days.get_day(backend, period.first)
    elif period.first > days.today(backend):
        raise Problem("not_found", what="board yet")
    closes_at = days.closing_time(backend, period)
    return Board(0, closes_at is not None and closes_at <= backend.now(), Page(), None)


def _page(connection: sa.Connection, board: str, query: Query) -> tuple[Head | None, Page]:
    limit, (place, backwards) = query.limit, query.cursor or Cursor(TOP, backwards=False)
    if query.players is not None:
        head = boards.head(connection, board)
        near = boards.entries_of(connection, board, query.players)
    else:
        # One more entry on each side than is shown tells whether there is a page there.
        ahead, behind = (limit + 1, 1) if backwards else (1, limit + 1)
        head, near = boards.around(connection, board, place, ahead, behind)
    at = bisect_left(near, place, key=lambda entry: entry.place)
    start, end = (max(0, at - limit), at) if backwards else (at, at + limit)
    return head, _cut(near, start, end, place)


def _around(connection: sa.Connection, board: str, player_id: str, limit: int) -> _Reading:
    half = (limit - 1) // 2
    # Near an edge of the board, a second and wider read lets the other side make up the number.
    for ahead, behind in ((half + 1, limit - half + 1), (limit, limit + 1)):
        head, near = boards.around(connection, board, player_id, ahead, behind)
        if not near:
            return _Reading(head, Page(), None)
        at = [entry.player_id for entry in near].index(player_id)
        if at >= ahead and len(near) - at >= behind:
            break
    start = max(0, min(at - half, len(near) - limit))
    return _Reading(head, _cut(near, start, start + limit, near[at].place), near[at])


def _cut(near: list[Entry], start: int, end: int, place: Place) -> Page:
    shown = near[start:end]
    first, last = (shown[0].place, shown[-1].place_behind) if shown else (place, place)
    return Page(
        shown,
        Cursor(first, backwards=True) if start > 0 else None,
        Cursor(last, backwards=False) if end < len(near) else None,
    )
