"""Attempts' flags and verdicts, and results as a moderator sees them."""

import datetime as dt
import json
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import games, players
from app.db.statements import Upsert, number
from app.engine import Json
from app.services.games.game import Standing
from app.services.rounds.round import KINDS, DealKey, Kind, keyed, kind_of


class Verdict(StrEnum):
    CLEAR = "clear"
    STRIKE = "strike"


class Which(StrEnum):
    ALL = "all"
    FLAGGED = "flagged"
    UNDECIDED = "undecided"


class Result(NamedTuple):
    game_id: str
    key: DealKey
    player_id: str
    name: str
    banned: bool
    score: int | None
    standing: Standing
    deal_closed: bool
    deal_opens_at: dt.datetime
    started_at: dt.datetime
    finished_at: dt.datetime | None
    same_address: int | None
    flags: list[Json]
    verdict: str | None


class Waiting(NamedTuple):
    """How many of a deal's flagged results have no verdict."""

    held: int
    undecided: int
    """Held or not."""


def _select(kind: Kind) -> sa.Select[*tuple[Any, ...]]:
    screenings = kind.fair_play.screenings
    return (
        sa.select(_g.id.label("game_id"), kind.attempt.label("key"), _g.player_id, _g.score)
        .add_columns(_g.standing, _g.created_at.label("started_at"), _g.finished_at)
        .add_columns(players.c.name, players.c.banned, kind.deals.c.closed.label("deal_closed"))
        .add_columns(kind.deals.c.opens_at.label("deal_opens_at"))
        .add_columns(*screenings.c["same_address", "flags", "verdict"])
        .join_from(games, players)
        .join(kind.deals, kind.key == kind.attempt)
        .outerjoin(screenings, screenings.c.game_id == _g.id)
    )


_HIGHEST_SCORE = 2**31 - 1
_g = games.c
_RESULTS = {kind: _select(kind) for kind in KINDS}
_SET_FLAGS = {
    kind: Upsert(kind.fair_play.screenings, lambda new: {"flags": new.flags, "score": new.score})
    for kind in KINDS
}
_SET_VERDICT = {
    kind: Upsert(kind.fair_play.screenings, lambda new: {"verdict": new.verdict}) for kind in KINDS
}


def begin(connection: sa.Connection, game_id: str, key: DealKey, same_address: int) -> None:
    row = keyed(key, game_id=game_id, same_address=same_address)
    connection.execute(sa.insert(kind_of(key).fair_play.screenings), row)


def set_flags(
    connection: sa.Connection, game_id: str, key: DealKey, score: int | None, flags: Sequence[Json]
) -> None:
    row = keyed(key, game_id=game_id, score=score, flags=json.dumps(flags))
    _SET_FLAGS[kind_of(key)](connection, [row])


def set_verdict(connection: sa.Connection, result: Result, verdict: Verdict) -> None:
    row = keyed(result.key, game_id=result.game_id, verdict=verdict)
    _SET_VERDICT[kind_of(result.key)](connection, [row])


def find(connection: sa.Connection, game_id: str) -> Result | None:
    found = (one for kind in KINDS for one in find_each(connection, kind, [game_id]))
    return next(found, None)


def find_each(connection: sa.Connection, kind: Kind, game_ids: Sequence[str]) -> list[Result]:
    return _all(connection, _RESULTS[kind].where(_g.id.in_(game_ids))) if game_ids else []


def latest_of(
    connection: sa.Connection, kind: Kind, player_id: str, which: Which, limit: int | None = None
) -> list[Result]:
    query = _RESULTS[kind].where(_g.player_id == player_id, _narrowing(kind, which))
    return _all(connection, query.order_by(kind.attempt.desc()).limit(limit))


def best_first(
    connection: sa.Connection,
    key: DealKey,
    which: Which,
    limit: int,
    after: tuple[int, dt.datetime, str] | None,
) -> list[Result]:
    """A deal's finished attempts in the board's order, from after a score, a time and a game."""
    kind = kind_of(key)
    screenings = kind.fair_play.screenings
    # Each kind of list walks an index of its own.
    source, its_key, score = (
        (games, kind.attempt, _g.score)
        if which == Which.ALL
        else (screenings.join(games), kind.key_in(screenings), screenings.c.score)
    )
    # The walk may run on into earlier deals, whose rows are then dropped. Asked for this one alone,
    # PostgreSQL would expect next to no rows of a new deal, and sort all of them. See `seeking.py`.
    start = sa.tuple_(its_key, score) <= (key, after[0] if after else _HIGHEST_SCORE)
    walk = sa.select(_g.id, its_key.label("key")).select_from(source)
    walk = walk.where(start, its_key.is_not(None), score.is_not(None), _narrowing(kind, which))
    if after:
        finished_later = sa.tuple_(_g.finished_at, _g.id) > after[1:]
        walk = walk.where((its_key < key) | (score < after[0]) | finished_later)
    walk = walk.order_by(its_key.desc(), score.desc(), _g.finished_at, _g.id).limit(number(limit))
    ids = [row.id for row in connection.execute(walk) if row.key == key]
    return sorted(find_each(connection, kind, ids), key=lambda result: ids.index(result.game_id))


def count_waiting(connection: sa.Connection, key: DealKey) -> Waiting:
    kind = kind_of(key)
    screenings = kind.fair_play.screenings
    standing = sa.select(_g.standing).where(_g.id == screenings.c.game_id).scalar_subquery()
    query = sa.select(sa.func.count().filter(standing == Standing.HELD), sa.func.count())
    query = query.where(kind.key_in(screenings) == key, _narrowing(kind, Which.UNDECIDED))
    return Waiting(*connection.execute(query).one())


def count_undecided(connection: sa.Connection, kind: Kind) -> int:
    query = sa.select(sa.func.count()).where(_narrowing(kind, Which.UNDECIDED))
    return connection.execute(query).scalar_one()


def _narrowing(kind: Kind, which: Which) -> sa.ColumnElement[bool]:
    flags, verdict = kind.fair_play.screenings.c["flags", "verdict"]
    if which == Which.UNDECIDED:
        return flags.is_not(None) & verdict.is_(None)
    return flags.is_not(None) if which == Which.FLAGGED else sa.true()


def _all(connection: sa.Connection, query: sa.Executable) -> list[Result]:
    return [_result(row) for row in connection.execute(query)]


def _result(row: Any) -> Result:
    read = {"standing": Standing(row.standing), "flags": json.loads(row.flags or "[]")}
    return Result(**{**row._mapping, **read})
