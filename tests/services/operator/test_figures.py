"""Each day's figures."""

import random
from contextlib import closing

import pytest
import sqlalchemy as sa

from app.db import migrate
from app.services.boards import entries
from app.services.players import accounts
from app.services.rounds.round import date_of
from tests.support.accounts import stored
from tests.support.api import TODAY, Api
from tests.support.back_office import deal_today, game_of, hand_in, office
from tests.support.dailies import finish_daily
from tests.support.operating import opened
from tests.support.results import rank_result

RESIGN = {"type": "resign"}
FROM_THE_PAST = ("new_players", "resigned", "abandoned", "returned_next_day", "returned_in_week")


def column(moderator, field, query=f"from={TODAY}"):
    return [day[field] for day in moderator.get(f"/stats?{query}")["days"]]


def test_a_days_attempts_are_accounted_for(make_api):
    api = make_api(CANASTA_FAIR_PLAY="hold")
    day, moderator = deal_today(api), office(api)
    ranked, held, resigns, leaves, late, _ = guests = [api.guest() for _ in range(6)]
    hand_in(api, ranked, game_of(day, "Ana"))
    flagged = hand_in(api, held, game_of(day, "Bea"), minutes=0)
    resigns.move(resigns.start_daily(), RESIGN)
    begun = [guest.start_daily() for guest in guests[:5]]
    today = {
        "date": TODAY,
        "closed": False,
        "new_players": 6,
        "attempts": 5,
        "ranked": 1,
        "resigned": 1,
        "abandoned": 0,
        "flagged": 1,
        "undecided": 1,
        "returned_next_day": 0,
        "returned_in_week": 0,
    }
    month = moderator.get("/stats")["days"]
    assert (len(month), month[-1], month[0]["attempts"]) == (31, today, 0)

    api.clock.advance(days=1)
    late.move(begun[4], RESIGN)
    leaves.delete("/v1/me")
    moderator.verdict(flagged["id"], "clear")
    settled = {**today, "closed": True, "ranked": 2, "abandoned": 2, "undecided": 0}
    assert moderator.get(f"/stats?from={TODAY}&to={TODAY}")["days"] == [settled]


def test_a_flag_is_undecided_until_its_first_verdict_or_its_players_deletion(api):
    moderator, guests = office(api), [api.guest() for _ in range(3)]
    judged, *_ = [finish_daily(api, guest, TODAY)["game_id"] for guest in guests]
    for verdict in ("clear", "clear", "strike"):
        moderator.verdict(judged, verdict)
        assert column(moderator, "undecided") == [2]
    for guest in guests[:2]:
        guest.delete("/v1/me")
    assert (column(moderator, "undecided"), column(moderator, "flagged")) == ([1], [3])


def test_returns_are_counted_once_for_each_day_played(api):
    days_played = [(0, 1, 2), (0, 7), (0, 8), (0,), (1, 3, 4)]
    guests, moderator = [api.guest() for _ in days_played], office(api)
    for day in range(9):
        for guest, days in zip(guests, days_played, strict=True):
            if day in days:
                guest.start_daily()
        api.clock.advance(days=1)
    assert column(moderator, "attempts") == [4, 2, 1, 1, 1, 0, 0, 1, 1, 0]
    assert column(moderator, "returned_next_day") == [1, 1, 0, 1, 0, 0, 0, 0, 0, 0]
    assert column(moderator, "returned_in_week") == [2, 2, 0, 1, 0, 0, 0, 0, 0, 0]


def test_a_day_that_is_sent_in_after_the_next_has_begun_counts_its_returns_once(make_api):
    api = make_api(CANASTA_DAILY_DEALS="public")
    ana = api.guest()
    ana.start_daily()
    api.clock.advance(days=1)
    on_the_train = api.get("/v1/dailies/today")["date"]
    api.clock.advance(hours=13)
    ana.start_daily()
    ana.refused(409, "daily_closed", "POST", f"/v1/dailies/{on_the_train}/games")
    finish_daily(api, ana, on_the_train)
    assert column(office(api), "returned_next_day") == [1, 1, 0]
    assert column(office(api, name="second"), "returned_in_week") == [1, 1, 0]


def test_a_new_player_counts_on_the_dailys_date(make_api):
    api = make_api(CANASTA_DAILY_TIMEZONE="Pacific/Auckland")
    api.guest()
    assert column(office(api), "new_players") == [0, 1]


def test_a_bad_range_is_refused(sqlite_api):
    moderator = office(sqlite_api)
    for query in ("from=2020-01-01", "from=2026-03-12", "to=soon", "from=", "days=3"):
        moderator.refused(422, "invalid_request", "GET", f"/stats?{query}")
    for edge in ("0001-01-01", "9999-12-31"):
        assert moderator.request("GET", f"/stats?to={edge}").status in (200, 422)


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Auckland", "America/St_Johns"])
def test_the_migration_counts_the_past_as_it_would_have_been_counted(
    make_api, zone, monkeypatch, tmp_path, request
):
    api, chance = make_api(CANASTA_DAILY_TIMEZONE=zone), random.Random(zone)
    guests = []
    for _ in range(30):
        guests.append(api.guest())
        if chance.random() < 0.8:
            game = (guest := chance.choice(guests[:4])).start_daily()
            api.clock.advance(hours=chance.choice([0, 0, 20]))
            if game["status"] == "active" and chance.random() < 0.5:
                guest.move(game, RESIGN)
        api.clock.advance(hours=chance.uniform(0, 14))
    counted = office(api).get("/stats")["days"]
    assert all(any(day[field] for day in counted) for field in FROM_THE_PAST)

    rows, url = stored(api), f"sqlite:///{tmp_path}/old.db"
    if not api.backend.database.is_sqlite:
        url = request.getfixturevalue("postgres").new_database()
    as_of_0002 = {
        "players": [row._asdict() for row in rows["players"]],
        "dailies": [{**row._asdict(), "date": date_of(row.id)} for row in rows["rounds"]],
        "games": [
            row._asdict() | dict.fromkeys(("daily_date", "attempt_date"), date_of(row.round_id))
            for row in rows["games"]
        ],
    }
    with opened(url) as database, monkeypatch.context() as then:
        then.setattr(migrate, "head", lambda: "0002")
        migrate.upgrade(database)
        with database.write() as connection:
            for name, values in as_of_0002.items():
                table = sa.Table(name, sa.MetaData(), autoload_with=connection)
                connection.execute(table.insert(), values)
    with closing(Api(url, api.clock, CANASTA_DAILY_TIMEZONE=zone)) as migrated:
        assert office(migrated).get("/stats")["days"] == counted


def test_a_moderators_questions_neither_write_nor_wait_for_a_writer(api):
    ana, moderator = api.guest("Ana"), office(api)
    rank_result(api, ana.id, TODAY, 100)
    with entries.write_boards(api.backend.database) as connection:
        accounts.lock(connection, ana.id)
        assert moderator.get("/stats")["days"][-1]["ranked"] == 1
        assert moderator.get("/players?q=an")["players"][0]["id"] == ana.id
        for path in ("/flags?all=true", f"/players/{ana.id}"):
            assert moderator.get(path)["results"][0]["rank"] == 1
