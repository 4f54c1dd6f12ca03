"""Queries on games."""

import datetime as dt
from typing import NamedTuple

import sqlalchemy as sa

from app.store.tables import dailies, games
from app.store.upserts import Upsert


class GameRow(NamedTuple):
    """A stored game, and from its day `closes_at` and `day_closed`."""

    id: str
    player_id: str
    ruleset: str
    level: str
    target: int
    seed: str
    computer: str
    daily_date: dt.date | None
    attempt_date: dt.date | None
    standing: str | None
    retry_key: str | None
    version: int
    log: str
    state: str | None
    status: str
    hand_number: int
    our_total: int
    their_total: int
    winner: int | None
    score: int | None
    created_at: dt.datetime
    finished_at: dt.datetime | None
    closes_at: dt.datetime | None
    day_closed: bool | None

    def columns(self) -> dict[str, object]:
        """What the games table holds: all but the day's two fields."""
        return dict(zip(games.c.keys(), self, strict=False))

    def __repr__(self) -> str:
        # The seed and the state must not reach a log line.
        return f"<Game {self.id} version {self.version}>"


class Attempt(NamedTuple):
    """What boards, streaks and the calendar need of a ranked attempt."""

    date: dt.date
    game_id: str
    standing: str
    score: int | None
    winner: int | None
    finished_at: dt.datetime | None
    day_closed: bool


_CHANGING = (
    *("standing", "version", "log", "state", "status", "hand_number"),
    *("our_total", "their_total", "winner", "score", "finished_at"),
)
_GAMES = sa.select(games, dailies.c.closes_at, dailies.c.closed).outerjoin(dailies)
_MINE = games.c.player_id == sa.bindparam("player_id")
_FIND = _GAMES.where(games.c.id == sa.bindparam("id"))
_FIND_ATTEMPT = _GAMES.where(_MINE, games.c.attempt_date == sa.bindparam("date"))
_FIND_RETRIED = _GAMES.where(_MINE, games.c.retry_key == sa.bindparam("key"))
_ADD = Upsert(games)
_SAVE = sa.update(games).where(
    games.c.id == sa.bindparam("game_id"), games.c.version == sa.bindparam("read_version")
)
# The status stands in the SQL's text, where the planner can match it to its index.
_COUNT_ACTIVE = sa.select(sa.func.count()).where(
    _MINE, games.c.status == sa.literal_column("'active'"), games.c.attempt_date.is_(None)
)
_ATTEMPTS = (
    sa.select(
        *games.c["attempt_date", "id", "standing", "score", "winner", "finished_at"],
        dailies.c.closed,
    )
    .join(dailies)
    .where(_MINE, games.c.attempt_date.between(sa.bindparam("first"), sa.bindparam("last")))
    .order_by(games.c.attempt_date)
)


def add(connection: sa.Connection, game: GameRow) -> None:
    """A second attempt at a day, or a second game for a retry key, is dropped."""
    _ADD(connection, [game.columns()])


def save(connection: sa.Connection, game: GameRow, read_version: int) -> bool:
    """Store a game's progress, unless someone else has moved since it was read."""
    values = {name: getattr(game, name) for name in _CHANGING}
    values.update(game_id=game.id, read_version=read_version)
    return connection.execute(_SAVE, values).rowcount == 1


def forget_state(connection: sa.Connection, game_id: str) -> None:
    connection.execute(sa.update(games).filter_by(id=game_id).values(state=None))


def change_standing(connection: sa.Connection, old: str, new: str, **which: str) -> int:
    query = sa.update(games).filter_by(standing=old, **which).values(standing=new)
    return connection.execute(query).rowcount


def find(connection: sa.Connection, game_id: str) -> GameRow | None:
    return _one(connection, _FIND, id=game_id)


def find_attempt(connection: sa.Connection, player_id: str, date: dt.date) -> GameRow | None:
    return _one(connection, _FIND_ATTEMPT, player_id=player_id, date=date)


def find_retried(connection: sa.Connection, player_id: str, retry_key: str) -> GameRow | None:
    return _one(connection, _FIND_RETRIED, player_id=player_id, key=retry_key)


def count_active(connection: sa.Connection, player_id: str) -> int:
    """Unfinished games, ranked attempts aside."""
    return int(connection.execute(_COUNT_ACTIVE, {"player_id": player_id}).scalar_one())


def newest_first(
    connection: sa.Connection,
    player_id: str,
    limit: int,
    status: str | None = None,
    before: tuple[dt.datetime, str] | None = None,
) -> list[GameRow]:
    query = _GAMES.where(_MINE).order_by(games.c.created_at.desc(), games.c.id.desc())
    if status:
        query = query.where(games.c.status == status)
    if before:
        query = query.where(sa.tuple_(games.c.created_at, games.c.id) < before)
    rows = connection.execute(query.limit(limit), {"player_id": player_id})
    return [GameRow._make(row) for row in rows]


def attempts(
    connection: sa.Connection,
    player_id: str,
    first: dt.date = dt.date.min,
    last: dt.date = dt.date.max,
) -> list[Attempt]:
    rows = connection.execute(_ATTEMPTS, {"player_id": player_id, "first": first, "last": last})
    return [Attempt._make(row) for row in rows]


def casual_totals(connection: sa.Connection, player_id: str) -> list[tuple[str, str, int, int]]:
    """Ruleset, level, games over and games won, ranked attempts aside."""
    kind = (games.c.ruleset, games.c.level)
    query = (
        sa.select(*kind, sa.func.count(), sa.func.count().filter(games.c.winner == 0))
        .where(_MINE, games.c.status != "active", games.c.attempt_date.is_(None))
        .group_by(*kind)
        .order_by(*kind)
    )
    rows = connection.execute(query, {"player_id": player_id})
    return [(ruleset, level, played, won) for ruleset, level, played, won in rows]


def _one(connection: sa.Connection, query: sa.Executable, **values: object) -> GameRow | None:
    row = connection.execute(query, values).first()
    return GameRow._make(row) if row else None
