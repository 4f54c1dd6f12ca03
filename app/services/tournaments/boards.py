"""A tournament's boards: which one a request means, and what each should hold."""

import datetime as dt
from functools import partial
from typing import NamedTuple, Protocol, TypeAlias

import sqlalchemy as sa

from app.services.core import CHORE_PATIENCE_SECONDS, Core, if_possible
from app.services.rounds import queries as rounds
from app.services.rounds.repair import Closing, DueBoard
from app.services.rounds.round import Span, of_tournament, tournament_board
from app.services.tournaments import calendar, queries
from app.services.tournaments.dealing import get_round
from app.services.tournaments.queries import get_tournament, number_named, require_id

ALL_TIME = "all-time"


class Latest(NamedTuple):
    """A round's number, and for how long it is its tournament's latest."""

    number: int
    since: dt.datetime
    until: dt.datetime | None


LatestRounds: TypeAlias = dict[str, Latest]
"""By the tournament's id. With it a round's board takes one statement, as a day's does."""


class WithLatestRounds(Core, Protocol):
    latest_rounds: LatestRounds


def board_named(backend: WithLatestRounds, tournament_id: str, which: str) -> tuple[str, str]:
    """The board's stored name, and its round's number or `all-time`. `which` may be `current`."""
    if which == ALL_TIME:
        return tournament_board(require_id(tournament_id)), ALL_TIME
    latest = _latest_number(backend, tournament_id)
    number = number_named(which) or latest
    if not 0 < number <= latest:
        # A node whose clock is a little ahead may have dealt it.
        number = get_round(backend, tournament_id, which).number
    return tournament_board(tournament_id, number), str(number)


def is_final_while_empty(backend: WithLatestRounds, tournament_id: str, period: str) -> bool:
    """For a board that is not stored. An open round passes even if it cannot be dealt just now."""
    # Another node may have ended the tournament just before this round.
    backend.latest_rounds.pop(tournament_id, None)
    if period == ALL_TIME:
        get_tournament(backend, tournament_id)
    else:
        with if_possible("Dealing a round"):
            get_round(backend, tournament_id, period, CHORE_PATIENCE_SECONDS)
    return False


def _latest_number(backend: WithLatestRounds, tournament_id: str) -> int:
    now, known = backend.now(), backend.latest_rounds.get(tournament_id)
    if known and known.since <= now and (known.until is None or now < known.until):
        return known.number
    tournament = get_tournament(backend, tournament_id)
    number = calendar.latest_number(tournament, now)
    backend.latest_rounds[tournament_id] = Latest(
        number, now, calendar.next_opens_at(tournament, now)
    )
    return number


def due_boards(backend: Core) -> list[DueBoard]:
    due = []
    with backend.database.snapshot() as connection:
        for tournament in queries.every(connection):
            span = of_tournament(tournament.id)
            due += [
                DueBoard(one.id, Span(one.id, one.id), partial(_closing_of_round, one.id))
                for one in rounds.between(connection, span)
            ]
            due.append(DueBoard(tournament.board, span, _closing_of_sum))
    return due


def _closing_of_round(
    round_id: str, connection: sa.Connection, _: Closing | None
) -> Closing | None:
    dealt = rounds.find(connection, round_id)
    return Closing(dealt.closes_at, dealt.closed) if dealt else None


def _closing_of_sum(connection: sa.Connection, kept: Closing | None) -> Closing:
    """It follows from the grace period at the time, of which there is no other record."""
    return kept or Closing(None, final=False)
