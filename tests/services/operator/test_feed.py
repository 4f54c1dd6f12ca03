"""The feed: what it tells, and that a reader gets each event once."""

import datetime as dt
import json

import pytest

from app.services import feed
from app.services.operator.pruning import prune
from tests.support.accounts import stored
from tests.support.api import TODAY, Api, Guest
from tests.support.back_office import office
from tests.support.dailies import finish_daily
from tests.support.every_table import SHORT_GAME, start_attempt
from tests.support.overlaps import at_once
from tests.support.tournaments import Cup


class Reader:
    def __init__(self, client):
        self.client, self.cursor = client, None

    def news(self, limit=100):
        page = self.client.get(
            f"/feed?limit={limit}" + (f"&cursor={self.cursor}" if self.cursor else "")
        )
        self.cursor = page["next_cursor"]
        return [
            {name: value for name, value in event.items() if name not in ("id", "at")}
            for event in page["events"]
        ]


def deleted(player_id):
    return {"type": "player_deleted", "player_id": player_id, "external_id": None}


def tell(connection, api, player_id):
    feed.add(connection, feed.EventType.PLAYER_DELETED, api.clock(), player_id=player_id)


def test_it_tells_of_results_bans_closes_and_deletions(api):
    moderator, ana = office(api, name="Mo"), api.guest("Anastasia")
    reader = Reader(moderator)
    assert reader.news() == []
    ranked = finish_daily(api, ana, TODAY)
    finish_daily(api, ana, TODAY)
    result = {
        "game_id": ranked["game_id"],
        "player_id": ana.id,
        "external_id": None,
        "date": TODAY,
        "score": ranked["result"]["score"],
    }
    finished = {name: value for name, value in result.items() if name != "date"}
    finished |= {"ruleset": "two_player", "level": "medium", "known_deal": False}
    won = ana.get(f"/v1/games/{ranked['game_id']}")["winner"] == 0
    assert reader.news() == [
        {"type": "game_finished", **finished, "kind": "daily", "won": won},
        {"type": "result_ranked", **result},
    ]

    for banned, action, kind in (
        (True, "ban", "result_removed"),
        (False, "unban", "result_ranked"),
    ):
        moderator.patch(f"/players/{ana.id}", {"banned": banned})
        acted = {"type": "operator_acted", "key": "Mo", "action": action, "target": ana.id}
        assert reader.news() == [acted, {"type": kind, **result}]

    early, by_a_move, by_the_reader = (
        ana.post("/v1/challenges", {**SHORT_GAME, "hours": hours}) for hours in (1, 1, 2)
    )
    game = start_attempt(ana, by_a_move)
    for _ in range(2):
        ana.post(f"/v1/challenges/{early['id']}/close")
    api.clock.advance(hours=1)
    ana.move(game, {"type": "resign"})
    api.clock.advance(days=1)
    closes = [
        {"type": "challenge_closed", "challenge_id": one["id"]}
        for one in (early, by_a_move, by_the_reader)
    ]
    assert reader.news() == [
        *closes[:2],
        {"type": "day_closed", "date": TODAY, "held": 0, "undecided": 1},
        closes[2],
    ]

    idle = api.guest()
    ana.delete("/v1/me")
    api.clock.advance(days=31)
    prune(api.backend, dt.timedelta(days=30))
    assert reader.news() == [
        {"type": "result_removed", **result},
        deleted(ana.id),
        deleted(idle.id),
        {"type": "week_closed", "period": "2026-W11"},
        {"type": "month_closed", "period": "2026-03"},
    ]
    assert reader.news() == []
    everything = moderator.events()
    assert [event["id"] for event in everything] == list(range(1, 16))
    assert "Anastasia" not in json.dumps(everything)


def test_an_event_that_commits_late_is_not_passed_over(postgres_url):
    api = Api(postgres_url)
    reader = Reader(office(api))
    with api.backend.database.write() as slow:
        tell(slow, api, "first-to-insert")
        with api.backend.database.write() as quick:
            tell(quick, api, "first-to-commit")
        with pytest.raises(ZeroDivisionError), api.backend.database.write() as failing:
            tell(failing, api, "rolled-back")
            raise ZeroDivisionError
        assert reader.news() == [deleted("first-to-commit")]
    assert (reader.news(), reader.news()) == ([deleted("first-to-insert")], [])
    api.close()


def test_readers_on_several_nodes_see_the_same_among_concurrent_writers(api, make_api):
    nodes, key = [api, make_api(api.clock)], office(api)

    def write(name):
        for number in range(30):
            with nodes[number % 2].backend.database.write() as connection:
                tell(connection, api, f"{name}{number:02}")

    def read():
        reader, seen = Reader(key), []
        for turn in range(5000):
            reader.client = key.on(nodes[turn % 2])
            seen += [event["player_id"] for event in reader.news(limit=7)]
            if len(seen) >= 90:
                break
        return seen

    *_, one, other = at_once(lambda: write("a"), lambda: write("b"), lambda: write("c"), read, read)
    assert one == other
    for name in "abc":
        assert [told for told in one if told[0] == name] == [f"{name}{n:02}" for n in range(30)]


@pytest.mark.parametrize("by", ["an attempt", "a reader"])
def test_events_go_after_90_days_and_a_waiting_reader_misses_no_new_one(api, by):
    moderator = office(api)
    reader = Reader(moderator)
    for _ in range(3):
        api.guest().delete("/v1/me")
    assert len(reader.news()) == 3
    api.guest().delete("/v1/me")
    api.clock.advance(days=89)
    assert len(stored(api)["feed"]) == 4
    api.clock.advance(days=2)
    assert moderator.events() == []

    ana = api.guest()
    if by == "an attempt":
        ana.move(ana.start_daily(), {"type": "resign"})
        assert [row.id for row in stored(api)["feed"]] == [3]
    ana.delete("/v1/me")
    assert reader.news() == [deleted(ana.id)]
    assert {row.id for row in stored(api)["feed"]} <= {3, 4}


def test_a_cursor_from_beyond_a_restored_backup_is_refused(api):
    moderator = office(api)
    reader = Reader(moderator)
    api.guest().delete("/v1/me")
    reader.news()
    with api.backend.database.write() as connection:
        connection.exec_driver_sql("DELETE FROM feed")
    for _ in range(2):
        refusal = moderator.refused(422, "invalid_request", "GET", f"/feed?cursor={reader.cursor}")
        assert "restored" in refusal["detail"]
        api.clock.advance(minutes=1)
        api.guest().delete("/v1/me")
    for query in ("cursor=", "cursor=1", f"cursor={reader.cursor[:-2]}", "limit=501"):
        moderator.refused(422, "invalid_request", "GET", f"/feed?{query}")


def test_every_game_that_is_played_to_its_end_is_told_once(sqlite_api):
    api, studio = sqlite_api, office(sqlite_api)
    ana = Guest(api, studio.post("/tokens", {"external_id": "ana"}))
    short, cup = {"level": "easy", "target": 500}, Cup(studio)
    ana.move(ana.post("/v1/games"), {"type": "resign"})
    games = {
        "casual": ana.play(ana.post("/v1/games", short)),
        "challenge": ana.play(start_attempt(ana, ana.post("/v1/challenges", short))),
        "tournament": cup.play(ana),
    }
    api.get("/v1/dailies/today")
    api.clock.advance(days=2)
    games["practice"] = ana.play(ana.post("/v1/games", {"daily": TODAY}))
    fields = ("kind", "game_id", "external_id", "won", "score")
    assert [[one[name] for name in fields] for one in studio.events("game_finished")] == [
        [kind, game["id"], "ana", game["winner"] == 0, game["result"]["score"]]
        for kind, game in games.items()
    ]
    ana.delete("/v1/me")
    assert {one["external_id"] for one in studio.events("game_finished")} == {None}
