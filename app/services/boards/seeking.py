"""A look-up that PostgreSQL cannot turn into a scan, however old its statistics are.

Statistics that were gathered yesterday say that today's board has no entries. To find one player's,
PostgreSQL would then happily read them all, through the index that begins with the board. So this
compares the player and the board as one pair, which only the index that begins with the player can
serve.
"""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

from app.db.schema import entries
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
