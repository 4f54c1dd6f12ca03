"""A deal is one secret seed at which everyone has one attempt. Each kind has its own tables."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import sqlalchemy as sa

from app.db import schema
from app.engine import RULESETS, Ruleset
from app.services.games.game import ContestKind, InContest
from app.services.games.terms import read_ruleset

TOURNAMENT_BOARDS = "tournaments/"
"""Every name of a tournament's board begins so."""


class Day(NamedTuple):
    date: dt.date
    seed: str
    ruleset: str
    level: str
    target: int
    computer: str
    deals: str
    opens_at: dt.datetime
    ends_at: dt.datetime
    closes_at: dt.datetime
    closed: bool
    par: int | None

    @property
    def key(self) -> dt.date:
        return self.date

    @property
    def played_by(self) -> Ruleset:
        return RULESETS[self.ruleset]

    def __repr__(self) -> str:
        # The seed must not reach a log line.
        return f"<Day {self.date}>"


class RoundName(NamedTuple):
    tournament_id: str
    number: int

    @property
    def board(self) -> str:
        return tournament_board(*self)

    def key(self, closes_at: dt.datetime) -> str:
        """As in `2026-12-25T20:00:00 weekly-hard 3`."""
        return (
            f"{closes_at.astimezone(dt.UTC):%Y-%m-%dT%H:%M:%S} {self.tournament_id} {self.number}"
        )

    @classmethod
    def in_key(cls, key: str) -> "RoundName":
        _, tournament_id, number = key.split()
        return cls(tournament_id, int(number))


def tournament_board(tournament_id: str, number: int | None = None) -> str:
    """The name of a round's board, or without a number that of the sum of them all."""
    return f"{TOURNAMENT_BOARDS}{tournament_id}/{number or 'all-time'}"


class Round(NamedTuple):
    round_id: str
    tournament_id: str
    number: int
    board: str
    seed: str
    ruleset: str
    rules: str | None
    level: str
    target: int
    computer: str
    requires_identity: bool
    opens_at: dt.datetime
    ends_at: dt.datetime
    closes_at: dt.datetime
    closed: bool = False
    par: int | None = None

    @property
    def key(self) -> str:
        return self.round_id

    @property
    def played_by(self) -> Ruleset:
        return read_ruleset(self.ruleset, self.rules)

    @property
    def deals(self) -> str:
        return "hidden"

    def __repr__(self) -> str:
        # The seed must not reach a log line.
        return f"<Round {self.round_id}>"


Deal: TypeAlias = Day | Round
DealKey: TypeAlias = dt.date | str
"""A day's date or a round's id. The keys of one kind sort in the order of closing."""


@dataclass(frozen=True, eq=False)
class Kind:
    contest: ContestKind
    row: Callable[..., Deal]
    read_key: Callable[[str], DealKey]
    first: DealKey
    last: DealKey
    """No key lies outside these two."""
    deals: sa.Table
    attempt: sa.Column[Any]
    """The column of `games` that holds the key of an attempt's deal."""
    fair_play: schema.FairPlayTables

    @property
    def key(self) -> sa.Column[Any]:
        return self.deals.primary_key.columns[0]

    def key_in(self, table: sa.Table) -> sa.ColumnElement[Any]:
        """In one of the `fair_play` tables."""
        return table.c[self.key.name]

    def is_closed(self, table: sa.Table) -> sa.Exists:
        """A row of one of the `fair_play` tables is of a closed deal."""
        return sa.exists().where(self.key == self.key_in(table), self.deals.c.closed)


DAYS = Kind(
    ContestKind.DAILY,
    Day,
    dt.date.fromisoformat,
    dt.date.min,
    dt.date.max,
    schema.dailies,
    schema.games.c.attempt_date,
    schema.of_days,
)
ROUNDS = Kind(
    ContestKind.TOURNAMENT,
    Round,
    str,
    "",
    "~",
    schema.rounds,
    schema.games.c.round_id,
    schema.of_rounds,
)
KINDS = (DAYS, ROUNDS)


def kind_of(key: DealKey) -> Kind:
    return DAYS if isinstance(key, dt.date) else ROUNDS


def key_of(contest: InContest) -> DealKey:
    return next(kind for kind in KINDS if kind.contest == contest.kind).read_key(contest.key)


def contest_of(deal: Deal) -> InContest:
    return InContest(kind_of(deal.key).contest, str(deal.key), deal.closes_at, deal.closed)


def keyed(key: DealKey, **values: object) -> dict[str, object]:
    """A row for one of the `fair_play` tables."""
    return {kind_of(key).key.name: key, **values}
