import datetime as dt

import pytest

from tests.support.api import TODAY, Guest
from tests.support.back_office import office
from tests.support.results import rank_result


def live(api, players, days):
    """From today, a day for each letter: on an `x` they all rank. Gives the dates."""
    dates = []
    for day in days:
        dates.append(str(api.clock().date()))
        for player in players if day == "x" else ():
            rank_result(api, player.id, dates[-1], 100)
        api.clock.advance(days=1)
    return dates


def streaks(player):
    dailies = player.get("/v1/me/stats")["dailies"]
    return dailies["current_streak"], dailies["longest_streak"]


@pytest.mark.parametrize(
    ("days", "forgiven", "due"),
    [
        ("xx.x", [2], (3, 3)),
        ("xx..x", [2], (1, 2)),
        ("xx..x", [2, 3], (3, 3)),
        ("xx.", [2], (2, 2)),
        ("xx..", [3], (0, 2)),
        ("xxx", [1], (3, 3)),
        ("..", [0, 1], (0, 0)),
    ],
)
def test_a_forgiven_day_neither_breaks_nor_lengthens_a_streak(sqlite_api, days, forgiven, due):
    ana, studio = sqlite_api.guest(), office(sqlite_api)
    dates = live(sqlite_api, [ana], days)
    for at in forgiven:
        studio.post("/forgiven-days", {"date": dates[at]})
    assert streaks(ana) == due
    assert studio.get(f"/players/{ana.id}")["streak"]["current"] == due[0]


def test_it_is_for_one_player_safe_to_repeat_and_can_be_taken_back(api):
    ana, bo, studio = api.guest(), api.guest(), office(api, "moderate", "read")
    body = {"date": live(api, [ana, bo], "x.x")[1], "player_id": ana.id}
    made = studio.post("/forgiven-days", body)
    assert (studio.post("/forgiven-days", body), streaks(ana), streaks(bo)) == (
        made,
        (2, 2),
        (1, 1),
    )
    assert ana.get("/v1/me/export")["forgiven_days"] == [body["date"]]
    api.clock.advance(seconds=1)
    for_all = studio.post("/forgiven-days", {"date": TODAY})
    assert studio.post("/forgiven-days", {"date": TODAY}) == for_all
    assert studio.every("forgiven_days", "/forgiven-days", limit=1) == [for_all, made]

    studio.delete(f"/forgiven-days/{made['id']}")
    assert streaks(ana) == (1, 1)
    studio.refused(404, "not_found", "DELETE", f"/forgiven-days/{made['id']}")
    actions = [(one["action"], bool(one["player"])) for one in studio.get("/actions")["actions"]]
    assert actions == [("unforgive_day", True), ("forgive_day", False), ("forgive_day", True)]


def test_it_bridges_the_day_of_moving_in(api):
    studio, before = office(api), api.clock().date() - dt.timedelta(days=2)
    streak = {"current": 120, "last_played": str(before)}
    studio.post("/imports", {"players": [{"external_id": "cy", "streak": streak}]})
    cy = Guest(api, studio.post("/tokens", {"external_id": "cy"}))
    studio.post("/forgiven-days", {"date": str(before + dt.timedelta(days=1))})
    live(api, [cy], "x")
    assert streaks(cy) == (121, 121)


def test_a_bad_date_or_player_forgives_nothing(api):
    studio = office(api)
    for date in ("0001-01-01", "9999-12-31", "11/03/2026", "2026-02-30", 5, None):
        studio.refused(422, "invalid_request", "POST", "/forgiven-days", {"date": date})
    for player_id in ("", "nobody", "\0"):
        body = {"date": TODAY, "player_id": player_id}
        studio.refused(404, "not_found", "POST", "/forgiven-days", body)
    assert studio.get("/forgiven-days")["forgiven_days"] == []
