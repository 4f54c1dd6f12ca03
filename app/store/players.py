"""Queries on players and on reports about their names."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from app.store.tables import games, identities, players, reports
from app.store.upserts import Upsert


class Player(NamedTuple):
    id: str
    name: str
    banned: bool
    created_at: datetime


class Reported(NamedTuple):
    """A name as it was reported, with the number of players who reported it."""

    player_id: str
    name: str
    current_name: str
    banned: bool
    reports: int
    latest: datetime


_FIND = sa.select(players).where(players.c.id == sa.bindparam("id"))
_HOLD = _FIND.with_for_update()
_ADD = sa.insert(players)
_REPORT = Upsert(reports, lambda new: {"name": new.name, "created_at": new.created_at})


def add(connection: sa.Connection, player: Player) -> None:
    connection.execute(_ADD, player._asdict())


def find(connection: sa.Connection, player_id: str) -> Player | None:
    row = connection.execute(_FIND, {"id": player_id}).first()
    return Player._make(row) if row else None


def hold(connection: sa.Connection, player_id: str) -> Player | None:
    """Find a player, and keep others from changing or deleting them until this write ends."""
    row = connection.execute(_HOLD, {"id": player_id}).first()
    return Player._make(row) if row else None


def change(connection: sa.Connection, player_id: str, **values: str | bool) -> None:
    connection.execute(sa.update(players).where(players.c.id == player_id).values(values))


def delete(connection: sa.Connection, player_ids: Sequence[str]) -> None:
    """Their tokens, identities, codes, reports and games go with them."""
    connection.execute(sa.delete(players).where(players.c.id.in_(player_ids)))


def idle_guests(connection: sa.Connection, before: datetime, after_id: str, most: int) -> list[str]:
    """Hold some guests created before a time who have never made a move, in order of id."""
    has_moved = sa.exists().where(games.c.player_id == players.c.id, games.c.version > 0)
    signed_in = sa.exists().where(identities.c.player_id == players.c.id)
    query = (
        sa.select(players.c.id)
        .where(players.c.id > after_id, players.c.created_at < before, ~has_moved, ~signed_in)
        .order_by(players.c.id)
        .limit(most)
        .with_for_update(skip_locked=True)
    )
    return list(connection.scalars(query))


def report(connection: sa.Connection, player: Player, reporter_id: str, now: datetime) -> None:
    row = {"player_id": player.id, "reporter_id": reporter_id, "name": player.name}
    _REPORT(connection, [{**row, "created_at": now}])


def reported(connection: sa.Connection, player_id: str | None = None) -> list[Reported]:
    """Reported names, the most reported first."""
    named = (reports.c.player_id, reports.c.name, players.c.name, players.c.banned)
    latest = sa.func.max(reports.c.created_at)
    query = (
        sa.select(*named, sa.func.count(), latest)
        .join_from(reports, players, reports.c.player_id == players.c.id)
        .group_by(*named)
        .order_by(sa.func.count().desc(), latest.desc())
    )
    if player_id:
        query = query.where(reports.c.player_id == player_id)
    return [Reported._make(row) for row in connection.execute(query)]


def reports_by(connection: sa.Connection, reporter_id: str) -> list[tuple[str, datetime]]:
    query = sa.select(reports.c.player_id, reports.c.created_at)
    return [tuple(row) for row in connection.execute(query.filter_by(reporter_id=reporter_id))]


def dismiss_reports(connection: sa.Connection, player_id: str) -> None:
    connection.execute(sa.delete(reports).where(reports.c.player_id == player_id))
