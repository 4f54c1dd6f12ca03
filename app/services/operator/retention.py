"""Which players pruning may delete."""

from collections.abc import Sequence
from datetime import datetime
from typing import TypeAlias

import sqlalchemy as sa

from app.db import schema
from app.db.schema import card_tables, challenge_members, challenges, games, players, table_seats
from app.services.tables import queries as tables

Which: TypeAlias = sa.ColumnElement[bool]

_WORTH_KEEPING = (
    schema.identities,
    schema.recovery_codes,
    schema.league_members,
    schema.challenge_members,
    schema.table_seats,
    schema.table_totals,
)
"""A player with a row in any of these is no idle guest."""
_SIGNS_OF_LIFE = (
    schema.tokens.c.created_at,
    schema.identities.c.created_at,
    schema.recovery_codes.c.created_at,
    schema.league_members.c.joined_at,
    schema.challenge_members.c.joined_at,
    schema.table_totals.c.played_at,
    schema.seeks.c.created_at,
)
_c, _m = challenges.c, challenge_members.c
_HAS_MEMBER = sa.exists().where(_m.challenge_id == _c.id, _m.player_id.is_not(None))


def idle_guests(since: datetime) -> Which:
    """Guests who have never made a move, and have not been seen since that time."""
    return sa.and_(
        players.c.created_at < since,
        _has_no(games, (games.c.version > 0) | (games.c.created_at >= since)),
        _has_no(schema.tokens, schema.tokens.c.created_at >= since),
        _has_no(schema.seeks, schema.seeks.c.expires_at >= since),
        *map(_has_no, _WORTH_KEEPING),
    )


def dormant(since: datetime, *, with_identities: bool) -> Which:
    """Players who have not played, signed in or joined anything since that time."""
    game_times = games.c["created_at", "moved_at", "finished_at"]
    its_table = card_tables.c.id == table_seats.c.table_id
    return sa.and_(
        players.c.created_at < since,
        _has_no(games, sa.or_(*(time >= since for time in game_times))),
        _has_no(table_seats, its_table, card_tables.c.active_at >= since),
        *(_has_no(time.table, time >= since) for time in _SIGNS_OF_LIFE),
        sa.true() if with_identities else _has_no(schema.identities),
    )


def next_ids(connection: sa.Connection, which: Which, after_id: str, most: int) -> list[str]:
    query = sa.select(players.c.id).where(which, players.c.id > after_id).order_by(players.c.id)
    return list(connection.scalars(query.limit(most)))


def among(ids: Sequence[str]) -> Which:
    return players.c.id.in_(ids)


def count(connection: sa.Connection, which: Which) -> int:
    return connection.execute(sa.select(sa.func.count(players.c.id)).where(which)).scalar_one()


def count_games(connection: sa.Connection, which: Which) -> int:
    theirs = games.c.player_id.in_(sa.select(players.c.id).where(which).correlate(None))
    return connection.execute(sa.select(sa.func.count(games.c.id)).where(theirs)).scalar_one()


def is_going(which: Which, members: sa.FromClause) -> Which:
    """Of a row with a `player_id`."""
    return sa.exists().where(players.c.id == members.c.player_id, which).correlate(members)


def belongings(connection: sa.Connection, which: Which) -> dict[str, set[str]]:
    """The ids of the leagues and of the tables that have nobody but these players."""
    going = sa.select(players.c.id).where(which).correlate(None)
    found = {}
    for kind, group in (
        ("league", schema.league_members.c.league_id),
        ("table", table_seats.c.table_id),
    ):
        others = group.table.alias()
        stays = sa.exists().where(others.c[group.name] == group, ~is_going(which, others))
        query = sa.select(group).where(group.table.c.player_id.in_(going), ~stays)
        found[kind] = set(connection.scalars(query))
    return found


def lock_if(
    connection: sa.Connection, which: Which, ids: Sequence[str], *, with_tables: bool = False
) -> list[str]:
    """Those of these players of whom it is still true, and now stays so until this write ends."""
    named = sa.select(players.c.id).where(players.c.id.in_(ids))
    locked = list(connection.scalars(named.with_for_update(key_share=True, skip_locked=True)))
    # A move locks only its game or its table, not its player, so those must be locked too.
    connection.execute(sa.select(games.c.id).where(games.c.player_id.in_(locked)).with_for_update())
    for player_id in locked if with_tables else ():
        tables.lock_all(connection, player_id)
    return list(connection.scalars(sa.select(players.c.id).where(which, players.c.id.in_(locked))))


def _has_no(table: sa.Table, *conditions: Which) -> Which:
    return ~sa.exists().where(table.c.player_id == players.c.id, *conditions)


def count_deserted(connection: sa.Connection, going: Which, now: datetime) -> int:
    """How many closed challenges would have no member left, once these players had gone."""
    keeps_one = _HAS_MEMBER.where(~is_going(going, challenge_members))
    query = sa.select(sa.func.count(_c.id)).where(_c.closed | (_c.closes_at <= now), ~keeps_one)
    return connection.execute(query).scalar_one()


def delete_deserted(connection: sa.Connection) -> int:
    """Closed challenges whose members have all been deleted."""
    return connection.execute(sa.delete(challenges).where(_c.closed, ~_HAS_MEMBER)).rowcount
