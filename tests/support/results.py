"""Ranked results with any score, for tests of what is built on them."""

import datetime as dt

from app.engine import Status
from app.services.boards import entries
from app.services.boards.periods import period_named
from app.services.daily.boards import due_board
from app.services.daily.dealing import get_day
from app.services.games import queries as games
from app.services.games.game import Standing
from app.services.players import accounts
from app.services.rounds import attempts, repair
from app.services.rounds.ranking import add_result
from app.services.rounds.starting import new_row


def rank_result(api, player_id, date, score, won=False):
    """`date` is an ISO string: a day that has been dealt, or the clock's today."""
    return rank_at(api, player_id, get_day(api.backend, dt.date.fromisoformat(date)), score, won)


def rank_at(api, player_id, deal, score, won=False):
    """Store a finished ranked game, put it on its boards at the clock's time, and give its id.

    `score` is a multiple of 5. No moves stand behind it, so the game neither replays nor passes
    an audit.
    """
    assert score % 5 == 0, "Canasta scores are multiples of 5."
    backend = api.backend
    with entries.write_boards(backend.database) as connection:
        assert not attempts.find(connection, player_id, deal.id), "One attempt at a deal."
        player = accounts.find(connection, player_id)
        row = new_row(player, deal, Standing.RANKED, backend.now())._replace(
            status=Status.FINISHED,
            our_total=score,
            winner=0 if won else 1,
            score=score,
            finished_at=backend.now(),
        )
        games.add(connection, row)
        add_result(connection, player_id, deal.id)
    return row.id


def rebuild_board(api, name):
    repair.rebuild(api.backend, due_board(api.backend, period_named(name)))
