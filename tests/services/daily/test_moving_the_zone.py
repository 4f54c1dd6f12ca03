"""Some day is always open, whichever way the operator's time zone moves."""

import datetime as dt
from contextlib import closing
from itertools import pairwise

import pytest

from tests.support.api import Api, Clock

LOS_ANGELES, WEST, EAST = "America/Los_Angeles", "Etc/GMT+12", "Pacific/Kiritimati"


def at(text):
    return dt.datetime.fromisoformat(text).replace(tzinfo=dt.UTC)


@pytest.mark.parametrize("hour", [2, 11, 20])
@pytest.mark.parametrize(
    "zones",
    [("UTC", LOS_ANGELES), (LOS_ANGELES, "Asia/Kathmandu"), (EAST, WEST), (WEST, EAST, WEST)],
    ids=" to ".join,
)
def test_today_is_open_at_every_hour_and_never_goes_back(sqlite_url, zones, hour):
    # The next day ends a week and a month.
    clock, dates = Clock(at(f"2026-05-30T{hour:02}:30")), []
    for zone in zones:
        with closing(Api(sqlite_url, clock, CANASTA_DAILY_TIMEZONE=zone)) as api:
            player = api.guest()
            for _ in range(80 if len(dates) == len(zones) - 1 else 1):
                day = api.get("/v1/dailies/today")
                assert day["status"] == "open"
                assert at(day["opens_at"]) <= clock.now < at(day["ends_at"])
                assert player.start_daily()["daily"]["date"] == day["date"]
                assert api.get("/v1/leaderboards/daily/today")["period"] == day["date"]
                assert not api.get("/v1/leaderboards/weekly/current")["final"]
                dates.append(day["date"])
                clock.advance(hours=1)
    assert all(one <= following for one, following in pairwise(dates))
    assert at(day["ends_at"]) - at(day["opens_at"]) == dt.timedelta(days=1)


def test_after_a_move_west_the_next_day_follows_at_once_and_is_longer(make_api):
    clock = Clock(at("2026-01-14T03:00"))
    make_api(clock).get("/v1/dailies/today")
    moved = make_api(clock, CANASTA_DAILY_TIMEZONE=LOS_ANGELES)
    for now, due in {
        "14T03:00": ("14", "14T00:00", "15T00:00"),
        "14T23:59:59.999999": ("14", "14T00:00", "15T00:00"),
        "15T05:00": ("15", "15T00:00", "16T08:00"),
        "16T08:00": ("16", "16T08:00", "17T08:00"),
    }.items():
        clock.now = at(f"2026-01-{now}")
        day = moved.get("/v1/dailies/today")
        assert (day["date"][8:], day["opens_at"][8:16], day["ends_at"][8:16]) == due
        assert moved.get("/v1/dailies")["dailies"][-1]["date"] == day["date"]


@pytest.mark.parametrize(("asked", "first"), [("01-14", "01-19"), ("03-04", "04-01")])
def test_a_week_or_month_that_closed_by_the_old_zone_stops_no_day(make_api, asked, first):
    clock = Clock(at(f"2026-{asked}T12:00"))
    make_api(clock).get("/v1/dailies/today")
    clock.now = at(f"2026-{first}T03:00")
    day = make_api(clock, CANASTA_DAILY_TIMEZONE=LOS_ANGELES).get("/v1/dailies/today")
    assert (day["date"], day["status"]) == (f"2026-{first}", "open")
