"""A board as a league sees it: its members' entries, ranked among themselves."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import boards, entries, league_members
from app.db.statements import Prepared, number
from app.ids import is_id
from app.services.boards import queries as board_queries
from app.services.boards.pages import Excerpt, Query, page_among, point_of
from app.services.boards.queries import Entry, Head, Point
from app.services.boards.seeking import with_entry
from app.services.core import Core
from app.services.errors import Problem

_m = league_members.c
_BOARD = sa.bindparam("board", type_=boards.c.board.type)
_OF_LEAGUE = _m.league_id == sa.bindparam("league_id")
_HEAD_FOR_MEMBER = Prepared(
    sa.select(_m.player_id, *board_queries.HEAD, board_queries.TOKEN_USED)
    .outerjoin_from(league_members, boards, boards.c.board == _BOARD)
    .where(_OF_LEAGUE, _m.player_id == board_queries.TOKENS_PLAYER.scalar_subquery())
)
_ORDER = entries.c[Point._fields]
_POINT = sa.tuple_(*(sa.bindparam(column.name, type_=column.type) for column in _ORDER))
_IN_ORDER = [column.nulls_last() for column in _ORDER]
# Every member, with their entry if they have one. The cost follows the league, not the board.
_all = (
    sa.select(*board_queries.ENTRY, _m.player_id.label("member_id"))
    .add_columns(sa.func.rank().over(order_by=_IN_ORDER[0]).label("rank"))
    .add_columns(sa.func.row_number().over(order_by=_IN_ORDER).label("line"))
    .select_from(with_entry(league_members, _m.player_id, _BOARD))
    .where(_OF_LEAGUE)
    .cte("members")
)
_TOTAL = sa.select(sa.func.count(_all.c.player_id)).correlate(None).scalar_subquery()
_MIDDLE = sa.func.coalesce(
    *(
        query.correlate(None).scalar_subquery()
        for query in (
            sa.select(_all.c.line).where(_all.c.player_id == sa.bindparam("around_id")),
            sa.select(sa.func.count() + number(1)).where(
                sa.tuple_(*_all.c[Point._fields]) < _POINT
            ),
        )
    )
)
_IS_NEAR = sa.func.abs(_all.c.line - _MIDDLE) <= sa.bindparam("reach", type_=sa.Integer)
_NEAR_AND_MINE = Prepared(
    sa.select(_all, _TOTAL.label("total"), _IS_NEAR.label("is_near"))
    .where(_IS_NEAR | (_all.c.member_id == sa.bindparam("my_id")))
    .order_by(_all.c.line)
)


class Among(NamedTuple):
    """A stretch of a board that has only a league's members, ranked among themselves."""

    head: Head | None
    """The whole board's, but with the number of the members' entries as its total."""
    near: list[Entry]
    me: Entry | None
    token_used: bool = False


def _read(
    connection: sa.Connection,
    league_id: str,
    board: str,
    token_hash: str,
    point: Point,
    *,
    around_me: bool,
    reach: int,
) -> Among | None:
    """Up to `reach` entries on each side of a point, or with `around_me` of the reader's entry.

    Gives `None` unless the token is a member's. The head is read first, so that a board which
    is called final has all its entries.
    """
    which = {"league_id": league_id, "board": board}
    for reader in _HEAD_FOR_MEMBER.rows(connection, **which, token_hash=token_hash):
        my_id = reader.player_id
        where = {**point._asdict(), "around_id": my_id if around_me else "", "reach": reach}
        rows = _NEAR_AND_MINE.rows(connection, **which, **where, my_id=my_id)
        # Looked for again, since the reader may have been removed between the two statements.
        if me := next((row for row in rows if row.member_id == my_id), None):
            head = None if reader.revision is None else board_queries.head_of(reader)
            among = _among(
                head, rows, board_queries.entry_of(me, me.rank) if me.player_id else None
            )
            return among._replace(token_used=reader.token_used)
    return None


def _read_from_outside(
    connection: sa.Connection, league_id: str, board: str, point: Point, reach: int
) -> Among | None:
    """The same for a reader who is no member. Gives `None` if there is no such league."""
    head = board_queries.head(connection, board)
    where = {**point._asdict(), "around_id": "", "my_id": "", "reach": reach}
    rows = _NEAR_AND_MINE.rows(connection, league_id=league_id, board=board, **where)
    return _among(head, rows, None) if rows else None


def _among(head: Head | None, rows: list[Any], me: Entry | None) -> Among:
    near = [board_queries.entry_of(row, row.rank) for row in rows if row.is_near and row.player_id]
    return Among(head._replace(total=rows[0].total) if head else None, near, me)


def read_league_page(
    backend: Core, league_id: str, board: str, token_hash: str, query: Query
) -> Excerpt:
    if not token_hash:
        raise Problem("unauthorized")
    if not is_id(league_id):
        raise Problem("not_found", what="league")
    with backend.database.read() as connection:
        among = _read(
            connection,
            league_id,
            board,
            token_hash,
            point_of(query.cursor),
            around_me=query.around_me and not query.cursor,
            reach=query.limit + 1,
        )
    return _excerpt(among, query)


def read_any_league_page(backend: Core, league_id: str, board: str, query: Query) -> Excerpt:
    """For the operator, who need not be a member."""
    if not is_id(league_id):
        raise Problem("not_found", what="league")
    with backend.database.read() as connection:
        point = point_of(query.cursor)
        among = _read_from_outside(connection, league_id, board, point, query.limit + 1)
    return _excerpt(among, query)


def _excerpt(among: Among | None, query: Query) -> Excerpt:
    if among is None:
        raise Problem("not_found", what="league")
    return Excerpt(among.head, page_among(among.near, among.me, query), among.me, among.token_used)
