"""Queries on ranked attempts, and counting who begins and ends one and who comes back."""

import datetime as dt
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import games
from app.db.statements import Upsert
from app.services import day_counts
from app.services.boards.periods import DAY
from app.services.boards.seeking import is_attempt_between
from app.services.day_counts import Counted
from app.services.games.game import GameRow, Standing
from app.services.games.queries import GAMES_WITH_CONTESTS, WON, first_of
from app.services.rounds.round import DAYS, KINDS, DealKey, Kind, keyed, kind_of

_g = games.c
_FIND = {
    kind: GAMES_WITH_CONTESTS.where(is_attempt_between(kind.attempt, "key", "key"))
    for kind in KINDS
}
_SPEND = {kind: Upsert(kind.fair_play.spent_attempts) for kind in KINDS}


class Attempt(NamedTuple):
    """What boards, streaks and reports need of an attempt's game."""

    key: DealKey
    game_id: str
    standing: Standing
    score: int | None
    won: bool
    finished_at: dt.datetime | None
    deal_closed: bool

    @property
    def date(self) -> dt.date:
        """Of an attempt at a day."""
        assert isinstance(self.key, dt.date)
        return self.key


def _select(kind: Kind) -> sa.Select[*tuple[Any, ...]]:
    return (
        sa.select(kind.attempt.label("key"), _g.id.label("game_id"), _g.standing, _g.score)
        .add_columns(WON.is_(True).label("won"), _g.finished_at)
        .add_columns(kind.deals.c.closed.label("deal_closed"))
        .join_from(games, kind.deals, kind.key == kind.attempt)
        .where(is_attempt_between(kind.attempt, "first", "last"))
        .order_by(kind.attempt)
    )


_BETWEEN = {kind: _select(kind) for kind in KINDS}


def find(connection: sa.Connection, player_id: str, key: DealKey) -> GameRow | None:
    return first_of(connection, _FIND[kind_of(key)], player_id=player_id, key=key)


def of_player(connection: sa.Connection, player_id: str, *kinds: Kind) -> list[Attempt]:
    """Of these kinds, or else of all. Those of one kind are in order."""
    return [
        attempt
        for kind in kinds or KINDS
        for attempt in between(connection, player_id, kind.first, kind.last)
    ]


def between(
    connection: sa.Connection, player_id: str, first: DealKey, last: DealKey
) -> list[Attempt]:
    values = {"player_id": player_id, "first": first, "last": last}
    return _all(connection.execute(_BETWEEN[kind_of(first)], values))


def at_each(connection: sa.Connection, player_id: str, keys: Sequence[DealKey]) -> list[Attempt]:
    """At deals of one kind. Days must follow each other."""
    kind = kind_of(keys[0])
    # Given a list of dates, PostgreSQL might read everyone's attempts of those days.
    query = _BETWEEN[kind] if kind is DAYS else _BETWEEN[kind].where(kind.attempt.in_(keys))
    values = {"player_id": player_id, "first": min(keys), "last": max(keys)}
    return _all(connection.execute(query, values))


def set_standing(connection: sa.Connection, game_ids: Sequence[str], standing: Standing) -> None:
    # One at a time: a ban names all of a player's results, and SQLite may take only 999 values.
    if game_ids:
        update = sa.update(games).where(_g.id == sa.bindparam("game_id")).values(standing=standing)
        connection.execute(update, [{"game_id": one} for one in game_ids])


def spend(connection: sa.Connection, key: DealKey, identity_hashes: Iterable[str]) -> None:
    _SPEND[kind_of(key)](connection, [keyed(key, hash=one) for one in identity_hashes])


def is_spent(connection: sa.Connection, key: DealKey, identity_hash: str) -> bool:
    spent = kind_of(key).fair_play.spent_attempts
    query = sa.select(spent).filter_by(**keyed(key, hash=identity_hash))
    return connection.execute(query).first() is not None


def _all(rows: Iterable[Any]) -> list[Attempt]:
    return [Attempt(**{**row._mapping, "standing": Standing(row.standing)}) for row in rows]


def count(connection: sa.Connection, key: DealKey, what: Counted, change: int = 1) -> None:
    if isinstance(key, dt.date):
        day_counts.add(connection, key, what, change)


def count_beginning(connection: sa.Connection, player_id: str, key: DealKey) -> None:
    if not isinstance(key, dt.date):
        return
    count(connection, key, Counted.ATTEMPTS)
    # The player has come back after their latest attempt. Their return after any earlier one was
    # counted when the attempt that followed it began.
    for last in between(connection, player_id, key - 7 * DAY, key - DAY)[-1:]:
        if last.key == key - DAY:
            count(connection, last.key, Counted.RETURNED_NEXT_DAY)
        count(connection, last.key, Counted.RETURNED_IN_WEEK)


def count_ending(connection: sa.Connection, key: DealKey, standing: Standing) -> None:
    if standing != Standing.LATE:
        count(connection, key, Counted.ENDED)
    if standing == Standing.RESIGNED:
        count(connection, key, Counted.RESIGNED)
