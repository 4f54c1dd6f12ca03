import datetime as dt

import pytest

from app.services.tables import joining
from tests.support.api import Clock
from tests.support.back_office import SANDBOX, office
from tests.support.strangers import Match, give_rating, look, seek
from tests.support.tables import RESIGN, Party

KEY = {"Idempotency-Key": "one-tap"}


def waiting(api):
    return {pool["id"]: pool["waiting"] for pool in api.get("/v1/pools")["pools"]}


def test_two_who_queue_seconds_apart_meet_at_a_dealt_table(api):
    ana, bo = api.guest(), api.guest()
    first = ana.request("POST", "/v1/seeks", {"pool": "live"})
    again = ana.request("POST", "/v1/seeks", {"pool": "live"})
    assert (first.status, again.status, again.json) == (201, 200, first.json)
    assert ana.get("/v1/seeks")["seeks"] == [first.json]
    assert waiting(api) == {"live": 1, "slow": 0, "partnership": 0}
    bo.refused(404, "not_found", "GET", f"/v1/seeks/{first.json['id']}")

    api.clock.advance(seconds=39)
    made = seek(bo)
    assert (made["status"], made["table_id"]) == ("matched", look(ana, first.json)["table_id"])
    table = ana.get(f"/v1/tables/{made['table_id']}")
    terms = [table[name] for name in ("status", "pool", "target", "level", "turn_seconds")]
    assert terms == ["playing", "live", 1500, "medium", 60]
    new = {"rating": 1500, "games": 0, "provisional": True}
    assert [(one["rating"], one["rating_change"]) for one in table["seats"]] == [(new, None)] * 2
    assert (ana.get("/v1/seeks")["seeks"], waiting(api)["live"]) == ([], 0)
    assert {one["player_id"] for one in office(api).events("table_dealt")} == {ana.id, bo.id}


def test_nobody_is_matched_with_someone_who_has_closed_the_app(make_api):
    api = make_api()
    ana, bo = api.guest(), api.guest()
    made = seek(ana)
    for _ in range(3):
        api.clock.advance(seconds=30)
        assert look(ana, made)["status"] == "waiting"
    slower = make_api(Clock(api.clock()))
    api.clock.advance(seconds=40)
    assert look(ana, made)["status"] == "expired"
    assert seek(bo.on(slower))["status"] == "waiting"
    assert seek(ana)["id"] != made["id"]


def test_a_slow_seek_lasts_three_days_and_never_gives_the_same_opponent_twice(api):
    ana, bo, cy = api.guest(), api.guest(), api.guest()
    seek(ana, "slow")
    api.clock.advance(days=2, hours=23)
    assert seek(bo, "slow")["status"] == "matched"
    anas, bos = seek(ana, "slow"), seek(bo, "slow")
    api.clock.advance(minutes=1)
    assert look(ana, anas)["status"] == look(bo, bos)["status"] == "waiting"
    assert seek(cy, "slow")["status"] == "matched"
    api.clock.advance(days=3)
    assert sorted([look(ana, anas)["status"], look(bo, bos)["status"]]) == ["expired", "matched"]


def test_two_who_both_closed_the_app_in_a_live_game_can_meet_again(api):
    ana, bo = Match(api).people
    api.clock.advance(minutes=9)
    assert [seek(one)["status"] for one in (ana, bo)] == ["waiting", "waiting"]
    api.clock.advance(minutes=1)
    assert [seek(one)["status"] for one in (ana, bo)] == ["waiting", "matched"]


def test_a_game_that_friends_have_left_paused_does_not_keep_them_apart(api):
    party = Party.of(api, "AB", seed="clock", turn_seconds=86_400)
    while party.table()["deadline"]:
        party.run_out_the_clock(api)
    assert party.table()["status"] == "playing"
    assert [seek(one)["status"] for one in party.people] == ["waiting", "matched"]


def test_waiting_can_be_given_up_until_the_match(api):
    ana, bo = api.guest(), api.guest()
    made = seek(ana)
    for _ in range(2):
        ana.delete(f"/v1/seeks/{made['id']}")
    assert (look(ana, made)["status"], seek(bo)["status"]) == ("expired", "waiting")
    made = seek(ana)
    problem = ana.refused(409, "already_matched", "DELETE", f"/v1/seeks/{made['id']}")
    assert problem["params"] == {"table_id": made["table_id"]}


def test_the_nearest_come_first_and_in_time_anyone_will_do(api):
    far, near, me, late = (give_rating(api, api.guest(), one) for one in (1590, 1450, 1500, 2900))
    fars, nears = seek(far), seek(near)
    assert seek(me)["table_id"] == look(near, nears)["table_id"] is not None
    lates = seek(late)
    api.clock.advance(seconds=19)
    assert look(far, fars)["status"] == "waiting"
    api.clock.advance(seconds=1)
    assert look(late, lates)["status"] == "matched"


@pytest.mark.parametrize("path", ["/v1/me/waiting", "/v1/seeks", "the feed"])
def test_slow_seeks_that_were_out_of_range_meet_without_being_watched(api, path):
    ana, bo = give_rating(api, api.guest(), 1000), api.guest()
    for player in (ana, bo):
        assert seek(player, "slow")["status"] == "waiting"
    api.clock.advance(hours=1)
    office(api).events() if path == "the feed" else ana.get(path)
    assert len(bo.get("/v1/tables")["tables"]) == 1


def test_four_make_the_most_even_sides_and_chance_seats_them(sqlite_api):
    api, first_seats = sqlite_api, set()
    for _ in range(12):
        people = [
            give_rating(api, api.guest(), rating, ruleset="partnership")
            for rating in (1400, 1900, 1500, 1700)
        ]
        match = Match(api, people)
        ratings = [one["rating"] for one in match.column("rating")]
        assert sorted([sum(ratings[::2]), sum(ratings[1::2])]) == [3200, 3300]
        first_seats.add(ratings[0])
    assert len(first_seats) > 1
    assert match.table()["rules"]["ask_partner"]


def test_two_others_who_are_playing_each_other_do_not_share_a_table_of_four(api):
    people = [api.guest() for _ in range(5)]
    Party(people[:2], ruleset="two_player")
    made = [seek(one, "partnership") for one in people]
    assert [one["status"] for one in made] == [*["waiting"] * 4, "matched"]
    assert sorted(look(people[at], made[at])["status"] for at in (0, 1)) == ["matched", "waiting"]


def test_a_live_match_ends_my_other_live_seek_but_not_my_slow_one(api):
    ana = api.guest()
    made = [seek(ana, pool) for pool in ("live", "partnership", "slow")]
    seek(api.guest())
    assert [look(ana, one)["status"] for one in made] == ["matched", "expired", "waiting"]


def test_a_lost_answer_seats_nobody_twice(api):
    ana, other_key = api.guest(), {"Idempotency-Key": "another-device"}
    made = seek(ana, headers=KEY)
    seek(ana, headers=other_key)
    table_id = seek(api.guest())["table_id"]
    for headers, status in ((KEY, 201), (other_key, 200)):
        again = ana.request("POST", "/v1/seeks", {"pool": "live"}, headers=headers)
        assert (again.status, again.json["id"], again.json["table_id"]) == (
            status,
            made["id"],
            table_id,
        )


def test_who_may_not_seek_is_told_why(make_api, monkeypatch):
    api = make_api()
    ana, bo, studio, body = api.guest(), api.guest(), office(api), {"pool": "slow"}
    problem = ana.refused(422, "invalid_request", "POST", "/v1/seeks", {"pool": "Live"})
    assert "live, slow, partnership" in problem["detail"]
    strict = make_api(CANASTA_DAILY_REQUIRES_IDENTITY="on")
    ana.on(strict).refused(403, "identity_required", "POST", "/v1/seeks", body)

    made = seek(ana, "slow")
    studio.patch(f"/players/{ana.id}", {"banned": True})
    assert look(ana, made)["status"] == "expired"
    ana.refused(403, "banned", "POST", "/v1/seeks", body)

    monkeypatch.setattr(joining, "MOST_UNFINISHED", 1)
    made = seek(bo, "slow")
    bo.post("/v1/tables")
    assert (seek(api.guest(), "slow")["status"], look(bo, made)["status"]) == ("waiting", "expired")
    bo.refused(409, "too_many_tables", "POST", "/v1/seeks", body)


def test_its_rematch_is_a_friends_table(api):
    match = Match(api)
    match.move(lambda _: RESIGN)
    rematch = match.people[0].post(f"{match.path}/rematch")
    assert (rematch["pool"], rematch["seats"][0]["rating"]) == (None, None)


def test_a_sandboxs_clock_ends_a_seek_and_one_more_guest_is_an_opponent(make_api):
    api = make_api(**SANDBOX)
    ana = api.guest()
    made = seek(ana)
    now = office(api).move_clock(minutes=1)
    assert look(ana, made)["status"] == "expired"
    assert dt.datetime.fromisoformat(seek(ana)["created_at"]) == now
    assert seek(api.guest())["status"] == "matched"
