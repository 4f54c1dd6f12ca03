"""No statement takes a parameter for each of a player's games, since SQLite may allow only 999."""

import datetime as dt

from app.engine import Status
from app.ids import new_id
from app.services.boards import entries
from app.services.daily.dealing import get_day
from app.services.games import queries as games
from app.services.games.game import Standing
from app.services.players import accounts
from app.services.rounds import queries as rounds
from app.services.rounds.ranking import recount_player
from app.services.rounds.round import boards_of
from app.services.rounds.starting import new_row
from tests.support.accounts import admin, standings
from tests.support.api import TODAY

DAYS = 1000
ALL_TIME = "/v1/leaderboards/all-time"


def rank_every_day(api, player_id):
    """A result of 5 points on each of the days before today."""
    today, now = get_day(api.backend, dt.date.fromisoformat(TODAY)), api.clock()
    past = [
        today._replace(id=str(today.date - dt.timedelta(days=ago)), closed=True)
        for ago in range(1, DAYS + 1)
    ]
    with entries.write_boards(api.backend.database) as connection:
        for day in past:
            rounds.add(api.backend, connection, {day: dict.fromkeys(boards_of(day.id))})
        game = new_row(accounts.find(connection, player_id), today, Standing.RANKED, now)
        game = game._replace(status=Status.FINISHED, winner=1, score=5, finished_at=now)
        for day in past:
            contest = game.contest._replace(id=day.id)
            games.add(connection, game._replace(id=new_id(), contest=contest))
        recount_player(connection, player_id)


def test_a_player_with_years_of_results_can_be_banned_unbanned_and_deleted(api):
    ana = api.guest("Ana")
    rank_every_day(api, ana.id)
    assert f"{DAYS} results left" in admin(api, "ban", ana.id).replace(",", "")
    assert standings(api, ALL_TIME) == []
    admin(api, "unban", ana.id)
    assert standings(api, ALL_TIME) == [(1, "Ana", 5 * DAYS)]
    year = ana.get("/v1/dailies?from=2025-03-10&to=2026-03-10")["dailies"]
    assert [day["me"]["rank"] for day in year] == [1] * 366
    ana.delete("/v1/me")
    assert standings(api, ALL_TIME) == []
