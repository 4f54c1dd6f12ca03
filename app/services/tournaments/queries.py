"""Finding and storing tournaments, and reading the numbers of their rounds."""

import datetime as dt
import re
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import tournaments
from app.engine.messages import fault
from app.services.core import Core
from app.services.errors import Problem, invalid
from app.services.games.terms import Terms, as_row, from_row
from app.services.paging import Cursor, Page, newest_first, page_of
from app.services.rounds.round import tournament_board

_t = tournaments.c
ID_PATTERN = "[a-z0-9-]{1,40}"
CURRENT = "current"


class Tournament(NamedTuple):
    id: str
    name: str
    terms: Terms
    requires_identity: bool
    timezone: str
    opens_at: dt.datetime
    ends_at: dt.datetime
    """These two are of round 1."""
    hours: int
    every_days: int | None
    created_at: dt.datetime
    retry_key: str | None = None
    ended_after: int | None = None
    """Once the operator has ended it: the number of its last round, or 0 if it had none."""

    @property
    def board(self) -> str:
        """The sum of its rounds."""
        return tournament_board(self.id)


def add(connection: sa.Connection, tournament: Tournament) -> None:
    connection.execute(sa.insert(tournaments), as_row(tournament))


def change(connection: sa.Connection, tournament_id: str, **values: object) -> None:
    connection.execute(sa.update(tournaments).filter_by(id=tournament_id).values(values))


def find(connection: sa.Connection, tournament_id: str) -> Tournament | None:
    return next(iter(find_each(connection, [tournament_id])), None)


def find_each(connection: sa.Connection, ids: Collection[str]) -> list[Tournament]:
    return _all(connection, sa.select(tournaments).where(_t.id.in_(ids)))


def every(connection: sa.Connection) -> list[Tournament]:
    return _all(connection, sa.select(tournaments).order_by(_t.id))


def count_running(connection: sa.Connection, now: dt.datetime) -> int:
    """Those that have not been ended, and have a round that is open or still to come."""
    goes_on = _t.every_days.is_not(None) | (_t.ends_at > now)
    query = sa.select(sa.func.count()).where(_t.ended_after.is_(None), goes_on)
    return int(connection.execute(query).scalar_one())


def _all(connection: sa.Connection, query: sa.Executable) -> list[Tournament]:
    return [from_row(Tournament, row) for row in connection.execute(query)]


def require_id(text: str) -> str:
    """Checked before a query, since a database refuses some text that a client can send."""
    if not re.fullmatch(ID_PATTERN, text):
        raise Problem("not_found", what="tournament")
    return text


def get_tournament(backend: Core, tournament_id: str) -> Tournament:
    with backend.database.read() as connection:
        tournament = find(connection, require_id(tournament_id))
    if tournament is None:
        raise Problem("not_found", what="tournament")
    return tournament


def list_tournaments(backend: Core, limit: int, after: Cursor | None) -> Page[Tournament]:
    """Newest first."""
    with backend.database.read() as connection:
        read = _all(connection, newest_first(sa.select(tournaments), tournaments, limit, after))
    # A tournament's id can be longer than a cursor's.
    return page_of(read, limit, lambda one: Cursor(one.created_at, "0", text=one.id))


def number_named(text: str) -> int | None:
    """`None` stands for the current round."""
    if text == CURRENT:
        return None
    if not re.fullmatch("[0-9]+", text):
        raise invalid({"round": [fault("round")]})
    if len(text) > 9 or not int(text):
        raise Problem("not_found", what="round")
    return int(text)
