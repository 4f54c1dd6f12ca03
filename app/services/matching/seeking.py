"""Making a seek, looking at it and giving it up."""

import secrets
from collections.abc import Sequence

import sqlalchemy as sa

from app.ids import is_id, new_id
from app.services.core import Core
from app.services.errors import Problem
from app.services.matching import forfeits, queries, ratings
from app.services.matching.pairing import WithSeeks, try_to_match
from app.services.matching.pools import POOLS, Pool
from app.services.matching.queries import Seek, SeekStatus
from app.services.players import Player, credentials
from app.services.players.accounts import lock_player
from app.services.tables import joining, looking

_SWEEP_EVERY = 20
"""About one new seek in so many clears away old ones."""
_MOST_KEY_TEXT = 1024


def create(
    backend: WithSeeks, player: Player, pool: Pool, retry_key: str | None
) -> tuple[Seek, bool]:
    """The player's seek in that pool, and whether this request or a try of it made that.

    A request must be in the queue for heavy work already, since it cannot be run again from here.
    """
    # Someone who has walked away from a table must not outrun their forfeit.
    looking.enforce_deadlines(backend, player.id)
    now, key = backend.now(), retry_key or ""
    with backend.database.write() as connection:
        player = lock_player(connection, player.id)
        earlier = key and queries.retried(connection, player.id, key)
        if earlier:
            seek, is_new = earlier, earlier.retry_keys.startswith(key)
        elif waiting := [
            one for one in queries.alive(connection, player.id, now) if one.pool == pool.id
        ]:
            seek, is_new = waiting[0], False
            keys = f"{seek.retry_keys[:_MOST_KEY_TEXT]} {key}".rstrip()
            queries.change(connection, seek.id, now, retry_keys=keys)
        else:
            _require_admission(backend, connection, player)
            rating = ratings.of_players(connection, [player.id], pool.ruleset.name)[player.id]
            times = now, now + pool.seek_lasts
            seek = Seek(new_id(), player.id, pool.id, SeekStatus.WAITING, rating.rating, *times)
            queries.add(connection, seek := seek._replace(retry_keys=key))
            if not secrets.randbelow(_SWEEP_EVERY):
                queries.sweep(connection, now, 10 * _SWEEP_EVERY)
            is_new = True
    is_fresh = is_new and not earlier
    return try_to_match(backend, seek) if is_fresh else look(backend, player, seek.id), is_new


def _require_admission(backend: Core, connection: sa.Connection, player: Player) -> None:
    if player.banned:
        raise Problem("banned")
    if backend.settings.requires_identity and all(
        one.anonymous for one in credentials.identities_of(connection, player.id)
    ):
        raise Problem("identity_required.seek")
    if seconds := forfeits.seconds_to_cool_off(connection, player.id, backend.now()):
        raise Problem("cooling_off", seconds=seconds)
    joining.require_room(connection, player)


def look(
    backend: WithSeeks,
    player: Player,
    seek_id: str,
    *,
    is_new_look: bool = True,
    has_hung_up: bool = False,
) -> Seek:
    """A look keeps a live seek going, and tries to match any."""
    seek, now = _mine(backend, player, seek_id), backend.now()
    if seek.status != SeekStatus.WAITING:
        return seek
    pool, changes = POOLS[seek.pool], {}
    if pool.is_live and (is_new_look or has_hung_up != seek.hung_up):
        expires_at = now + pool.seek_lasts if is_new_look else seek.expires_at
        changes = {"expires_at": expires_at, "hung_up": has_hung_up}
    if changes or seek.expires_at <= now:
        # The end is stored before it is shown, so that no node with a slower clock matches it.
        with backend.database.write_once() as connection:
            if not (changes and queries.change(connection, seek.id, now, **changes)):
                queries.expire_if_due(connection, seek.id, now)
        seek = _mine(backend, player, seek_id)
    return try_to_match(backend, seek)


def mine_waiting(backend: WithSeeks, player: Player) -> list[Seek]:
    """Listing them keeps none going, but may match one."""
    with backend.database.read() as connection:
        found = queries.alive(connection, player.id, backend.now())
    for seek in found:
        if try_to_match(backend, seek).status != SeekStatus.WAITING:
            # That may have ended the others.
            return mine_waiting(backend, player)
    return found


def match_unwatched(backend: WithSeeks) -> None:
    """Two slow seeks that were out of range when they were made may have nobody looking."""
    with backend.database.read() as connection:
        oldest = queries.oldest(connection, "slow", backend.now(), 3)
    for seek in oldest:
        try_to_match(backend, seek)


def cancel(backend: WithSeeks, player: Player, seek_id: str) -> None:
    _mine(backend, player, seek_id)
    with backend.database.write() as connection:
        queries.expire(connection, id=seek_id)
    backend.seek_watcher.changed(seek_id)
    if table_id := _mine(backend, player, seek_id).table_id:
        raise Problem("already_matched", table_id=table_id)


def count_waiting(backend: Core) -> dict[str, int]:
    with backend.database.read() as connection:
        return dict.fromkeys(POOLS, 0) | queries.count_alive(connection, backend.now())


def revisions(backend: Core, seek_ids: Sequence[str]) -> dict[str, int]:
    """For the watcher: a seek has the revision 0 for as long as it waits."""
    with backend.database.read() as connection:
        return dict.fromkeys(queries.still_waiting(connection, seek_ids), 0)


def _mine(backend: Core, player: Player, seek_id: str) -> Seek:
    with backend.database.read() as connection:
        seek = queries.find(connection, seek_id) if is_id(seek_id) else None
    if seek is None or seek.player_id != player.id:
        raise Problem("not_found", what="seek")
    return seek
