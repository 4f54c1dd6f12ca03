"""A player's totals and streaks."""

from datetime import datetime

import pytest

from app.engine import TWO_PLAYER
from app.services.daily.timetable import today
from tests.support.accounts import LastMove
from tests.support.api import TODAY, Clock
from tests.support.results import rank_result

RESIGN = {"type": "resign"}


def dailies(player):
    return player.get("/v1/me/stats")["dailies"]


def streaks(player):
    stats = dailies(player)
    return stats["current_streak"], stats["longest_streak"]


def rank_today(player, score=100, won=False):
    api = player.client
    rank_result(api, player.id, today(api.backend).isoformat(), score, won)


def test_a_new_player_has_nothing(api):
    rank_today(api.guest())
    counts = dict.fromkeys(("attempts", "played", "won", "current_streak", "longest_streak"), 0)
    assert api.guest().get("/v1/me/stats") == {
        "games": [],
        "dailies": {**counts, "best_score": None},
        "challenges": {"joined": 0, "played": 0, "won": 0},
        "tables": {"played": 0, "won": 0},
        "tournaments": {"attempts": 0, "played": 0, "won": 0},
        "leagues": 0,
        "ratings": {"two_player": None, "partnership": None},
    }


def test_casual_games_count_once_over_by_ruleset_and_level(api):
    ana = api.guest()
    ana.post("/v1/games", {"level": "medium"})
    for setup in ({"level": "easy"}, {"level": "hard"}, {"level": "hard"}):
        ana.move(ana.post("/v1/games", setup), RESIGN)
    game = ana.play(ana.post("/v1/games", {"level": "easy", "target": 3000, "seed": "stats"}))
    rank_today(ana, won=True)
    standard = {"ruleset": "two_player", "rules": TWO_PLAYER.rules}
    assert ana.get("/v1/me/stats")["games"] == [
        {**standard, "level": "easy", "played": 2, "won": int(game["winner"] == 0)},
        {**standard, "level": "hard", "played": 2, "won": 0},
    ]


def test_daily_totals_count_ranked_results_even_negative_ones(api):
    ana = api.guest()
    rank_today(ana, -300)
    assert dailies(ana)["best_score"] == -300
    for score, won in ((4000, True), (4500, False)):
        api.clock.advance(days=1)
        rank_today(ana, score, won)
    api.clock.advance(days=1)
    ana.move(ana.start_daily(), RESIGN)
    assert dailies(ana) == {
        "attempts": 4,
        "played": 3,
        "won": 1,
        "best_score": 4500,
        "current_streak": 0,
        "longest_streak": 3,
    }


def test_streaks_over_a_run_of_days(api):
    """The days are: Ranked, Skipped, Begun and left, Quit by resigning, and one Never dealt."""
    expected = {
        "RRR": (3, 3),
        "RRS": (2, 2),
        "RRB": (2, 2),
        "RRQ": (0, 2),
        "RRSS": (0, 2),
        "RRSB": (0, 2),
        "RRSR": (1, 2),
        "RRBS": (0, 2),
        "RRBR": (1, 2),
        "RQRR": (2, 2),
        "RNR": (1, 1),
    }
    for days, streak in expected.items():
        ana = api.guest()
        for day in days:
            api.clock.advance(days=1)
            if day == "R":
                rank_today(ana)
            elif day == "S":
                api.get("/v1/dailies/today")
            elif day == "B":
                ana.start_daily()
            elif day == "Q":
                ana.move(ana.start_daily(), RESIGN)
        assert streaks(ana) == streak, days


@pytest.mark.parametrize(
    ("zone", "first", "second", "broken"),
    [
        # Either side of local midnight, on one UTC date, across a new year.
        ("Pacific/Kiritimati", "2025-12-31T09:59Z", "2025-12-31T10:00Z", "2026-01-02T10:00Z"),
        ("Asia/Kathmandu", "2024-02-28T18:14Z", "2024-02-28T18:15Z", "2024-03-01T18:15Z"),
        # Nearly 49 hours apart, since the clocks go back.
        ("America/Los_Angeles", "2026-10-31T07:00Z", "2026-11-02T07:59Z", "2026-11-03T08:00Z"),
        # The day after has 23 hours and no midnight.
        ("America/Santiago", "2026-09-04T12:00Z", "2026-09-06T03:59Z", "2026-09-07T03:00Z"),
    ],
)
def test_streaks_follow_the_operators_days(make_api, zone, first, second, broken):
    api = make_api(Clock(), CANASTA_DAILY_TIMEZONE=zone)
    ana = api.guest()
    for time in (first, second):
        api.clock.now = datetime.fromisoformat(time)
        rank_today(ana)
    api.clock.now = datetime.fromisoformat(broken)
    assert streaks(ana) == (0, 2)
    api.clock.advance(seconds=-1)
    assert streaks(ana) == (2, 2)


def test_a_finish_after_midnight_counts_for_its_own_day_until_the_close(api):
    in_time, late = api.guest(), api.guest()
    api.clock.advance(days=-1)
    for player in (in_time, late):
        rank_today(player)
    api.clock.advance(days=1)
    last_move = LastMove(api, TODAY)
    finish_in_time, finish_late = last_move.ready(in_time), last_move.ready(late)

    api.clock.advance(hours=13, minutes=59)
    assert streaks(late) == (1, 1), "Yesterday's attempt can still be finished."
    rank_today(in_time)
    assert finish_in_time().json["game"]["daily"]["standing"] == "ranked"
    assert streaks(in_time) == (3, 3)

    api.clock.advance(minutes=1)
    assert streaks(late) == (0, 1)
    assert finish_late().json["game"]["daily"]["standing"] == "late"
    assert (streaks(late), dailies(late)["played"]) == ((0, 1), 1)


def test_practice_is_a_casual_game_and_mends_no_streak(api):
    ana = api.guest()
    api.get("/v1/dailies/today")
    api.clock.advance(days=1)
    ana.move(ana.post("/v1/games", {"daily": TODAY}), RESIGN)
    stats = ana.get("/v1/me/stats")
    assert ([one["played"] for one in stats["games"]], stats["dailies"]["attempts"]) == ([1], 0)


def test_a_node_whose_clock_is_behind_sees_the_same_streak(api, make_api):
    ana, behind = api.guest(), make_api()
    for _ in range(2):
        rank_today(ana)
        api.clock.advance(hours=12)
    assert streaks(ana.on(behind)) == streaks(ana) == (2, 2)
