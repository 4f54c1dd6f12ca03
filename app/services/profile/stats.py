"""A player's totals and streaks."""

from collections.abc import Sequence

from app.engine import Json
from app.services.challenges import members
from app.services.core import Core
from app.services.daily.timetable import today
from app.services.games.game import Standing
from app.services.games.queries import GameTotals, casual_totals
from app.services.leagues import queries as leagues
from app.services.matching import ratings
from app.services.players import Player
from app.services.profile import streaks
from app.services.rounds import attempts
from app.services.rounds.closing import close_if_due
from app.services.rounds.round import DAYS, OF_TOURNAMENTS
from app.services.tables import totals


def of_player(backend: Core, player: Player) -> tuple[list[GameTotals], Json]:
    """The casual games by their rules and level, and everything else."""
    close_if_due(backend)
    date = today(backend)
    with backend.database.snapshot() as connection:
        at_days = attempts.of_player(connection, player.id, DAYS)
        at_rounds = attempts.of_player(connection, player.id, OF_TOURNAMENTS)
        joined = members.of_player(connection, player.id)
        streak = streaks.of_player(connection, player.id, at_days, date)
        scores = (one.score or 0 for one in at_days if one.standing == Standing.RANKED)
        return casual_totals(connection, player.id), {
            "dailies": {
                "attempts": len(at_days),
                **_played_and_won(at_days),
                "best_score": max(scores, default=None),
                "current_streak": streak.current,
                "longest_streak": streak.longest,
            },
            "challenges": {"joined": len(joined), **_played_and_won(joined)},
            "tables": totals.of_player(connection, player.id)._asdict(),
            "ratings": ratings.shown(connection, player.id),
            "tournaments": {"attempts": len(at_rounds), **_played_and_won(at_rounds)},
            "leagues": leagues.count_memberships(connection, player.id),
        }


def _played_and_won(every: Sequence[attempts.Attempt | members.Member]) -> Json:
    ranked = [one for one in every if one.standing == Standing.RANKED]
    return {"played": len(ranked), "won": sum(one.won for one in ranked)}
