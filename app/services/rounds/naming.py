"""What a day or a round is called on the boards, in the feed and in refusals."""

import datetime as dt
from collections.abc import Iterable
from itertools import groupby

import sqlalchemy as sa

from app.engine import Json
from app.services import feed
from app.services.boards.periods import period_named, periods_of
from app.services.errors import Problem, RoundRefusal
from app.services.feed import EventType
from app.services.rounds.attempts import Attempt
from app.services.rounds.results import Result, Waiting
from app.services.rounds.round import (
    DAYS,
    ROUNDS,
    TOURNAMENT_BOARDS,
    DealKey,
    RoundName,
    kind_of,
    tournament_board,
)

# A round has events of its own, so that a reader of the daily's pays no prize for it.
_RANKED = {DAYS: EventType.RESULT_RANKED, ROUNDS: EventType.ROUND_RESULT_RANKED}
_REMOVED = {DAYS: EventType.RESULT_REMOVED, ROUNDS: EventType.ROUND_RESULT_REMOVED}
_CLOSED = {DAYS: EventType.DAY_CLOSED, ROUNDS: EventType.ROUND_CLOSED}
_PERIOD_CLOSED = {"weekly": EventType.WEEK_CLOSED, "monthly": EventType.MONTH_CLOSED}


def boards_of(key: DealKey) -> list[str]:
    """The deal's own board, and then those that sum it up with others."""
    if isinstance(key, dt.date):
        return [period.name for period in periods_of(key)]
    name = RoundName.in_key(key)
    return [name.board, tournament_board(name.tournament_id)]


def board_of(key: DealKey) -> str:
    return boards_of(key)[0]


def is_public_board(name: str) -> bool:
    return name.startswith(TOURNAMENT_BOARDS) or period_named(name) is not None


def announce(
    connection: sa.Connection,
    player_id: str,
    results: Iterable[Attempt | Result],
    now: dt.datetime,
    *,
    ranked: bool,
) -> None:
    """Tell the feed that these results have reached the boards, or else left them."""
    for kind, of_kind in groupby(results, lambda one: kind_of(one.key)):
        events = (
            {"game_id": one.game_id, "player_id": player_id, **_fields(one.key), "score": one.score}
            for one in of_kind
        )
        feed.add_each(connection, (_RANKED if ranked else _REMOVED)[kind], now, events)


def announce_close(
    connection: sa.Connection, key: DealKey, waiting: Waiting, now: dt.datetime
) -> None:
    feed.add(connection, _CLOSED[kind_of(key)], now, **_fields(key), **waiting._asdict())


def announce_final(connection: sa.Connection, board: str, now: dt.datetime) -> None:
    """Only the boards of weeks and months have an event of their own."""
    if (period := period_named(board)) and period.kind in _PERIOD_CLOSED:
        feed.add(connection, _PERIOD_CLOSED[period.kind], now, period=period.name)


def refusal(key: DealKey, code: str) -> Problem:
    """Why no attempt can begin: `closed`, `attempt_spent` or `identity_required`."""
    if not isinstance(key, dt.date):
        return RoundRefusal("round_closed" if code == "closed" else code, **_fields(key))
    if code == "identity_required":
        return Problem(code)
    return Problem("daily_closed" if code == "closed" else code, **_fields(key))


def _fields(key: DealKey) -> Json:
    if isinstance(key, dt.date):
        return {"date": key.isoformat()}
    tournament_id, number = RoundName.in_key(key)
    return {"tournament_id": tournament_id, "round": number}
