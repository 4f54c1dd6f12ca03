"""Queries on deals of any kind."""

import datetime as dt
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from app.db.statements import Upsert
from app.services.rounds.round import KINDS, Deal, DealKey, Kind, kind_of


def _is_due(kind: Kind) -> sa.ColumnElement[bool]:
    return (kind.deals.c.closed == sa.false()) & (kind.deals.c.closes_at <= sa.bindparam("now"))


_ADD = {kind: Upsert(kind.deals) for kind in KINDS}
_FIND = {kind: sa.select(kind.deals).where(kind.key == sa.bindparam("key")) for kind in KINDS}
_ANY_DUE = sa.select(sa.or_(*(sa.exists().where(_is_due(kind)) for kind in KINDS)))


def add(connection: sa.Connection, new: Sequence[Deal]) -> None:
    """Of one kind. The first deal of a day or a round stands; a later one is dropped."""
    if new:
        _ADD[kind_of(new[0].key)](connection, [deal._asdict() for deal in new])


def find(connection: sa.Connection, key: DealKey) -> Deal | None:
    kind = kind_of(key)
    row = connection.execute(_FIND[kind], {"key": key}).first()
    return kind.row(**row._mapping) if row else None


def any_due(connection: sa.Connection, now: dt.datetime) -> bool:
    return bool(connection.scalar(_ANY_DUE, {"now": now}))


def due_since(connection: sa.Connection, kind: Kind, now: dt.datetime) -> dt.datetime | None:
    """The earliest closing time that has passed without its deal being closed."""
    earliest = sa.select(sa.func.min(kind.deals.c.closes_at)).where(_is_due(kind))
    return connection.scalars(earliest, {"now": now}).first()


def close_due(connection: sa.Connection, now: dt.datetime) -> list[DealKey]:
    """Close, for good, each deal whose time has come, and give those. Needs the boards' lock."""
    closed: list[DealKey] = []
    for kind in KINDS:
        due, spent = _is_due(kind), kind.fair_play.spent_attempts
        if keys := sorted(connection.scalars(sa.select(kind.key).where(due), {"now": now})):
            connection.execute(sa.update(kind.deals).where(due).values(closed=True), {"now": now})
        connection.execute(sa.delete(spent).where(kind.is_closed(spent)))
        closed += keys
    return closed


def keep_pars(connection: sa.Connection, pars: Mapping[DealKey, int]) -> dict[DealKey, int]:
    """Of one kind. Gives the pars that are stored, since one that another node set stands."""
    kind = kind_of(next(iter(pars)))
    is_unset = (kind.key == sa.bindparam("key")) & kind.deals.c.par.is_(None)
    update = sa.update(kind.deals).where(is_unset).values(par=sa.bindparam("score"))
    connection.execute(update, [{"key": key, "score": pars[key]} for key in sorted(pars)])
    stored = sa.select(kind.key, kind.deals.c.par).where(kind.key.in_(list(pars)))
    return dict(connection.execute(stored).all())
