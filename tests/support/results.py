"""Ranked results with any score, for tests of what is built on them."""

import datetime as dt

from app.services import days, results
from app.services.games import new_daily_row
from app.store import games, players, tallies


def rank_result(api, player_id, date, score, won=False):
    """Store a finished ranked game, put it on its boards at the clock's time, and give its id.

    `date` is an ISO string: a day that has been dealt, or the clock's today. `score` is a
    multiple of 5. No moves stand behind it, so the game neither replays nor passes an audit.
    """
    assert score % 5 == 0, "Canasta scores are multiples of 5."
    backend = api.backend
    day = days.get_day(backend, dt.date.fromisoformat(date))
    with backend.database.write() as connection:
        tallies.lock_boards(connection)
        assert not games.find_attempt(connection, player_id, day.date), "One attempt a day."
        row = new_daily_row(players.find(connection, player_id), day, backend.now())._replace(
            attempt_date=day.date,
            standing="ranked",
            status="finished",
            our_total=score,
            winner=0 if won else 1,
            score=score,
            finished_at=backend.now(),
        )
        games.add(connection, row)
        results.add_result(connection, player_id, day.date)
    return row.id
