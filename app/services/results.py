"""How ranked results add up on the boards. Each function needs the boards' lock."""

import datetime as dt

import sqlalchemy as sa

from app.services.periods import periods_of
from app.store import games, tallies
from app.store.tallies import Tally


def add_result(connection: sa.Connection, player_id: str, date: dt.date) -> None:
    """Put a player's newly ranked attempt on its four boards."""
    old = tallies.of_player(connection, player_id, [period.name for period in periods_of(date)])
    new = _with_results(old, games.attempts(connection, player_id, date, date))
    tallies.replace(connection, player_id, old, new)


def recount_player(connection: sa.Connection, player_id: str) -> None:
    """Make a player's entries on every board follow the standings of their attempts."""
    new = _with_results({}, games.attempts(connection, player_id))
    tallies.replace(connection, player_id, tallies.of_player(connection, player_id), new)


def remove_player(connection: sa.Connection, player_id: str) -> None:
    tallies.replace(connection, player_id, tallies.of_player(connection, player_id), {})


def _with_results(start: dict[str, Tally], attempts: list[games.Attempt]) -> dict[str, Tally]:
    sums = dict(start)
    for date, game_id, standing, score, winner, finished_at, _ in attempts:
        if standing != "ranked" or score is None or finished_at is None:
            continue
        won = int(winner == 0)
        day, *longer = periods_of(date)
        sums[day.name] = Tally(-score, finished_at, 1, won, game_id)
        for period in longer:
            so_far = sums.get(period.name, Tally(0, finished_at, 0, 0, None))
            sums[period.name] = Tally(
                # A negative day counts as 0 here, so that playing never costs a place.
                so_far.minus_score - max(0, score),
                max(so_far.achieved_at, finished_at),
                so_far.games + 1,
                so_far.wins + won,
                None,
            )
    return sums
