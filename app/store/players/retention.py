"""Which players pruning may delete."""

from collections.abc import Sequence
from datetime import datetime
from typing import TypeAlias

import sqlalchemy as sa

from app.store import tables
from app.store.card_tables import reading
from app.store.tables import card_tables, games, players, table_seats

Which: TypeAlias = sa.ColumnElement[bool]

_WORTH_KEEPING = (
    tables.identities,
    tables.recovery_codes,
    tables.league_members,
    tables.challenge_members,
    tables.table_seats,
    tables.table_totals,
)
"""A player with a row in any of these is no idle guest."""
_SIGNS_OF_LIFE = (
    tables.tokens.c.created_at,
    tables.identities.c.created_at,
    tables.recovery_codes.c.created_at,
    tables.league_members.c.joined_at,
    tables.challenge_members.c.joined_at,
    tables.table_totals.c.played_at,
)


def idle_guests(since: datetime) -> Which:
    """Guests who have never made a move, and have not been seen since that time."""
    return sa.and_(
        players.c.created_at < since,
        _has_no(games, (games.c.version > 0) | (games.c.created_at >= since)),
        _has_no(tables.tokens, tables.tokens.c.created_at >= since),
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
        sa.true() if with_identities else _has_no(tables.identities),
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
        ("league", tables.league_members.c.league_id),
        ("table", table_seats.c.table_id),
    ):
        others = group.table.alias()
        stays = sa.exists().where(others.c[group.name] == group, ~is_going(which, others))
        query = sa.select(group).where(group.table.c.player_id.in_(going), ~stays)
        found[kind] = set(connection.scalars(query))
    return found


def hold_if(
    connection: sa.Connection, which: Which, ids: Sequence[str], *, with_tables: bool = False
) -> list[str]:
    """Those of these players of whom it is still true, and now stays so until this write ends."""
    named = sa.select(players.c.id).where(players.c.id.in_(ids))
    held = list(connection.scalars(named.with_for_update(key_share=True, skip_locked=True)))
    # A move locks only its game or its table, not its player, so those must be locked too.
    connection.execute(sa.select(games.c.id).where(games.c.player_id.in_(held)).with_for_update())
    for player_id in held if with_tables else ():
        reading.hold_all(connection, player_id)
    return list(connection.scalars(sa.select(players.c.id).where(which, players.c.id.in_(held))))


def _has_no(table: sa.Table, *conditions: Which) -> Which:
    return ~sa.exists().where(table.c.player_id == players.c.id, *conditions)
