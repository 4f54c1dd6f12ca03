"""Reading boards. Pages are keyset: they start from a point in the order, never an offset.

Each function is one statement, so what it gives is from one moment even outside a transaction.
"""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from datetime import datetime
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import EPOCH, Key, boards, entries, from_micros, players, tokens
from app.db.statements import Prepared, number
from app.services.boards import score_counts
from app.services.boards.countries import whole_of
from app.services.boards.seeking import with_entry


class Head(NamedTuple):
    """A board's own row: its totals, its revision and when it closes."""

    total: int
    wins: int
    revision: int
    closes_at: datetime | None
    final: bool


class Point(NamedTuple):
    """A point in a board's order. An entry need not stand there."""

    minus_score: int
    achieved_at: datetime
    player_id: str


TOP = Point(-(2**31), EPOCH, "")


class Entry(NamedTuple):
    """Entries compare in the board's order."""

    minus_score: int
    achieved_at: datetime
    player_id: str
    name: str
    country: str | None
    games: int
    wins: int
    game_id: str | None
    rank: int

    @property
    def point(self) -> Point:
        return Point(self.minus_score, self.achieved_at, self.player_id)


class OnBoard(NamedTuple):
    board: str
    total: int
    entry: Entry


class Near(NamedTuple):
    head: Head | None
    entries: list[Entry]
    point_id: str | None
    """The player at the point around which they were read."""
    token_used: bool = False


# A read is rounded up to one of these sizes, since each pair of them needs a statement of its own.
_SIZES = (1, 10, 12, 21, 52, 101)

_e = entries.c
_BOARD = sa.bindparam("board", type_=Key)
_PLAYER = sa.bindparam("player_id", type_=Key)
_ORDER = (_e.minus_score, _e.achieved_at, _e.player_id)
ENTRY = (*_ORDER, _e.name, _e.country, _e.games, _e.wins, _e.game_id)
RANK = score_counts.above(_e.board, -_e.minus_score) + number(1)
_RANKED_ENTRY = (*ENTRY, RANK.label("rank"))
_BESIDE_TOTAL = (
    boards.c.wins.label("all_wins"),
    *boards.c["revision", "final"],
    # Left as a number, since every row of a page has it and only one is read.
    sa.type_coerce(boards.c.closes_at, sa.BigInteger).label("closes_at"),
)
HEAD = (boards.c.total, *_BESIDE_TOTAL)
_IS_THE_TOKEN = tokens.c.hash == sa.bindparam("token_hash")
# Found within the board's own statement, so that a request with a token makes one round trip.
TOKENS_PLAYER = sa.select(tokens.c.player_id).where(_IS_THE_TOKEN)
TOKEN_USED = sa.select(tokens.c.used).where(_IS_THE_TOKEN).label("token_used")

_ITS_PART = boards.c.board + sa.bindparam("part", type_=Key)
_OF_PLAYERS = (
    sa.select(*_RANKED_ENTRY, *boards.c["board", "total"])
    .select_from(with_entry(boards.join(players, sa.true()), players.c.id, _ITS_PART))
    .where(boards.c.board.in_(sa.bindparam("boards", expanding=True)))
    .where(players.c.id.in_(sa.bindparam("player_ids", expanding=True)))
)


def _head_query(of_country: bool) -> sa.Select[*tuple[Any, ...]]:
    """A country's board has the head of the board `whole`, but for its total."""
    if not of_country:
        return sa.select(*HEAD).where(boards.c.board == _BOARD)
    query = sa.select(score_counts.total(_BOARD).label("total"), *_BESIDE_TOTAL)
    return query.where(boards.c.board == sa.bindparam("whole", type_=Key))


@cache
def _head(of_country: bool, with_mine: bool) -> Prepared:
    query = _head_query(of_country)
    if with_mine:
        mine = with_entry(boards.outerjoin(tokens, _IS_THE_TOKEN), tokens.c.player_id, _BOARD)
        query = query.add_columns(*_RANKED_ENTRY, tokens.c.used).select_from(mine)
    return Prepared(query)


def head(connection: sa.Connection, board: str) -> Head | None:
    return head_and_mine(connection, board, "")[0]


def head_and_mine(
    connection: sa.Connection, board: str, token_hash: str
) -> tuple[Head | None, Entry | None, bool]:
    """With the entry of a token's player, and whether that token is known and has been used."""
    query = _head((whole := whole_of(board)) != board, bool(token_hash))
    for row in query.rows(connection, board=board, whole=whole, token_hash=token_hash):
        if not token_hash:
            return head_of(row), None, False
        return head_of(row), entry_of(row, row.rank) if row.player_id else None, bool(row.used)
    return None, None, False


def totals(connection: sa.Connection, names: Sequence[str]) -> dict[str, int]:
    query = sa.select(boards.c.board, boards.c.total).where(boards.c.board.in_(names))
    return dict(connection.execute(query).all())


def final_among(connection: sa.Connection, names: Collection[str]) -> set[str]:
    query = sa.select(boards.c.board).where(boards.c.board.in_(names), boards.c.final)
    return set(connection.scalars(query))


def entries_of(
    connection: sa.Connection, names: Collection[str], player_ids: Collection[str], part: str = ""
) -> list[OnBoard]:
    """The entries that any of these players has on any of these boards.

    `part` is what a country adds to their names.
    """
    if not names or not player_ids:
        return []
    wanted = {"boards": list(names), "player_ids": list(player_ids), "part": part}
    rows = connection.execute(_OF_PLAYERS, wanted)
    return [OnBoard(row.board, row.total, entry_of(row, row.rank)) for row in rows if row.player_id]


def around(
    connection: sa.Connection, board: str, point: Point | str, ahead: int, behind: int
) -> Near:
    """The entries around a point, in order: at least `ahead` before it and `behind` from it on.

    Near the board's ends there are fewer. In place of a point it takes the hash of a token, which
    stands for its player's entry. If that player has none, no entries are given.
    """
    ahead, behind = (_SIZES[bisect_left(_SIZES, wanted)] for wanted in (ahead, behind))
    where = {"token_hash": point} if isinstance(point, str) else point._asdict()
    query = _around(ahead, behind, isinstance(point, str), (whole := whole_of(board)) != board)
    first, stored = query.first_and_stored(connection, board=board, whole=whole, **where)
    if not first or first.player_id is None:
        return Near(first and head_of(first), [], None)
    near = _ranked(stored, first.above, first.tied)
    return Near(head_of(first), near, first.point_id, first.token_used)


def _ranked(rows: list[Any], above: int, tied: int) -> list[Entry]:
    """Rank a stretch of a board. `above` outscore its best row, and `tied` have that row's score.

    The later ranks follow from the rows, which hold everyone below that score down to the last.
    Each begins with the columns of `ENTRY`, as they are stored.
    """
    near: list[Entry] = []
    for minus_score, same_score in groupby(sorted(rows), itemgetter(0)):
        equals = [
            Entry._make((minus_score, from_micros(row[1]), *row[2 : len(ENTRY)], above + 1))
            for row in same_score
        ]
        above += len(equals) if near else tied
        near += equals
    return near


@cache
def _around(ahead: int, behind: int, of_token: bool, of_country: bool) -> Prepared:
    """The limits stand in the SQL's text. As parameters, they would make PostgreSQL plan anew."""
    point: list[sa.ColumnElement[Any]] = [
        sa.bindparam("minus_score", type_=sa.Integer),
        sa.bindparam("achieved_at", type_=_e.achieved_at.type),
        _PLAYER,
    ]
    token_used: sa.ColumnElement[bool] = sa.false()
    if of_token:
        mine = with_entry(tokens, tokens.c.player_id, _BOARD)
        me = sa.select(*_ORDER, tokens.c.used).select_from(mine).where(_IS_THE_TOKEN).cte("me")
        score, time, player_id, token_used = (sa.select(one).scalar_subquery() for one in me.c)
        # Without the + 0, SQLite seeks by the score alone and then walks through all who tie.
        point = [score + number(0), time + number(0), player_id]
    order, here = sa.tuple_(*_ORDER), sa.tuple_(*point)
    on_board = sa.select(*ENTRY).where(_e.board == _BOARD)
    before = on_board.where(order < here).order_by(*[column.desc() for column in _ORDER])
    after = on_board.where(order >= here).order_by(*_ORDER)
    near = sa.union_all(
        sa.select(before.limit(number(ahead)).subquery()),
        sa.select(after.limit(number(behind)).subquery()),
    ).cte("near")

    best = sa.select((-sa.func.min(near.c.minus_score)).label("score")).cte("best")
    standing = [
        sa.select(count(_BOARD, best.c.score)).select_from(best).correlate(None).label(name)
        for name, count in (("above", score_counts.above), ("tied", score_counts.tied))
    ]
    head = _head_query(of_country)
    return Prepared(
        head.with_only_columns(near, *head.selected_columns, *standing)
        .add_columns(point[-1].label("point_id"), token_used.label("token_used"))
        .outerjoin_from(boards, near, sa.true())
    )


def head_of(row: Any) -> Head:
    closes_at = None if row.closes_at is None else from_micros(row.closes_at)
    return Head(row.total, row.all_wins, row.revision, closes_at, row.final)


def entry_of(row: Any, rank: int) -> Entry:
    return Entry(
        row.minus_score,
        row.achieved_at,
        row.player_id,
        row.name,
        row.country,
        row.games,
        row.wins,
        row.game_id,
        rank,
    )
