"""Queries on rounds."""

import datetime as dt
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from app.db.schema import rounds, spent_attempts
from app.db.statements import Prepared, Upsert, within
from app.services.boards import entries
from app.services.boards import queries as boards
from app.services.clock import system_clock
from app.services.core import Core
from app.services.games.terms import as_row, from_row
from app.services.rounds.round import Round, Span

_r = rounds.c
IS_DUE = (_r.closed == sa.false()) & (_r.closes_at <= sa.bindparam("now"))
_ANY_DUE = sa.select(sa.exists().where(IS_DUE))
_BETWEEN = sa.select(rounds).where(within(_r.id, sa.bindparam("first"), sa.bindparam("last")))
_FIND_AND_ANY_DUE = Prepared(
    sa.select(rounds, sa.exists().where(IS_DUE).correlate(None).label("is_any_due")).where(
        _r.id == sa.bindparam("id")
    )
)
_ADD = Upsert(rounds)


def add(
    backend: Core, connection: sa.Connection, new: Mapping[Round, Mapping[str, dt.datetime | None]]
) -> None:
    """Each comes with the time at which each of its boards closes. Needs the boards' lock.

    A round that has been dealt already stays as it is.
    """
    names = [name for its_boards in new.values() for name in its_boards]
    # A clock that ran ahead may have ended a week or a month before its time.
    entries.reopen_early(connection, names, backend.database.server_time() or system_clock())
    # A clock that was set back must not add a round to a board that is really final.
    final = boards.final_among(connection, names)
    taken = [one for one, its_boards in new.items() if final.isdisjoint(its_boards)]
    entries.open_boards(connection, {name: at for one in taken for name, at in new[one].items()})
    _ADD(connection, [as_row(one) for one in taken])


def find(connection: sa.Connection, round_id: str) -> Round | None:
    return next(iter(_all(connection, _BETWEEN, Span(round_id, round_id))), None)


def find_and_any_due(
    connection: sa.Connection, round_id: str, now: dt.datetime
) -> tuple[Round | None, bool]:
    """With whether any round may be due to close, which saves asking that first."""
    for row in _FIND_AND_ANY_DUE.rows(connection, id=round_id, now=now):
        return from_row(Round, row), row.is_any_due
    return None, True


def find_each(connection: sa.Connection, round_ids: Collection[str]) -> list[Round]:
    rows = connection.execute(sa.select(rounds).where(_r.id.in_(round_ids)))
    return [from_row(Round, row) for row in rows]


def between(connection: sa.Connection, span: Span, limit: int | None = None) -> list[Round]:
    """In the order of their ids."""
    return _all(connection, _BETWEEN.order_by(_r.id).limit(limit), span)


def last_in(connection: sa.Connection, span: Span) -> Round | None:
    return next(iter(_all(connection, _BETWEEN.order_by(_r.id.desc()).limit(1), span)), None)


def change(connection: sa.Connection, round_id: str, **values: object) -> None:
    connection.execute(sa.update(rounds).filter_by(id=round_id).values(values))


def any_due(connection: sa.Connection, now: dt.datetime) -> bool:
    return bool(connection.scalar(_ANY_DUE, {"now": now}))


def due_since(connection: sa.Connection, span: Span, now: dt.datetime) -> dt.datetime | None:
    """The earliest closing time that has passed without its round being closed."""
    earliest = sa.select(sa.func.min(_r.closes_at)).where(IS_DUE, within(_r.id, *span))
    return connection.scalars(earliest, {"now": now}).first()


def close_due(connection: sa.Connection, now: dt.datetime) -> None:
    """For good. Without the keys, nobody can tell any more whom a hash stands for."""
    is_of_one = spent_attempts.c.round_id.in_(sa.select(_r.id).where(IS_DUE))
    connection.execute(sa.delete(spent_attempts).where(is_of_one), {"now": now})
    closing = sa.update(rounds).values(closed=True, address_key=None, identity_key=None)
    connection.execute(closing.where(IS_DUE), {"now": now})


def keep_pars(connection: sa.Connection, pars: Mapping[str, int]) -> None:
    update = sa.update(rounds).where(_r.id == sa.bindparam("key")).values(par=sa.bindparam("score"))
    connection.execute(update, [{"key": key, "score": pars[key]} for key in sorted(pars)])


def _all(connection: sa.Connection, query: sa.Executable, span: Span) -> list[Round]:
    return [from_row(Round, row) for row in connection.execute(query, span._asdict())]
