"""The operator makes, lists, renames and ends tournaments."""

import datetime as dt

import pytest

from app import bots
from app.services.operator import tournaments
from tests.support.accounts import stored
from tests.support.api import NOON
from tests.support.back_office import office
from tests.support.tournaments import Cup, terms

BAD_TERMS = [
    *({"id": text} for text in ("", "Cup", "a b", "a/b", "cup\n", "é", "x" * 41, 7, None)),
    *({"name": text} for text in ("", " ", "x" * 33, "a\0", None)),
    *({"hours": number} for number in (0, 25, 745, 1.5, "24", True, None)),
    *({"every_days": number} for number in (0, -1, 10**20, "7")),
    *({"opens_at": text} for text in ("2026-03-11T18:00:00", "2026-03-11", "soon", 5, None)),
    *({"opens_at": text} for text in ("0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59Z")),
    {"ruleset": "samba"},
    {"rules": {"ask_partner": True}},
    {"level": "grandmaster"},
    {"target": 501},
    {"requires_identity": "no"},
    {"seed": "mine"},
]


def test_bad_terms_are_refused_by_their_field(sqlite_api):
    operator = office(sqlite_api)
    for bad in BAD_TERMS:
        body = {**terms(NOON), **bad}
        problem = operator.refused(422, "invalid_request", "POST", "/tournaments", body)
        assert problem["errors"].keys() == bad.keys(), bad
    assert stored(sqlite_api)["tournaments"] == []


def test_an_id_is_taken_once_but_a_retry_gets_the_same_answer(api):
    operator, key = office(api), {"Idempotency-Key": "once"}
    made = operator.post("/tournaments", terms(NOON), headers=key)
    assert operator.post("/tournaments", terms(NOON), headers=key) == made
    operator.refused(409, "id_taken", "POST", "/tournaments", terms(NOON))
    operator.refused(409, "id_taken", "POST", "/tournaments", terms(NOON, hours=2), headers=key)
    assert operator.get("/tournaments")["tournaments"] == [made]
    assert [one["action"] for one in operator.events()] == ["create_tournament"]
    assert stored(api)["rounds"] == [], "Nobody has asked for a round."


def test_both_lists_page_through_long_ids_made_at_one_moment(api):
    operator = office(api)
    ids = [Cup(operator, letter * 40).id for letter in "a-b9"]
    due = sorted(ids, reverse=True)
    assert [one["id"] for one in operator.every("tournaments", "/tournaments", 1)] == due
    first = api.get("/v1/tournaments?limit=3")
    rest = api.get(f"/v1/tournaments?cursor={first['next_cursor']}")
    assert [one["id"] for one in first["tournaments"] + rest["tournaments"]] == due


def test_only_running_tournaments_count_toward_the_limit(sqlite_api, monkeypatch):
    monkeypatch.setattr(tournaments, "MOST_RUNNING", 2)
    operator = office(sqlite_api)
    daily, _ = Cup(operator, "daily"), Cup(operator, "event", every_days=None, hours=2)
    for make_room in (daily.end, lambda: sqlite_api.clock.advance(hours=2)):
        another = terms(NOON, f"cup-{len(stored(sqlite_api)['tournaments'])}")
        problem = operator.refused(409, "too_many_tournaments", "POST", "/tournaments", another)
        assert problem["params"] == {"limit": 2}
        make_room()
        operator.post("/tournaments", another)


def test_the_computer_stays_when_its_level_gets_a_newer_one(sqlite_api, monkeypatch):
    cup = Cup(office(sqlite_api), level="hard")
    then = bots.LEVELS["hard"]
    monkeypatch.setitem(bots.LEVELS, "hard", "hard-1")
    sqlite_api.clock.advance(days=3)
    assert cup.start(sqlite_api.guest())["computer"] == then != "hard-1"


def test_ending_lets_the_open_round_finish_and_opens_no_more(make_api):
    api = make_api()
    other, cup, ana = make_api(api.clock), Cup(office(api)), api.guest()
    assert other.get(cup.board())["period"] == "1"
    renamed = cup.office.patch("/tournaments/cup", {"name": " Last Cup ", "ended": True})
    assert (renamed["name"], renamed["next_opens_at"]) == ("Last Cup", None)
    assert cup.end() == renamed
    cup.office.refused(422, "invalid_request", "PATCH", "/tournaments/cup", {"ended": False})
    cup.office.refused(422, "invalid_request", "PATCH", "/tournaments/cup", {"hours": 2})
    cup.rank(api, ana, 100)
    assert not api.get(cup.board("all-time"))["final"]

    api.clock.advance(days=5)
    for node in (other, api):
        board = node.get(cup.board())
        assert (board["period"], board["total"], board["final"]) == ("1", 1, True)
        assert node.get(cup.board("all-time"))["final"]
        node.refused(404, "not_found", "GET", cup.round(2))
    assert api.get(cup.path)["round"]["status"] == "closed"


@pytest.mark.parametrize("every_days", [None, 1])
def test_one_that_is_ended_before_it_opens_never_does(sqlite_api, every_days):
    cup = Cup(office(sqlite_api), opens_at=NOON + dt.timedelta(hours=1), every_days=every_days)
    cup.end()
    sqlite_api.clock.advance(hours=2)
    shown = sqlite_api.get(cup.path)
    assert (shown["round"], shown["next_opens_at"]) == (None, None)
    sqlite_api.guest().refused(404, "not_found", "POST", f"{cup.round(1)}/games")


def test_until_it_opens_its_terms_and_times_can_be_corrected(api):
    studio, now = office(api), api.clock()
    cup = Cup(
        studio,
        opens_at=now + dt.timedelta(days=300),
        rules={"ask_partner": True},
        ruleset="partnership",
    )
    api.refused(404, "not_found", "GET", cup.board())
    path = "/tournaments/cup"
    for bad in ({"hours": 25}, {"ruleset": "two_player"}, {"rules": {"x": 1}}, {"target": 7}):
        studio.refused(422, "invalid_request", "PATCH", path, {"name": "Lost", **bad})
    assert studio.patch(path, {"level": "hard"}) == {
        **cup.made,
        "level": "hard",
        "computer": bots.LEVELS["hard"],
    }

    change = {
        "opens_at": now.isoformat(),
        "every_days": 0,
        "hours": 2,
        "ruleset": "two_player",
        "rules": {},
    }
    changed = studio.patch(path, change)
    assert (changed["latest_round"], changed["every_days"]) == (1, None)
    assert studio.patch(path, change) == changed
    game = cup.start(api.guest())
    assert (game["ruleset"], game["level"], game["target"]) == ("two_player", "hard", 500)
    studio.refused(422, "invalid_request", "PATCH", path, {"hours": 3})
    assert not api.get(cup.board())["final"]
    api.clock.advance(days=1)
    assert api.get(cup.board("all-time"))["final"]


def test_one_that_would_already_have_ended_is_refused(api):
    studio, past = office(api), api.clock() - dt.timedelta(hours=24)
    problem = studio.refused(
        422, "invalid_request", "POST", "/tournaments", terms(past, every_days=None)
    )
    assert "already have ended" in problem["detail"]
    Cup(studio, opens_at=past + dt.timedelta(days=9), every_days=None)
    studio.refused(
        422, "invalid_request", "PATCH", "/tournaments/cup", {"opens_at": past.isoformat()}
    )
