"""No statement takes a parameter for each of a player's games, since SQLite may allow only 999."""

from tests.support.accounts import admin, standings
from tests.support.history import rank_past_days

DAYS = 1000
ALL_TIME = "/v1/leaderboards/all-time"


def test_a_player_with_years_of_results_can_be_banned_unbanned_and_deleted(api):
    ana = api.guest("Ana")
    rank_past_days(api, [ana.id], DAYS)
    assert f"{DAYS} results left" in admin(api, "ban", ana.id).replace(",", "")
    assert standings(api, ALL_TIME) == []
    admin(api, "unban", ana.id)
    assert standings(api, ALL_TIME) == [(1, "Ana", 5 * DAYS)]
    year = ana.get("/v1/dailies?from=2025-03-10&to=2026-03-10")["dailies"]
    assert [day["me"]["rank"] for day in year] == [1] * 366
    ana.delete("/v1/me")
    assert standings(api, ALL_TIME) == []
