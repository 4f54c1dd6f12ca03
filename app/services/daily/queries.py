"""Queries on days."""

import datetime as dt

import sqlalchemy as sa

from app.db.schema import dailies
from app.services.rounds.round import Day

_BETWEEN = (
    sa.select(dailies)
    .where(dailies.c.date.between(sa.bindparam("first"), sa.bindparam("last")))
    .order_by(dailies.c.date)
)


def find(connection: sa.Connection, date: dt.date) -> Day | None:
    return next(iter(between(connection, date, date)), None)


def between(connection: sa.Connection, first: dt.date, last: dt.date) -> list[Day]:
    rows = connection.execute(_BETWEEN, {"first": first, "last": last})
    return [Day(**row._mapping) for row in rows]


def last_before(connection: sa.Connection, date: dt.date) -> dt.date | None:
    before = sa.select(dailies.c.date).where(dailies.c.date < date)
    return connection.scalars(before.order_by(dailies.c.date.desc()).limit(1)).first()


def first_after(connection: sa.Connection, date: dt.date) -> dt.date | None:
    after = sa.select(dailies.c.date).where(dailies.c.date > date)
    return connection.scalars(after.order_by(dailies.c.date).limit(1)).first()


def latest_computer(connection: sa.Connection) -> str | None:
    latest = sa.select(dailies.c.computer).order_by(dailies.c.date.desc()).limit(1)
    return connection.scalars(latest).first()


def redeal(connection: sa.Connection, date: dt.date, seed: str) -> None:
    connection.execute(sa.update(dailies).filter_by(date=date).values(seed=seed, par=None))
