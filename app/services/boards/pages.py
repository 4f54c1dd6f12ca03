"""Pages of a board, with exact ranks. Each answer is read from one moment of the database."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol, TypeAlias

import sqlalchemy as sa

from app.services.boards import queries
from app.services.boards.countries import whole_of
from app.services.boards.queries import TOP, Entry, Head, Point
from app.services.core import Core
from app.services.paging import Cursor, Page, cut_page

FirstPages: TypeAlias = dict[tuple[str, int], tuple[int, Page[Entry]]]
"""By board and length: the board's revision, and its first page at that revision."""
_MOST_CACHED_PAGES = 256


class WithFirstPages(Core, Protocol):
    first_pages: FirstPages


class Rank(NamedTuple):
    rank: int
    players: int

    @property
    def percentile(self) -> float:
        """The share of the board whose score is not above this one."""
        return round(100 * (self.players - self.rank + 1) / self.players, 2)


class Query(NamedTuple):
    limit: int
    cursor: Cursor | None = None
    around_me: bool = False
    players: Sequence[str] | None = None


class Excerpt(NamedTuple):
    head: Head | None
    """`None` if there is no such board."""
    page: Page[Entry]
    me: Entry | None
    token_used: bool = False
    """The read showed that its token is good and has been used, so that needs no other check."""


def ranks_of(
    connection: sa.Connection, wanted: Collection[tuple[str, str]]
) -> dict[tuple[str, str], Rank]:
    """The placing of each (board, player) that has an entry, read in one statement.

    Ask about one board or about one player, since every combination of those named is read.
    """
    found = queries.entries_of(connection, {one[0] for one in wanted}, {one[1] for one in wanted})
    return {(board, entry.player_id): Rank(entry.rank, total) for board, total, entry in found}


def rank_on(connection: sa.Connection, board: str, player_id: str) -> Rank | None:
    return ranks_of(connection, [(board, player_id)]).get((board, player_id))


def read_page(backend: WithFirstPages, board: str, token_hash: str, query: Query) -> Excerpt:
    """`token_hash` may be empty. The caller must still check it, unless `token_used` is set."""
    database, cache, key = backend.database, backend.first_pages, (board, query.limit)
    if query.around_me and token_hash and not query.cursor:
        with database.read() as connection:
            return _around(connection, board, token_hash, query.limit)

    is_top = query == Query(query.limit)
    if is_top and (cached := cache.get(key)):
        # Any change to an entry or a name changes the revision, so an equal one means an equal
        # page.
        with database.read() as connection:
            head, me, token_used = queries.head_and_mine(connection, board, token_hash)
        if head and head.revision == cached[0]:
            return Excerpt(head, cached[1], me, token_used)

    in_one_statement = not token_hash and query.players is None
    with database.read() if in_one_statement else database.snapshot() as connection:
        head, page = _page(connection, board, query)
        me, token_used = None, False
        if token_hash:
            _, me, token_used = queries.head_and_mine(connection, board, token_hash)
    if is_top and head:
        if len(cache) >= _MOST_CACHED_PAGES:
            cache.clear()
        cache[key] = head.revision, page
    return Excerpt(head, page, me, token_used)


def page_among(near: list[Entry], me: Entry | None, query: Query) -> Page[Entry]:
    """The page asked for, out of entries that reach more than a page to each side of its point."""
    if query.around_me and me and not query.cursor:
        return _centred(near, near.index(me), query.limit)
    return _from_cursor(near, query)


def _page(connection: sa.Connection, board: str, query: Query) -> tuple[Head | None, Page[Entry]]:
    if query.players is not None:
        head = queries.head(connection, board)
        whole = whole_of(board)
        found = queries.entries_of(connection, [whole], query.players, board.removeprefix(whole))
        near = sorted(one.entry for one in found)
    else:
        # One more entry on each side than is shown tells whether there is a page there.
        backwards = query.cursor and query.cursor.backwards
        ahead, behind = (query.limit + 1, 1) if backwards else (1, query.limit + 1)
        head, near, *_ = queries.around(connection, board, point_of(query.cursor), ahead, behind)
    return head, _from_cursor(near, query)


def point_of(cursor: Cursor | None) -> Point:
    return Point(cursor.number, cursor.time, cursor.id) if cursor else TOP


def _from_cursor(near: list[Entry], query: Query) -> Page[Entry]:
    point = point_of(query.cursor)
    at = bisect_left(near, point, key=lambda entry: entry.point)
    if query.cursor and query.cursor.backwards:
        return _cut(near, max(0, at - query.limit), at, point)
    return _cut(near, at, at + query.limit, point)


def _centred(near: list[Entry], at: int, limit: int) -> Page[Entry]:
    start = max(0, min(at - (limit - 1) // 2, len(near) - limit))
    return _cut(near, start, start + limit, near[at].point)


def _around(connection: sa.Connection, board: str, token_hash: str, limit: int) -> Excerpt:
    half = (limit - 1) // 2
    # Near an edge of the board, a second and wider read lets the other side make up the number.
    for ahead, behind in ((half + 1, limit - half + 1), (limit, limit + 1)):
        head, near, my_id, token_used = queries.around(connection, board, token_hash, ahead, behind)
        if my_id is None:
            return Excerpt(head, Page(), None)
        at = [entry.player_id for entry in near].index(my_id)
        if at >= ahead and len(near) - at >= behind:
            break
    return Excerpt(head, _centred(near, at, limit), near[at], token_used)


def _cut(near: list[Entry], start: int, end: int, point: Point) -> Page[Entry]:
    def edges(shown: Sequence[Entry]) -> list[Cursor]:
        ends = [point, point]
        if shown:
            # The next page starts just after the last entry. Its id with a hyphen added sorts
            # there, since a hyphen comes before every letter and digit.
            ends = [shown[0].point, shown[-1].point._replace(player_id=f"{shown[-1].player_id}-")]
        return [Cursor(one.achieved_at, one.player_id, one.minus_score) for one in ends]

    return cut_page(near, start, end, edges)
