"""Reads go on when the write that falls to them cannot be made."""

import json
import logging
from contextlib import contextmanager

import pytest

from app.db.connections import DatabaseUnavailable
from app.services.boards.entries import write_boards
from app.services.games import queries as games
from tests.support.api import TODAY
from tests.support.dailies import finish_daily
from tests.support.operating import opened


@contextmanager
def unwritable(api):
    with opened(api.database_url) as database, write_boards(database) as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("LOCK TABLE rounds IN EXCLUSIVE MODE")
        yield


def test_a_day_that_is_due_stays_sealed_and_everything_can_be_read(api):
    ana = api.guest()
    game_id = finish_daily(api, ana, TODAY)["game_id"]
    api.clock.advance(days=1)
    with unwritable(api):
        day = ana.get(f"/v1/dailies/{TODAY}")
        assert (day["status"], day["seed"], day["me"]["rank"]) == ("closing", None, 1)
        assert not ana.get(f"/v1/leaderboards/daily/{TODAY}")["final"]
        assert ana.get("/v1/leaderboards/daily/today")["total"] == 0
        assert [one["date"] for one in ana.get("/v1/dailies")["dailies"]] == [TODAY]
        assert ana.get("/v1/me/stats")["dailies"]["played"] == 1
        assert ana.get("/v1/me/export")["games"][0]["record"] is None
        ana.refused(403, "record_sealed", "GET", f"/v1/games/{game_id}/record")
        ana.refused(503, "unavailable", "POST", "/v1/games", {"daily": TODAY})
    closed = ana.get(f"/v1/dailies/{TODAY}")
    assert (closed["status"], closed["par"]) == ("closed", day["par"])
    assert day["par"] is not None


@pytest.mark.parametrize(("good_pages", "sent"), [(0, 503), (1, 200)])
def test_an_export_that_breaks_off_is_logged_as_a_failure(
    sqlite_api, monkeypatch, caplog, good_pages, sent
):
    ana = sqlite_api.guest()
    for _ in range(101):
        ana.post("/v1/games")
    pages, newest_first = iter(range(good_pages)), games.newest_first

    def failing(*arguments):
        if next(pages, None) is None:
            raise DatabaseUnavailable("gone")
        return newest_first(*arguments)

    monkeypatch.setattr(games, "newest_first", failing)
    caplog.set_level(logging.INFO)
    headers = {"Authorization": f"Bearer {ana.token}"}
    with sqlite_api.app.test_client().get("/v1/me/export", headers=headers) as answer:
        assert answer.status_code == sent
        if sent == 200:
            with pytest.raises(DatabaseUnavailable):
                json.loads(answer.data)
    lines = [record.fields for record in caplog.records if record.message == "request"]
    assert (lines[-1]["route"], lines[-1]["status"]) == ("/v1/me/export", 503)
    assert lines[-1]["code"] == "unavailable"
