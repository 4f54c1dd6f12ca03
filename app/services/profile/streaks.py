"""Runs of days with a ranked daily, which may have begun at an earlier service."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import imported_streaks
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


def streak_of(attempts: Sequence[Attempt], imported: Streak | None, today: dt.date) -> Streak:
    """`attempts` are all of a player's at the daily, in order."""
    imported = imported or Streak()
    run_ending = {imported.last_played: imported.current} if imported.last_played else {}
    standings = {
        dt.date.fromisoformat(one.round_id): shown_standing(one.standing, one.round_closed)
        for one in attempts
    }
    for date in (date for date, standing in standings.items() if standing == Standing.RANKED):
        # The day of moving in may have been played at both services.
        run_ending[date] = max(run_ending.get(date, 0), run_ending.get(date - DAY, 0) + 1)

    undecided = {
        date for date, one in standings.items() if one in (Standing.PLAYING, Standing.HELD)
    }
    # Another node's clock may already be in tomorrow.
    last_decided = max([today - DAY, *run_ending, *standings])
    while last_decided in undecided and last_decided not in run_ending:
        last_decided -= DAY
    return Streak(
        current=run_ending.get(last_decided, 0),
        longest=max([imported.longest, *run_ending.values()]),
        last_played=max(run_ending, default=None),
    )
