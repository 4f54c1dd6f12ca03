"""Deleting guests who never made a move, dormant players, and what nobody has a use for."""

import datetime as dt
import time
from collections import Counter
from collections.abc import Iterator

import sqlalchemy as sa

from app.services import feed
from app.services.boards import entries
from app.services.challenges import closing as challenge_closing
from app.services.core import Core
from app.services.games.logs import has_moved
from app.services.matching import queries as seeks
from app.services.operator import retention
from app.services.operator.retention import Which
from app.services.players import credentials
from app.services.players.accounts import delete_accounts
from app.services.profile.change_or_delete import delete_within
from app.services.rounds import closing, traces
from app.services.tables import lobby
from app.services.tables import queries as tables
from app.services.tables.saving import WithTables
from app.services.tables.table import Table

_BATCH = 500
_TABLES_STAND_FOR = dt.timedelta(days=30)


def prune(
    backend: WithTables,
    older_than: dt.timedelta,
    dormant_for: dt.timedelta | None = None,
    *,
    with_identities: bool = False,
    dry_run: bool = False,
) -> Counter[str]:
    """Gives how many of each kind of thing went, or would go. Play goes on meanwhile."""
    now = backend.now()
    guests = retention.idle_guests(now - older_than)
    dormant: Which = sa.false()
    if dormant_for:
        dormant = retention.dormant(now - dormant_for, with_identities=with_identities) & ~guests
    # Listed first, since a deletion can let the stand-in finish the game at one of them.
    unused = list(_unused_tables(backend, now - max(older_than, _TABLES_STAND_FOR)))
    with backend.database.snapshot() as connection:
        going = _count_expired(connection, now)
        if dry_run:
            lost = retention.belongings(connection, guests | dormant)
            lost["table"] |= {table_id for table_id, _ in unused}
            going += Counter({kind: len(ids) for kind, ids in lost.items()})
            going["game"] = retention.count_games(connection, guests | dormant)
            going["challenge"] = retention.count_deserted(connection, guests | dormant, now)
            going["dormant player"] = retention.count(connection, dormant)
            going["guest"] = retention.count(connection, guests)
            return going

    for batch in _batches(backend, dormant):
        for player_id in batch:
            going += _delete_if_dormant(backend, dormant, player_id)
    for batch in _batches(backend, guests):
        going += _delete_idle(backend, guests, batch)
    going["table"] += sum(_clear_away(backend, *table) for table in unused)
    # A challenge with no member left gets no request that would close it.
    challenge_closing.close_if_due(backend)
    with backend.database.write() as connection:
        going["challenge"] = retention.delete_deserted(connection)
    _delete_expired(backend)
    return going


def _delete_if_dormant(backend: WithTables, which: Which, player_id: str) -> Counter[str]:
    """One player a write, since each may be on hundreds of boards."""
    going: Counter[str] = Counter()
    with entries.write_boards(backend.database) as connection:
        began = time.monotonic()
        if locked := retention.lock_if(connection, which, [player_id], with_tables=True):
            lost = retention.belongings(connection, retention.among(locked))
            going = Counter({kind: len(ids) for kind, ids in lost.items()})
            going["game"] = retention.count_games(connection, retention.among(locked))
            going["dormant player"] = 1
            delete_within(backend, connection, player_id)
    # SQLite's writers do not queue, so live play needs gaps in which to find the lock free.
    time.sleep(time.monotonic() - began)
    return going


def _delete_idle(backend: Core, which: Which, player_ids: list[str]) -> Counter[str]:
    # An idle guest may submit a whole game at any moment. The boards' lock keeps that out between
    # the check and the deletion.
    with entries.write_boards(backend.database) as connection:
        idle = retention.lock_if(connection, which, player_ids)
        games = retention.count_games(connection, retention.among(idle))
        delete_accounts(connection, idle, backend.now())
    return Counter(guest=len(idle), game=games)


def _unused_tables(backend: Core, since: dt.datetime) -> Iterator[tuple[str, dt.datetime]]:
    """Lobbies and games in which no person has moved, each with the time of its last use."""
    last_id = ""
    while True:
        with backend.database.read() as connection:
            page = tables.still_since(connection, since, last_id)
        if not page:
            return
        yield from ((one.id, one.active_at) for one in page if not _is_played(one))
        last_id = page[-1].id


def _is_played(table: Table) -> bool:
    return any(has_moved(table.game.log, seat) for seat in table.game.people)


def _clear_away(backend: Core, table_id: str, active_at: dt.datetime) -> bool:
    with backend.database.write() as connection:
        table = tables.lock(connection, table_id)
        if table is None or table.active_at != active_at:
            return False
        lobby.clear_away(connection, table, backend.now())
    return True


def _count_expired(connection: sa.Connection, now: dt.datetime) -> Counter[str]:
    return Counter(
        {
            "expired code": credentials.count_expired(connection, now),
            "old event": feed.count_expired(connection, now),
            "old seek": seeks.count_old(connection, now),
            "fair-play trace": traces.count_expired(connection, now),
        }
    )


def _delete_expired(backend: Core) -> None:
    """Requests sweep these too, but a quiet service may get none."""
    closing.close_if_due(backend)
    while True:
        with backend.database.write() as connection:
            credentials.delete_expired(connection, backend.now())
            sweeps = (closing.sweep, seeks.sweep)
            if not any(one(connection, backend.now(), closing.LARGE_SWEEP) for one in sweeps):
                return


def _batches(backend: Core, which: Which) -> Iterator[list[str]]:
    last_id = ""
    while True:
        with backend.database.read() as connection:
            batch = retention.next_ids(connection, which, last_id, _BATCH)
        if not batch:
            return
        yield batch
        last_id = batch[-1]
