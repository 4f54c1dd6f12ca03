"""Queries on challenges."""

import datetime as dt
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import challenge_members, challenges, players
from app.ids import is_id
from app.services.errors import Problem
from app.services.games.terms import Terms, as_row, from_row
from app.services.paging import Cursor, Page, newest_first, page_by_age
from app.services.players import Player

_MOST_CLOSED_AT_ONCE = 500
_c, _m = challenges.c, challenge_members.c
_DUE = sa.select(_c.id).where(_c.closed == sa.false(), _c.closes_at <= sa.bindparam("now"))


class Challenge(NamedTuple):
    id: str
    invite_code: str
    terms: Terms
    seed: str
    created_at: datetime
    closes_at: datetime
    closed: bool
    open_hours: int
    rematch_id: str | None = None

    def __repr__(self) -> str:
        # The seed and the code must not reach a log line.
        return f"<Challenge {self.id}>"


class Rematch(NamedTuple):
    id: str
    maker: tuple[str | None, str | None, str | None]
    """Their id, name and country, unless they have been deleted."""
    joined: bool


def add(connection: sa.Connection, challenge: Challenge) -> None:
    connection.execute(sa.insert(challenges), as_row(challenge))


def lock(connection: sa.Connection, challenge_id: str) -> Challenge | None:
    """Find a challenge, and keep others from closing or joining it until this write ends."""
    query = sa.select(challenges).filter_by(id=challenge_id).with_for_update(key_share=True)
    return next(iter(_all(connection, query)), None)


def with_code(connection: sa.Connection, code: str) -> Challenge | None:
    return next(iter(_all(connection, sa.select(challenges).filter_by(invite_code=code))), None)


def find_mine(connection: sa.Connection, player_id: str, **which: str) -> Challenge | None:
    """`which` narrows the membership, by `challenge_id` or `retry_key`."""
    return next(iter(_all(connection, _of_member(player_id, **which))), None)


def page_of_mine(
    connection: sa.Connection, player_id: str, limit: int, after: Cursor | None
) -> Page[Challenge]:
    query = newest_first(_of_member(player_id), challenges, limit, after)
    return page_by_age(_all(connection, query), limit)


def rematches_of(
    connection: sa.Connection, some: Sequence[Challenge], viewer_id: str, now: datetime
) -> dict[str | None, Rematch]:
    """By the rematch's own id, for those that the viewer is in or could still join."""
    ids, mine = [one.rematch_id for one in some if one.rematch_id], challenge_members.alias()
    joined = sa.exists().where(mine.c.challenge_id == _c.id, mine.c.player_id == viewer_id)
    query = (
        sa.select(_c.id, *players.c["id", "name", "country"], joined)
        .join_from(challenges, challenge_members)
        .outerjoin(players)
        .where(_c.id.in_(ids), _m.number == 0, joined | (~_c.closed & (_c.closes_at > now)))
    )
    rows = connection.execute(query) if ids else ()
    return {row[0]: Rematch(row[0], row[1:4], row[4]) for row in rows}


def set_rematch(connection: sa.Connection, challenge_id: str, rematch_id: str) -> None:
    connection.execute(
        sa.update(challenges).filter_by(id=challenge_id).values(rematch_id=rematch_id)
    )


def count_open(connection: sa.Connection, player_id: str, now: datetime) -> int:
    query = _of_member(player_id).where(~_c.closed, _c.closes_at > now)
    return connection.execute(query.with_only_columns(sa.func.count(_c.id))).scalar_one()


def any_due(connection: sa.Connection, now: datetime) -> bool:
    return connection.scalar(_DUE.limit(1), {"now": now}) is not None


def close_some_due(connection: sa.Connection, now: datetime) -> list[str]:
    """Gives the ids of those that this call closed."""
    # Locked in order, so that two nodes that close at once cannot deadlock.
    locking = _DUE.order_by(_c.id).limit(_MOST_CLOSED_AT_ONCE).with_for_update(key_share=True)
    due = list(connection.scalars(locking, {"now": now}))
    connection.execute(sa.update(challenges).where(_c.id.in_(due)).values(closed=True))
    return due


def close(connection: sa.Connection, challenge: Challenge, now: datetime) -> Challenge:
    values = {"closed": True, "closes_at": min(challenge.closes_at, now)}
    connection.execute(sa.update(challenges).filter_by(id=challenge.id).values(values))
    return challenge._replace(closed=True, closes_at=min(challenge.closes_at, now))


def _of_member(player_id: str, **which: str) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(challenges).join(challenge_members).filter_by(player_id=player_id, **which)


def _all(connection: sa.Connection, query: sa.Executable) -> list[Challenge]:
    return [from_row(Challenge, row) for row in connection.execute(query)]


def is_open(challenge: Challenge, now: dt.datetime) -> bool:
    return not challenge.closed and now < challenge.closes_at


def mine(connection: sa.Connection, player: Player, challenge_id: str) -> Challenge:
    """To a non-member, there is no such challenge."""
    found = is_id(challenge_id) and find_mine(connection, player.id, challenge_id=challenge_id)
    if not found:
        raise Problem("not_found", what="challenge")
    return found


def lock_mine(connection: sa.Connection, player: Player, challenge_id: str) -> Challenge:
    lock(connection, mine(connection, player, challenge_id).id)
    return mine(connection, player, challenge_id)
