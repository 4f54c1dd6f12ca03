"""Look-ups that PostgreSQL cannot turn into a scan, however old its statistics are.

Statistics that were gathered yesterday say that today has no rows. To find one player's row of
today, PostgreSQL would then happily read all of today's, through an index that begins with the
date or the board. So these look-ups compare the player and the day as one pair, which only an
index that begins with the player can serve.
"""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

from app.db.schema import entries, games
from app.db.statements import number


class _Seek(sa.Join):
    """An outer join whose condition sets each column of a unique index, in that index's order.

    SQLite keeps the order of an outer join and prefers a unique index, so it needs no help.
    """

    inherit_cache = True


@compiles(_Seek, "postgresql")
def _write_seek(join: Any, compiler: SQLCompiler, **options: Any) -> str:
    """Take the first row at or after the key. The join's condition drops it if it is another's."""
    columns, values = zip(*((one.left, one.right) for one in join.onclause), strict=True)
    at_or_after = sa.select(join.right).where(sa.tuple_(*columns) >= sa.tuple_(*values))
    first = at_or_after.order_by(*columns).limit(number(1)).correlate_except(join.right)
    lateral = sa.outerjoin(join.left, first.lateral(join.right.name), join.onclause)
    return compiler.process(lateral, **options)


def with_entry(
    source: sa.FromClause, player_id: sa.ColumnElement[str], board: sa.ColumnElement[str]
) -> sa.Join:
    """Each row of `source` with that player's entry on that board, or with nulls."""
    is_it = (entries.c.player_id == player_id) & (entries.c.board == board)
    return _Seek(source, entries, is_it, isouter=True)


def is_attempt_between(deal: sa.Column[Any], first: str, last: str) -> sa.ColumnElement[bool]:
    """A game is an attempt by the parameter `player_id`, with `deal` between these parameters."""
    player_id = sa.bindparam("player_id", type_=games.c.player_id.type)
    start, end = (sa.tuple_(player_id, sa.bindparam(one, type_=deal.type)) for one in (first, last))
    key = sa.tuple_(games.c.player_id, deal)
    # The index of attempts at rounds can be used only if the query rules out null.
    return (games.c.player_id == player_id) & deal.is_not(None) & (key >= start) & (key <= end)
