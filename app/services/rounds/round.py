"""A round as one value, and what its id says.

The id is the name of its board: `2026-12-25` for a day, and `tournaments/weekly-hard/3` for a
tournament's. So the daily's rounds sort by date, and each tournament's stand together.
"""

import datetime as dt
from enum import StrEnum
from typing import NamedTuple

from app.engine import Json
from app.services.boards.periods import ALL_TIME, periods_of
from app.services.games.game import ContestKind, InContest, kind_of_round
from app.services.games.terms import Terms

_CLOCK_SLACK = dt.timedelta(minutes=15)
"""How far nodes' clocks may differ and still agree that a round has opened."""


class RoundStatus(StrEnum):
    OPEN = "open"
    CLOSING = "closing"
    CLOSED = "closed"


class Round(NamedTuple):
    id: str
    terms: Terms
    seed: str
    opens_at: dt.datetime
    ends_at: dt.datetime
    closes_at: dt.datetime
    address_key: str | None
    identity_key: str | None
    """These two make its hashes, which then fit no other round. They are erased at its close."""
    deals: str = "hidden"
    requires_identity: bool | None = None
    """A day has none of its own, and follows the setting."""
    closed: bool = False
    par: int | None = None

    @property
    def date(self) -> dt.date:
        """Of a day."""
        return dt.date.fromisoformat(self.id)

    @property
    def number(self) -> int:
        """Of a tournament's round."""
        return int(self.id.rpartition("/")[2])

    @property
    def contest(self) -> InContest:
        return InContest(kind_of_round(self.id), self.id, self.closes_at, self.closed)

    def status(self, now: dt.datetime) -> RoundStatus:
        # Only the stored flag closes a round, so that every node agrees whatever its clock says.
        if self.closed:
            return RoundStatus.CLOSED
        return RoundStatus.OPEN if now < self.ends_at else RoundStatus.CLOSING

    def has_opened(self, now: dt.datetime) -> bool:
        """A node whose clock is far ahead may have dealt what is still in the future."""
        return self.closed or self.opens_at <= now + _CLOCK_SLACK

    def __repr__(self) -> str:
        # The seed must not reach a log line.
        return f"<Round {self.id}>"


class Span(NamedTuple):
    """The rounds whose ids lie between these two, inclusive."""

    first: str
    last: str


def days(first: dt.date = dt.date.min, last: dt.date = dt.date.max) -> Span:
    return Span(first.isoformat(), last.isoformat())


def of_tournament(tournament_id: str) -> Span:
    # A tilde sorts after every character of an id.
    return Span(f"tournaments/{tournament_id}/", f"tournaments/{tournament_id}/~")


DAYS, OF_TOURNAMENTS, EVERY_ROUND = days(), Span("tournaments/", "tournaments/~"), Span("", "~")


def tournament_board(tournament_id: str, number: int | None = None) -> str:
    """The id of a round, or without a number the name of the board that sums them all up."""
    return f"tournaments/{tournament_id}/{number or 'all-time'}"


def date_of(round_id: str) -> dt.date | None:
    """`None` unless the round is a day."""
    return dt.date.fromisoformat(round_id) if kind_of_round(round_id) == ContestKind.DAILY else None


def fields_of(round_id: str) -> Json:
    """How the feed and refusals name it."""
    if date_of(round_id):
        return {"date": round_id}
    _, tournament_id, number = round_id.split("/")
    return {"tournament_id": tournament_id, "round": int(number)}


def boards_of(round_id: str) -> list[str]:
    """The round's own board, and then those that sum it up with others."""
    if date := date_of(round_id):
        return [period.name for period in periods_of(date)]
    return [round_id, tournament_board(fields_of(round_id)["tournament_id"])]


def has_results(board: str) -> bool:
    """Whether it is a board of rounds' results, and not of something else."""
    return board[0].isdigit() or board == ALL_TIME.name or board.startswith(OF_TOURNAMENTS.first)
