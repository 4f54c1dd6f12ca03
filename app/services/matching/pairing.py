"""Choosing who plays whom, and dealing their table. Whoever looks at a seek tries this."""

import datetime as dt
import math
import secrets
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import Protocol

import sqlalchemy as sa

from app.services.core import if_possible
from app.services.errors import Problem
from app.services.heavy import join_queue_if
from app.services.matching import queries, ratings
from app.services.matching.pools import POOLS
from app.services.matching.queries import Seek, SeekStatus
from app.services.players import accounts
from app.services.tables import joining, lobby
from app.services.tables.saving import WithTables
from app.services.watching import Watcher

WIDENS_EVERY = dt.timedelta(seconds=5)
_RANGES = (100, 200, 400, 800, math.inf)
"""How far apart a table's ratings may be, by how long its first seek has waited."""


class WithSeeks(WithTables, Protocol):
    seek_watcher: Watcher


class _Gone(Exception):
    """A seek ended while it was being matched, so the write is taken back."""


def try_to_match(backend: WithSeeks, seek: Seek) -> Seek:
    """Gives the seek as it then is. With nobody to play, this writes nothing and takes no lock."""
    with backend.database.read() as connection:
        if not _group_for(connection, seek, backend.now()):
            return seek
    join_queue_if(True)
    with if_possible("Matching a seek"):
        while (group := _match(backend, seek.id)) is None:
            pass
        for one in group:
            backend.seek_watcher.changed(one.id)
    with backend.database.read() as connection:
        return queries.find(connection, seek.id) or seek._replace(status=SeekStatus.EXPIRED)


def _match(backend: WithSeeks, seek_id: str) -> list[Seek] | None:
    """The seeks that were matched, if any, or `None` to choose again without one that is gone."""
    try:
        # One match at a time, or the nodes would all reach for the same nearest seek.
        with suppress(_Gone), backend.database.write("matching") as connection:
            seek, now = queries.find(connection, seek_id), backend.now()
            if group := _group_for(connection, seek, now) if seek else []:
                _deal(connection, group, now)
            return group
    except Problem as full:
        # They have sat down at other tables since they made the seek.
        with backend.database.write() as connection:
            queries.expire(connection, player_id=str(full.params["player_id"]))
    return None


def _group_for(connection: sa.Connection, seek: Seek, now: dt.datetime) -> list[Seek]:
    """This seek with the others that make the closest table, or none."""
    if seek.status != SeekStatus.WAITING or seek.hung_up or seek.expires_at <= now:
        return []
    near, others = queries.near(connection, seek, now), POOLS[seek.pool].ruleset.seats - 1
    groups = [[seek, *some] for some in combinations(near, others)]
    groups = [group for group in groups if _spread(group) <= _range(group, now)]
    if groups and others > 1:
        met = queries.opponents(connection, [one.player_id for one in near], now)
        groups = [
            group
            for group in groups
            if not any(one.player_id in met[two.player_id] for one, two in combinations(group, 2))
        ]
    return min(groups, key=lambda group: (_spread(group), _began(group)), default=[])


def _spread(group: Sequence[Seek]) -> int:
    return max(one.rating for one in group) - min(one.rating for one in group)


def _began(group: Sequence[Seek]) -> list[dt.datetime]:
    return sorted(one.created_at for one in group)


def _range(group: Sequence[Seek], now: dt.datetime) -> float:
    steps = (now - _began(group)[0]) // WIDENS_EVERY
    return _RANGES[max(0, min(steps, len(_RANGES) - 1))]


def _deal(connection: sa.Connection, group: Sequence[Seek], now: dt.datetime) -> None:
    pool, ids = POOLS[group[0].pool], sorted(one.player_id for one in group)
    # Players before their seeks, and in order of id, as every other write takes them.
    locked = {one: player for one in ids if (player := accounts.lock(connection, one))}
    if len(locked) < len(ids):
        raise _Gone
    rated = ratings.of_players(connection, ids, pool.ruleset.name)
    by_seat = _seating(sorted(ids, key=lambda one: rated[one].mu))
    table = joining.new_table(locked[by_seat[0]], pool.terms, pool.turn_seconds, now)
    table = table._replace(pool=pool.id, ratings=ratings.at_deal([rated[one] for one in by_seat]))
    for seek in group:
        if not queries.change(
            connection, seek.id, now, status=SeekStatus.MATCHED, table_id=table.id
        ):
            raise _Gone
    if pool.is_live:
        queries.expire_live(connection, ids)
    lobby.deal_at_once(connection, table, dict(enumerate(locked[one] for one in by_seat)), now)


def _seating(weakest_first: list[str]) -> list[str]:
    """By seat. Of four, the weakest with the strongest makes the most even sides."""
    chance = secrets.SystemRandom()
    sides = [[one] for one in weakest_first]
    if len(weakest_first) == 4:
        sides = [weakest_first[::3], weakest_first[1:3]]
    sides = [chance.sample(side, len(side)) for side in chance.sample(sides, 2)]
    return [one for pair in zip(*sides, strict=True) for one in pair]
