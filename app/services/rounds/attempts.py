"""Ranked attempts: finding them, counting them, and telling the feed of their results."""

import datetime as dt
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.db.schema import IS_ATTEMPT, games, rounds
from app.db.statements import batches, within
from app.engine import Json
from app.services import day_counts, feed
from app.services.boards.periods import DAY
from app.services.day_counts import Counted
from app.services.feed import EventType
from app.services.games.game import GameRow, Standing
from app.services.games.queries import GAMES_WITH_CONTESTS, WON, first_of
from app.services.rounds.results import Result
from app.services.rounds.round import EVERY_ROUND, Span, date_of, days, fields_of

_RANKED = EventType.RESULT_RANKED, EventType.ROUND_RESULT_RANKED
_REMOVED = EventType.RESULT_REMOVED, EventType.ROUND_RESULT_REMOVED
_g = games.c
_IS_MINE = (_g.player_id == sa.bindparam("player_id")) & IS_ATTEMPT
_FIND = GAMES_WITH_CONTESTS.where(_IS_MINE, _g.round_id == sa.bindparam("round_id"))
_MINE = (
    sa.select(_g.round_id, _g.id.label("game_id"), _g.standing, _g.score)
    .add_columns(WON.is_(True).label("won"), _g.finished_at, rounds.c.closed.label("round_closed"))
    .join_from(games, rounds)
    .where(_IS_MINE)
    .order_by(_g.round_id)
)
_BETWEEN = _MINE.where(within(_g.round_id, sa.bindparam("first"), sa.bindparam("last")))


class Attempt(NamedTuple):
    """What boards, streaks and reports need of an attempt's game."""

    round_id: str
    game_id: str
    standing: Standing
    score: int | None
    won: bool
    finished_at: dt.datetime | None
    round_closed: bool


def find(connection: sa.Connection, player_id: str, round_id: str) -> GameRow | None:
    return first_of(connection, _FIND, player_id=player_id, round_id=round_id)


def of_player(connection: sa.Connection, player_id: str, span: Span = EVERY_ROUND) -> list[Attempt]:
    """In the order of their rounds' ids."""
    return _all(connection.execute(_BETWEEN, {"player_id": player_id, **span._asdict()}))


def at_each(connection: sa.Connection, player_id: str, round_ids: Collection[str]) -> list[Attempt]:
    query = _MINE.where(_g.round_id.in_(round_ids))
    return _all(connection.execute(query, {"player_id": player_id}))


def set_standing(connection: sa.Connection, game_ids: Sequence[str], standing: Standing) -> None:
    for some in batches(game_ids):
        connection.execute(sa.update(games).where(_g.id.in_(some)).values(standing=standing))


def event_of(
    round_id: str, of_a_day: EventType, of_a_tournament: EventType
) -> tuple[EventType, Json]:
    """A tournament has events of its own, so that a reader of the daily's pays no prize for it."""
    return of_a_day if date_of(round_id) else of_a_tournament, fields_of(round_id)


def announce(
    connection: sa.Connection,
    player_id: str,
    results: Iterable[Attempt | Result],
    now: dt.datetime,
    *,
    ranked: bool,
) -> None:
    """Tell the feed that these results have reached the boards, or else left them."""
    events = []
    for one in results:
        kind, fields = event_of(one.round_id, *(_RANKED if ranked else _REMOVED))
        result = {"game_id": one.game_id, "player_id": player_id, **fields, "score": one.score}
        events.append((kind, result))
    feed.add_all(connection, now, events)


def count(connection: sa.Connection, change: int, *counted: tuple[str, Counted]) -> None:
    """By the round's id. The operator's figures are of days alone."""
    dated = [(date, what) for round_id, what in counted if (date := date_of(round_id))]
    day_counts.add_each(connection, dated, change)


def near(connection: sa.Connection, player_id: str, round_id: str) -> list[Attempt]:
    """Any attempt at the round itself, and if it is a day, those within a week of it."""
    date = date_of(round_id)
    span = days(date - 7 * DAY, date + 7 * DAY) if date else Span(round_id, round_id)
    return of_player(connection, player_id, span)


def count_beginning(connection: sa.Connection, round_id: str, others: Sequence[Attempt]) -> None:
    """`others` are those `near` it. A day that was played offline can begin after the next."""
    before = [one.round_id for one in others]
    added = _returns(sorted([*before, round_id])) - _returns(before)
    count(connection, 1, (round_id, Counted.ATTEMPTS), *sorted(added))


def _returns(round_ids: Sequence[str]) -> set[tuple[str, Counted]]:
    """The days after which the player came back."""
    spans = {Counted.RETURNED_NEXT_DAY: DAY, Counted.RETURNED_IN_WEEK: 7 * DAY}
    return {
        (day.isoformat(), what)
        for day, following in pairwise(filter(None, map(date_of, round_ids)))
        for what, most in spans.items()
        if following - day <= most
    }


def count_ending(connection: sa.Connection, round_id: str, standing: Standing) -> None:
    if standing != Standing.LATE:
        count(connection, 1, (round_id, Counted.ENDED))
    if standing == Standing.RESIGNED:
        count(connection, 1, (round_id, Counted.RESIGNED))


def _all(rows: Iterable[Any]) -> list[Attempt]:
    return [Attempt(**{**row._mapping, "standing": Standing(row.standing)}) for row in rows]
