"""Rematches. A table can have several, but only one at a time is open."""

import datetime as dt
from collections.abc import Sequence

import sqlalchemy as sa

from app.db.schema import MICROSECOND
from app.services import feed
from app.services.core import Core
from app.services.errors import Problem
from app.services.players import Player
from app.services.players.accounts import lock_player
from app.services.tables import joining, looking, queries, saving
from app.services.tables.queries import Rematch
from app.services.tables.saving import WithTables
from app.services.tables.table import Table, TableStatus


def shown(backend: Core, viewer_id: str, tables: Sequence[Table]) -> dict[str, Rematch | None]:
    """By the id of each finished table."""
    if not (finished := [one.id for one in tables if one.status == TableStatus.FINISHED]):
        return {}
    with backend.database.read() as connection:
        found = queries.rematches_of(connection, finished, viewer_id)
    return {table_id: _mine_of(rematches) for table_id, rematches in found.items()}


def ask(backend: WithTables, player: Player, table_id: str) -> tuple[str, bool]:
    """The id of the table that follows this one, and whether this call made it."""
    while True:
        old = looking.mine(backend, player, table_id)
        if old.status != TableStatus.FINISHED:
            raise Problem("still_playing")
        offered = shown(backend, player.id, [old])[old.id]
        with backend.database.write() as connection:
            lock_player(connection, player.id)
            if offered:
                table = _join(connection, player, old, offered.id, backend.now())
            else:
                table = _make(connection, player, old.id, backend.now())
        if table:
            saving.wake_waiters(backend, table)
            return table.id, not offered


def _mine_of(rematches: Sequence[Rematch]) -> Rematch | None:
    """The unfinished one that I am in, or else the latest if I am in it or can still join it."""
    for one in rematches:
        if one.joined and one.status != TableStatus.FINISHED:
            return one
    latest = rematches[-1] if rematches else None
    return latest if latest and (latest.joined or latest.status == TableStatus.OPEN) else None


def _make(connection: sa.Connection, player: Player, old_id: str, now: dt.datetime) -> Table | None:
    """`None` if someone else has just made one."""
    old = queries.lock(connection, old_id)
    seat = looking.me_at(old, player).seat
    earlier = queries.rematches_of(connection, [old_id], player.id)[old_id]
    if old is None or _mine_of(earlier):
        return None
    # Tables are ordered, and locked, by age. So it must be the newest whatever this node's clock.
    made_at = max(now, (earlier[-1] if earlier else old).created_at + MICROSECOND)
    table = joining.new_table(player, old.game.terms.renewed(), old.turn_seconds, made_at)
    queries.add(connection, table := table._replace(rematch_of=old_id, asker_seat=seat))
    busy = queries.at_unfinished_rematches(connection, old_id)
    asked = (one.player_id for one in old.persons if one.player_id not in busy)
    feed.offer_rematch(connection, now, asked, kind="table", rematch_id=table.id, from_id=player.id)
    return joining.sit(connection, player, table, now, seat)


def _join(
    connection: sa.Connection, player: Player, old: Table, rematch_id: str, now: dt.datetime
) -> Table | None:
    """`None` if it has just been dealt, or its last person has just left it."""
    table = queries.lock(connection, rematch_id)
    if table is None or table.person(player.id):
        return table
    if table.status != TableStatus.OPEN:
        return None
    if joining.removal_of(table.id, player.id) in table.removed:
        raise Problem("invalid_invite")
    return joining.sit_as_guest(connection, player, table, now, looking.me_at(old, player).seat)
