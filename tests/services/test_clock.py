"""A clock that runs ahead does no lasting harm. These tests begin at the real time."""

import datetime as dt
import time
from contextlib import closing

import pytest

from app.api import create_app
from app.config import load_settings
from app.services.backend import Backend
from app.services.clock import system_clock
from tests.support.api import Api, Clock
from tests.support.nodes import midday_zone

SECOND, MONTH = dt.timedelta(seconds=1), dt.timedelta(days=30)


def test_a_node_that_is_ahead_of_postgresql_goes_by_postgresql(postgres_url, caplog):
    right = Api(postgres_url, Clock(system_clock()), **midday_zone())
    ahead = Api(postgres_url, Clock(system_clock() + MONTH), **midday_zone())
    ana = right.guest()
    game = ana.start_daily()

    assert ahead.get("/v1/dailies/today")["date"] == game["daily"]["date"]
    assert ana.on(ahead).play(game)["daily"]["standing"] == "ranked"
    expiry = ana.on(ahead).post("/v1/me/link-codes")["expires_at"]
    assert dt.datetime.fromisoformat(expiry) < system_clock() + dt.timedelta(minutes=6)
    assert "ahead of the database's" in caplog.text

    day = right.get("/v1/dailies/today")
    assert (day["status"], day["seed"]) == ("open", None)
    (entry,) = right.get("/v1/leaderboards/monthly/current")["entries"]
    assert dt.datetime.fromisoformat(entry["achieved_at"]) <= system_clock()
    right.close()
    ahead.close()


@pytest.mark.parametrize("path", ["/v1/dailies/today", "/v1/leaderboards/daily/today"])
def test_it_does_so_from_its_first_request(postgres_url, path):
    settings = load_settings({"DATABASE_URL": postgres_url, **midday_zone()})
    backend = Backend(settings, Clock(system_clock() + dt.timedelta(days=1)))
    with closing(backend.database):
        answer = create_app(backend).test_client().get(path)
    assert answer.status_code == 200
    assert str(system_clock().astimezone(settings.timezone).date()) in answer.text


def test_a_right_clock_is_not_overruled_after_a_suspend(postgres_url, monkeypatch, caplog):
    stopwatch = time.monotonic
    with closing(Api(postgres_url, system_clock, **midday_zone())) as api:
        api.get("/v1/dailies/today")
        # A day has passed on every clock but the stopwatch.
        monkeypatch.setattr(time, "monotonic", lambda: stopwatch() - 86_400)
        woke = system_clock()
        assert dt.datetime.fromisoformat(api.get("/v1/dailies/today")["now"]) > woke - SECOND
    assert "ahead of the database's" not in caplog.text


def test_with_no_second_clock_the_days_to_come_are_still_dealt(sqlite_url):
    # A Monday early in a month, so that tomorrow is in the same week and month.
    api = Api(sqlite_url, Clock(dt.datetime(2099, 6, 1, 12, tzinfo=dt.UTC)))
    api.get("/v1/dailies/today")
    api.clock.now += 2 * MONTH
    assert api.get("/v1/leaderboards/monthly/2099-06")["final"]

    api.clock.now -= 2 * MONTH - dt.timedelta(days=1)
    ana = api.guest()
    assert ana.play(ana.start_daily())["daily"]["standing"] == "ranked"
    for board in ("weekly", "monthly"):
        page = api.get(f"/v1/leaderboards/{board}/current")
        assert (page["final"], page["total"]) == (False, 1)
    api.close()
