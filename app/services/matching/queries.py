"""Reading and storing seeks. Only one that is waiting ever changes, and it ends only once."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import card_tables, seeks, table_seats
from app.db.statements import Prepared, batches, number
from app.services.matching.pools import LIVE, LIVE_SECONDS

_KEPT_FOR = dt.timedelta(days=7)
_DESERTED_AFTER = dt.timedelta(minutes=10)
_NEAREST = 6
"""How many seeks on each side of a rating are considered."""


class SeekStatus(StrEnum):
    WAITING = "waiting"
    MATCHED = "matched"
    EXPIRED = "expired"


class Seek(NamedTuple):
    id: str
    player_id: str
    pool: str
    status: str
    rating: int
    created_at: dt.datetime
    expires_at: dt.datetime
    table_id: str | None = None
    hung_up: bool = False
    """Its client dropped a wait, and has not looked since."""
    retry_keys: str = ""
    """Of the requests that it has answered."""


_s, _t = seeks.c, card_tables.c
# The status stands in the SQL's text, where the planner can match it to its index.
_IS_WAITING = _s.status == sa.literal_column(f"'{SeekStatus.WAITING}'")
_NOW = sa.bindparam("now", type_=_s.expires_at.type)
_IS_ALIVE = _IS_WAITING & (_s.expires_at > _NOW)
_FIND = Prepared(sa.select(seeks).where(_s.id == sa.bindparam("id")))
_CHANGE = sa.update(seeks).where(_s.id == sa.bindparam("seek_id"), _IS_ALIVE)
_EXPIRE = sa.update(seeks).where(_IS_WAITING).values(status=SeekStatus.EXPIRED)
_mine, _theirs = table_seats.alias(), table_seats.alias()
# A game that is paused, or a live one that all have deserted, may never end. It must not keep its
# people apart.
_GOES_ON = _t.deadline.is_not(None) & (
    (_t.turn_seconds > LIVE_SECONDS) | (_t.active_at > sa.bindparam("active_since"))
)
# Not a join, which PostgreSQL might begin from all the tables that are being played.
_OPPONENTS = (
    sa.select(_theirs.c.player_id)
    .join_from(_mine, _theirs, _theirs.c.table_id == _mine.c.table_id)
    .where(sa.select(_GOES_ON).where(_t.id == _mine.c.table_id).correlate(_mine).scalar_subquery())
)
_ME = sa.bindparam("player_id", type_=_s.player_id.type)
_RATING = sa.bindparam("rating", type_=sa.Integer)
_OTHERS = sa.select(seeks).where(
    _s.pool == sa.bindparam("pool"),
    _IS_ALIVE,
    ~_s.hung_up,
    _s.player_id != _ME,
    _s.player_id.not_in(_OPPONENTS.where(_mine.c.player_id == _ME)),
)
_ABOVE = _OTHERS.where(_s.rating >= _RATING).order_by(_s.rating, _s.created_at)
_BELOW = _OTHERS.where(_s.rating < _RATING).order_by(_s.rating.desc(), _s.created_at.desc())
_SIDES = (sa.select(one.limit(number(_NEAREST)).subquery()) for one in (_ABOVE, _BELOW))
_NEAR = Prepared(sa.select(sa.union_all(*_SIDES).subquery()))
_MY_ALIVE = Prepared(sa.select(seeks).where(_s.player_id == _ME, _IS_ALIVE).order_by(_s.pool))
_EXPIRE_LIVE = _EXPIRE.where(_s.player_id.in_(sa.bindparam("ids")), _s.pool.in_(LIVE))
_OLD = sa.select(_s.id).where(
    _s.status.in_(list(SeekStatus)), _s.expires_at < sa.bindparam("since")
)
_OVERDUE = sa.select(_s.id).where(_IS_WAITING, _s.expires_at <= _NOW)


def add(connection: sa.Connection, seek: Seek) -> None:
    connection.execute(sa.insert(seeks), seek._asdict())


def find(connection: sa.Connection, seek_id: str) -> Seek | None:
    return next(iter(_all(_FIND.rows(connection, id=seek_id))), None)


def of_player(connection: sa.Connection, player_id: str) -> list[Seek]:
    query = sa.select(seeks).where(_s.player_id == player_id).order_by(_s.created_at)
    return _all(connection.execute(query))


def alive(connection: sa.Connection, player_id: str, now: dt.datetime) -> list[Seek]:
    return _all(_MY_ALIVE.rows(connection, player_id=player_id, now=now))


def oldest(connection: sa.Connection, pool: str, now: dt.datetime, limit: int) -> list[Seek]:
    query = sa.select(seeks).where(_IS_ALIVE, _s.pool == pool).order_by(_s.expires_at)
    return _all(connection.execute(query.limit(limit), {"now": now}))


def retried(connection: sa.Connection, player_id: str, retry_key: str) -> Seek | None:
    query = sa.select(seeks).where(_s.player_id == player_id, _s.retry_keys.contains(retry_key))
    return next(iter(_all(connection.execute(query))), None)


def near(connection: sa.Connection, seek: Seek, now: dt.datetime) -> list[Seek]:
    """Of people whom its player could meet now."""
    around = {"pool": seek.pool, "rating": seek.rating, "player_id": seek.player_id, "now": now}
    return _all(_NEAR.rows(connection, **around, active_since=now - _DESERTED_AFTER))


def opponents(
    connection: sa.Connection, player_ids: Collection[str], now: dt.datetime
) -> dict[str, set[str]]:
    """Whom each of these players shares a game under way with."""
    query = _OPPONENTS.add_columns(_mine.c.player_id).where(_mine.c.player_id.in_(player_ids))
    found = defaultdict(set)
    for other, player_id in connection.execute(query, {"active_since": now - _DESERTED_AFTER}):
        found[player_id].add(other)
    return found


def count_alive(connection: sa.Connection, now: dt.datetime) -> dict[str, int]:
    query = sa.select(_s.pool, sa.func.count()).where(_IS_ALIVE, ~_s.hung_up).group_by(_s.pool)
    return dict(connection.execute(query, {"now": now}).all())


def still_waiting(connection: sa.Connection, seek_ids: Sequence[str]) -> list[str]:
    queries = (sa.select(_s.id, _s.status).where(_s.id.in_(some)) for some in batches(seek_ids))
    rows = (row for query in queries for row in connection.execute(query))
    return [row.id for row in rows if row.status == SeekStatus.WAITING]


def change(connection: sa.Connection, seek_id: str, now: dt.datetime, **values: object) -> bool:
    """False if it has ended, or its time is up."""
    return bool(connection.execute(_CHANGE, {"seek_id": seek_id, "now": now, **values}).rowcount)


def expire(connection: sa.Connection, **which: str) -> None:
    connection.execute(_EXPIRE.filter_by(**which))


def expire_if_due(connection: sa.Connection, seek_id: str, now: dt.datetime) -> None:
    connection.execute(_EXPIRE.where(_s.id == seek_id, _s.expires_at <= now))


def expire_live(connection: sa.Connection, player_ids: Collection[str]) -> None:
    connection.execute(_EXPIRE_LIVE, {"ids": list(player_ids)})


def count_old(connection: sa.Connection, now: dt.datetime) -> int:
    query = _OLD.with_only_columns(sa.func.count(_s.id))
    return connection.execute(query, {"since": now - _KEPT_FOR}).scalar_one()


def sweep(connection: sa.Connection, now: dt.datetime, most: int) -> bool:
    """End some whose time is up, and delete some old ones. Says whether any were deleted."""
    overdue, old = (one.limit(most).with_for_update(skip_locked=True) for one in (_OVERDUE, _OLD))
    connection.execute(_EXPIRE.where(_s.id.in_(overdue)), {"now": now})
    gone = connection.execute(sa.delete(seeks).where(_s.id.in_(old)), {"since": now - _KEPT_FOR})
    return gone.rowcount > 0


def _all(rows: Any) -> list[Seek]:
    return [Seek(*row) for row in rows]
