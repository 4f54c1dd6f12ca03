"""A player's totals and streaks."""

import datetime as dt
from typing import NamedTuple

from app.services import days
from app.services.backend import Backend
from app.services.periods import DAY
from app.store import games
from app.store.games import Attempt
from app.store.players import Player


class GameTotals(NamedTuple):
    ruleset: str
    level: str
    played: int
    won: int


class DailyTotals(NamedTuple):
    attempts: int
    played: int
    won: int
    best_score: int | None
    current_streak: int
    longest_streak: int


def player_stats(backend: Backend, player: Player) -> tuple[list[GameTotals], DailyTotals]:
    days.close_overdue(backend)
    with backend.database.snapshot() as connection:
        casual = [GameTotals(*row) for row in games.casual_totals(connection, player.id)]
        attempts = games.attempts(connection, player.id)

    ranked = [attempt for attempt in attempts if attempt.standing == "ranked"]
    run_ending: dict[dt.date, int] = {}
    for attempt in ranked:
        run_ending[attempt.date] = run_ending.get(attempt.date - DAY, 0) + 1
    return casual, DailyTotals(
        attempts=len(attempts),
        played=len(ranked),
        won=sum(attempt.winner == 0 for attempt in ranked),
        best_score=max((one.score for one in ranked if one.score is not None), default=None),
        current_streak=run_ending.get(_last_decided_day(attempts, days.today(backend)), 0),
        longest_streak=max(run_ending.values(), default=0),
    )


def _last_decided_day(attempts: list[Attempt], today: dt.date) -> dt.date:
    """The latest day on which the player can no longer get a ranked result, or has one."""
    undecided = {one.date for one in attempts if one.standing == "playing" and not one.day_closed}
    # Another node's clock may already be in tomorrow.
    date = max([today - DAY, *(attempt.date for attempt in attempts)])
    while date in undecided:
        date -= DAY
    return date
