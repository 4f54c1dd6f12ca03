"""What a release stored opens, whole, in this code."""

import datetime as dt
import json
import sqlite3
from contextlib import closing

import pytest

from app.db import migrate
from app.services.clock import system_clock
from app.services.operator.pruning import prune
from tests.db.sample_release import RELEASED
from tests.support.accounts import stored
from tests.support.api import Api, Clock, Guest
from tests.support.every_table import accept, start_attempt


def as_far_as(then, now):
    """`now` without the fields that were added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_far_as(value, now[name]) for name, value in then.items()}
    if isinstance(then, list) and isinstance(now, list):
        return [as_far_as(*pair) for pair in zip(then, now, strict=True)]
    return now


def assert_friends_play_on(api, player, recovery_code, league, challenge):
    assert api.post("/v1/tokens", {"recovery_code": recovery_code})["player"]["id"] == player.id
    assert accept(api.guest(), league)["id"] == league["id"]
    player.play(start_attempt(player, challenge))
    lines = player.get(f"/v1/challenges/{challenge['id']}")["standings"]
    assert [(line["standing"], bool(line["hands"])) for line in lines] == [("ranked", True)] * 2


def test_the_current_revision_has_a_sample():
    assert (RELEASED / f"{migrate.head()}.sql").is_file(), "See tests/db/sample_release.py."


@pytest.mark.parametrize("dump", sorted(RELEASED.glob("*.sql")), ids=lambda path: path.stem)
def test_a_released_database_answers_as_it_did_and_plays_on(dump, tmp_path):
    sample = json.loads(dump.with_suffix(".json").read_text())
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    api = Api(f"sqlite:///{tmp_path}/old.db", Clock(dt.datetime.fromisoformat(sample["now"])))
    player = Guest(api, sample["session"])

    for path, then in sample["answers"].items():
        assert as_far_as(then, player.get(path)) == then, path
        if path.endswith("/record"):
            assert api.post("/v1/replays", then)["computer_verified"]
    daily, casual = (player.play(player.get(f"/v1/games/{id}")) for id in sample["unfinished"])
    assert (daily["daily"]["standing"], casual["status"]) == ("ranked", "finished")
    assert player.get("/v1/leaderboards/all-time")["me"]["games"] == 2
    if dump.stem >= "0002":
        assert_friends_play_on(api, player, **sample["friends"])
    api.close()


def test_a_game_whose_last_move_has_no_time_makes_nobody_dormant(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript((RELEASED / "0001.sql").read_text(encoding="utf-8"))
    with closing(Api(f"sqlite:///{tmp_path}/old.db", system_clock)) as api:
        a_day = dt.timedelta(days=1)
        assert prune(api.backend, a_day, a_day)["dormant player"] == 1
        assert [row.name for row in stored(api)["players"]] == ["Ana"]
