"""A player's totals and streaks."""

from typing import NamedTuple

from app.services.challenges import members
from app.services.core import Core
from app.services.daily.timetable import today
from app.services.games.game import Standing
from app.services.games.queries import GameTotals, casual_totals
from app.services.leagues import queries as leagues
from app.services.players import Player
from app.services.profile import streaks
from app.services.profile.streaks import streak_of
from app.services.rounds.attempts import of_player
from app.services.rounds.closing import close_if_due
from app.services.rounds.round import DAYS, OF_TOURNAMENTS
from app.services.tables import totals
from app.services.tables.totals import TableTotals


class DailyTotals(NamedTuple):
    attempts: int
    played: int
    won: int
    best_score: int | None
    current_streak: int
    longest_streak: int


class RoundTotals(NamedTuple):
    attempts: int
    played: int
    won: int


class ChallengeTotals(NamedTuple):
    joined: int
    played: int
    won: int


def among_friends(backend: Core, player: Player) -> tuple[int, ChallengeTotals, TableTotals]:
    """How many leagues the player is in, their challenges and their games at tables."""
    with backend.database.snapshot() as connection:
        league_count = leagues.count_memberships(connection, player.id)
        joined = members.of_player(connection, player.id)
        at_tables = totals.of_player(connection, player.id)
    ranked = [one for one in joined if one.standing == Standing.RANKED]
    challenges = ChallengeTotals(len(joined), len(ranked), sum(one.won for one in ranked))
    return league_count, challenges, at_tables


def in_tournaments(backend: Core, player: Player) -> RoundTotals:
    with backend.database.read() as connection:
        attempts = of_player(connection, player.id, OF_TOURNAMENTS)
    ranked = [attempt for attempt in attempts if attempt.standing == Standing.RANKED]
    return RoundTotals(len(attempts), len(ranked), sum(attempt.won for attempt in ranked))


def player_stats(backend: Core, player: Player) -> tuple[list[GameTotals], DailyTotals]:
    close_if_due(backend)
    with backend.database.snapshot() as connection:
        casual = casual_totals(connection, player.id)
        attempts = of_player(connection, player.id, DAYS)
        imported = streaks.imported(connection, player.id)

    ranked = [attempt for attempt in attempts if attempt.standing == Standing.RANKED]
    streak = streak_of(attempts, imported, today(backend))
    return casual, DailyTotals(
        attempts=len(attempts),
        played=len(ranked),
        won=sum(attempt.won for attempt in ranked),
        best_score=max((one.score for one in ranked if one.score is not None), default=None),
        current_streak=streak.current,
        longest_streak=streak.longest,
    )
