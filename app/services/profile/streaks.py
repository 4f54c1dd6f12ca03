"""Runs of days with a ranked daily, which may have begun at an earlier service."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import forgiven_days, imported_streaks
from app.db.statements import Upsert
from app.services.boards.periods import DAY
from app.services.games.contests import shown_standing
from app.services.games.game import Standing
from app.services.rounds.attempts import Attempt

_ADD = Upsert(imported_streaks)


class Streak(NamedTuple):
    current: int = 0
    longest: int = 0
    last_played: dt.date | None = None


def add(connection: sa.Connection, by_player: Mapping[str, Streak]) -> None:
    """A player who has imported one already keeps that."""
    _ADD(connection, [{"player_id": one, **streak._asdict()} for one, streak in by_player.items()])


def imported(connection: sa.Connection, player_id: str) -> Streak | None:
    query = sa.select(*imported_streaks.c[Streak._fields]).filter_by(player_id=player_id)
    row = connection.execute(query).first()
    return Streak(*row) if row else None


def forgiven(connection: sa.Connection, player_id: str) -> list[dt.date]:
    """The days that were forgiven for this player alone."""
    query = sa.select(forgiven_days.c.date).filter_by(player_id=player_id)
    return sorted(connection.scalars(query))


def of_player(
    connection: sa.Connection, player_id: str, attempts: Sequence[Attempt], today: dt.date
) -> Streak:
    """`attempts` are all of theirs at the daily, in order."""
    whose = forgiven_days.c.player_id
    days = sa.select(forgiven_days.c.date).where(whose.is_(None) | (whose == player_id))
    moved_in = imported(connection, player_id) or Streak()
    return _streak(attempts, moved_in, set(connection.scalars(days)), today)


def _streak(
    attempts: Sequence[Attempt], imported: Streak, forgiven: set[dt.date], today: dt.date
) -> Streak:
    run_ending = {imported.last_played: imported.current} if imported.last_played else {}
    standings = {
        dt.date.fromisoformat(one.round_id): shown_standing(one.standing, one.round_closed)
        for one in attempts
    }

    def run_up_to(date: dt.date, passed_over: set[dt.date]) -> int:
        while date in passed_over and date not in run_ending:
            date -= DAY
        return run_ending.get(date, 0)

    for date in (date for date, standing in standings.items() if standing == Standing.RANKED):
        # The day of moving in may have been played at both services.
        run_ending[date] = max(run_ending.get(date, 0), run_up_to(date - DAY, forgiven) + 1)

    undecided = {
        date for date, one in standings.items() if one in (Standing.PLAYING, Standing.HELD)
    }
    # Another node's clock may already be in tomorrow.
    latest = max([today - DAY, *run_ending, *standings])
    return Streak(
        current=run_up_to(latest, undecided | forgiven),
        longest=max([imported.longest, *run_ending.values()]),
        last_played=max(run_ending, default=None),
    )
