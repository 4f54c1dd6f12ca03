"""Attempts' flags and verdicts, and results as a moderator sees them."""

import datetime as dt
import json
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import EPOCH, IS_ATTEMPT, entries, games, players, rounds, screenings
from app.db.statements import Upsert, number, within
from app.engine import Json
from app.services.boards.queries import RANK
from app.services.boards.seeking import with_entry
from app.services.games.game import Standing
from app.services.rounds.queries import IS_DUE
from app.services.rounds.round import Span


class Verdict(StrEnum):
    CLEAR = "clear"
    STRIKE = "strike"


class Which(StrEnum):
    ALL = "all"
    FLAGGED = "flagged"
    UNDECIDED = "undecided"


class Result(NamedTuple):
    game_id: str
    round_id: str
    player_id: str
    name: str
    country: str | None
    banned: bool
    score: int | None
    standing: Standing
    round_closed: bool
    round_opens_at: dt.datetime
    started_at: dt.datetime
    finished_at: dt.datetime | None
    same_address: int | None
    flags: list[Json]
    verdict: str | None


_HIGHEST_SCORE = 2**31 - 1
_g, _s = games.c, screenings.c
_IS_UNDECIDED = _s.flags.is_not(None) & _s.verdict.is_(None)
_NARROWING = {
    Which.ALL: sa.true(),
    Which.FLAGGED: _s.flags.is_not(None),
    Which.UNDECIDED: _IS_UNDECIDED,
}
_RESULTS = (
    sa.select(_g.id.label("game_id"), *_g["round_id", "player_id", "score", "standing"])
    .add_columns(_g.created_at.label("started_at"), _g.finished_at, *players.c["name", "banned"])
    .add_columns(players.c.country)
    .add_columns(rounds.c.closed.label("round_closed"), rounds.c.opens_at.label("round_opens_at"))
    .add_columns(*_s["same_address", "flags", "verdict"])
    .join_from(games, players)
    .join(rounds)
    .outerjoin(screenings, _s.game_id == _g.id)
    .where(IS_ATTEMPT)
)
_SET_FLAGS = Upsert(
    screenings, lambda new: {name: new[name] for name in ("flags", "score", "finished_at")}
)
_SET_VERDICT = Upsert(screenings, lambda new: {"verdict": new.verdict})


def set_flags(connection: sa.Connection, result: Result, flags: Sequence[Json]) -> None:
    which = {"game_id": result.game_id, "round_id": result.round_id}
    order = {"score": result.score, "finished_at": result.finished_at}
    _SET_FLAGS(connection, [{**which, **order, "flags": json.dumps(flags)}])


def set_verdict(connection: sa.Connection, result: Result, verdict: Verdict) -> None:
    which = {"game_id": result.game_id, "round_id": result.round_id}
    _SET_VERDICT(connection, [{**which, "verdict": verdict}])


def find(connection: sa.Connection, game_id: str) -> Result | None:
    return next(iter(find_each(connection, [game_id])), None)


def find_each(connection: sa.Connection, game_ids: Sequence[str]) -> list[Result]:
    return _all(connection, _RESULTS.where(_g.id.in_(game_ids))) if game_ids else []


def ranks_of(connection: sa.Connection, game_ids: Sequence[str]) -> dict[str, int]:
    """Of those that are on their round's board."""
    query = sa.select(entries.c.game_id, RANK).where(_g.id.in_(game_ids))
    rows = connection.execute(query.select_from(with_entry(games, _g.player_id, _g.round_id)))
    return {game_id: rank for game_id, rank in rows if game_id}


def latest_of(
    connection: sa.Connection, span: Span, player_id: str, which: Which, limit: int | None = None
) -> list[Result]:
    query = _RESULTS.where(_g.player_id == player_id, within(_g.round_id, *span), _NARROWING[which])
    return _all(connection, query.order_by(rounds.c.closes_at.desc(), _g.id).limit(limit))


def best_first(
    connection: sa.Connection,
    round_id: str,
    which: Which,
    limit: int,
    after: tuple[int, dt.datetime, str] | None,
) -> list[Result]:
    """A round's finished attempts in the board's order, from after a score, a time and a game."""
    # Each kind of list walks an index of its own.
    source, its_round, score, narrowing = (
        (games, _g.round_id, _g.score, IS_ATTEMPT)
        if which == Which.ALL
        else (screenings.join(games), _s.round_id, _s.score, _NARROWING[which])
    )
    # The walk may run on into other rounds, whose rows are then dropped. Asked for this one alone,
    # PostgreSQL would expect next to no rows of a new round, and sort all of them.
    start = sa.tuple_(its_round, score) <= (round_id, after[0] if after else _HIGHEST_SCORE)
    walk = (
        sa.select(_g.id, its_round).select_from(source).where(start, score.is_not(None), narrowing)
    )
    if after:
        finished_later = sa.tuple_(_g.finished_at, _g.id) > after[1:]
        walk = walk.where((its_round < round_id) | (score < after[0]) | finished_later)
    walk = walk.order_by(its_round.desc(), score.desc(), _g.finished_at, _g.id).limit(number(limit))
    ids = [row.id for row in connection.execute(walk) if row.round_id == round_id]
    return sorted(find_each(connection, ids), key=lambda result: ids.index(result.game_id))


def undecided(
    connection: sa.Connection, limit: int, after: tuple[dt.datetime, str] | None
) -> list[Result]:
    """Of every round, the oldest first, from after a time and a game."""
    order = (_s.finished_at, _s.game_id)
    walk = sa.select(_s.game_id).where(_IS_UNDECIDED, sa.tuple_(*order) > (after or (EPOCH, "")))
    ids = list(connection.scalars(walk.order_by(*order).limit(number(limit))))
    return sorted(find_each(connection, ids), key=lambda result: ids.index(result.game_id))


def waiting_at_due_rounds(
    connection: sa.Connection, now: dt.datetime
) -> list[tuple[str, int, int]]:
    """Each round's id, its held results, and all its flagged results that have no verdict."""
    flagged = sa.select(sa.func.count()).where(_s.round_id == rounds.c.id, _IS_UNDECIDED)
    standing = sa.select(_g.standing).where(_g.id == _s.game_id).scalar_subquery()
    counts = (flagged.where(standing == Standing.HELD), flagged)
    query = sa.select(rounds.c.id, *(one.scalar_subquery() for one in counts)).where(IS_DUE)
    rows = connection.execute(query.order_by(rounds.c.closes_at, rounds.c.id), {"now": now})
    return [tuple(row) for row in rows]


def count_undecided(connection: sa.Connection, span: Span) -> int:
    query = sa.select(sa.func.count()).where(_IS_UNDECIDED, within(_s.round_id, *span))
    return connection.execute(query).scalar_one()


def _all(connection: sa.Connection, query: sa.Executable) -> list[Result]:
    return [
        Result(**row._mapping)._replace(
            standing=Standing(row.standing), flags=_read_flags(row.flags)
        )
        for row in connection.execute(query)
    ]


def _read_flags(stored: str | None) -> list[Json]:
    """Releases before 1.3 stored a flag without its `message`."""
    return [{"message": f"flag.{one['code']}", **one} for one in json.loads(stored or "[]")]
