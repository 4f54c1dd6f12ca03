"""Clearing and striking, through the API and at the command line."""

from functools import partial

import pytest

from tests.support.accounts import BOARDS, admin, assert_boards_add_up, standings
from tests.support.api import TODAY, Guest
from tests.support.back_office import deal_today, game_of, hand_in, office
from tests.support.overlaps import overlaps
from tests.support.results import rank_result


@pytest.fixture
def api(make_api):
    return make_api(CANASTA_FAIR_PLAY="hold")


def held_player(api, name="Ana") -> Guest:
    guest = api.guest(name)
    guest.game = hand_in(api, guest, game_of(deal_today(api), name), minutes=0)
    assert guest.game["daily"]["standing"] == "held"
    return guest


def standing_of(guest):
    return guest.get(f"/v1/games/{guest.game['id']}")["daily"]["standing"]


def results_told(moderator):
    return [event["type"] for event in moderator.events("result_ranked", "result_removed")]


def test_a_cleared_result_ranks_with_its_own_time_even_after_the_close(api):
    ana, moderator = held_player(api), office(api)
    score = ana.game["result"]["score"]
    api.clock.advance(minutes=1)
    rank_result(api, api.guest("Bea").id, TODAY, score)
    api.clock.advance(days=2)
    assert [(one["date"], one["held"]) for one in moderator.events("day_closed")] == [(TODAY, 1)]

    answers = [moderator.verdict(ana.game["id"], "clear") for _ in range(2)]
    assert answers[0] == answers[1]
    assert [answers[0][field] for field in ("standing", "verdict", "rank")] == [
        "ranked",
        "clear",
        1,
    ]
    first, second = api.get(f"/v1/leaderboards/daily/{TODAY}")["entries"]
    assert (first["player"]["name"], second["player"]["name"]) == ("Ana", "Bea")
    assert first["achieved_at"] == ana.game["finished_at"]
    assert api.post("/v1/replays", api.get(f"/v1/games/{ana.game['id']}/record"))[
        "computer_verified"
    ]
    assert results_told(moderator) == ["result_ranked"]
    assert len(moderator.events("operator_acted")) == 1
    assert moderator.get(f"/flags?date={TODAY}&undecided=true")["results"] == []
    assert moderator.flags() == {"Ana": ["too_fast"]}
    assert_boards_add_up(api)


def test_a_strike_is_for_good(api):
    ana, moderator = held_player(api), office(api)
    for _ in range(2):
        assert moderator.verdict(ana.game["id"], "strike")["standing"] == "removed"
    path = f"/games/{ana.game['id']}/verdict"
    refusal = moderator.refused(409, "not_ranked", "POST", path, {"verdict": "clear"})
    assert refusal["params"] == {"standing": "removed"}
    assert (standing_of(ana), standings(api)) == ("removed", [])
    assert results_told(moderator) == ["result_removed"]


def test_a_cleared_result_can_still_be_struck(api):
    ana, moderator = held_player(api), office(api)
    moderator.verdict(ana.game["id"], "clear")
    assert moderator.verdict(ana.game["id"], "strike")["verdict"] == "strike"
    assert [standings(api, board) for board in BOARDS] == [[]] * 4
    assert results_told(moderator) == ["result_ranked", "result_removed"]


def test_a_ban_and_an_unban_leave_it_held_and_clearing_does_not_lift_a_ban(api):
    ana, moderator = held_player(api), office(api)
    ban = partial(moderator.patch, f"/players/{ana.id}")
    for banned in (True, False, True):
        ban({"banned": banned})
        assert (standing_of(ana), standings(api)) == ("held", [])
    assert moderator.verdict(ana.game["id"], "clear")["standing"] == "removed"
    assert standings(api) == []
    ban({"banned": False})
    assert (standing_of(ana), len(standings(api))) == ("ranked", 1)
    assert results_told(moderator) == ["result_removed", "result_ranked"]


def test_a_result_flagged_during_a_ban_stays_held_after_it(api):
    ana, moderator = api.guest(), office(api)
    moderator.patch(f"/players/{ana.id}", {"banned": True})
    ana.game = hand_in(api, ana, game_of(deal_today(api), "Ana"), minutes=0)
    moderator.patch(f"/players/{ana.id}", {"banned": False})
    assert (standing_of(ana), standings(api)) == ("held", [])


def test_only_a_dailys_result_takes_a_verdict(api):
    ana, moderator, clear = api.guest(), office(api), {"verdict": "clear"}
    for game_id in ("unknown", "%00", ana.post("/v1/games")["id"]):
        moderator.refused(404, "not_found", "POST", f"/games/{game_id}/verdict", clear)
    path = f"/games/{ana.start_daily()['id']}/verdict"
    assert "playing" in moderator.refused(409, "not_ranked", "POST", path, clear)["detail"]
    for body in ({}, {"verdict": "hold"}, {"verdict": ["clear"]}):
        moderator.refused(422, "invalid_request", "POST", path, body)
    assert moderator.events() == []


@pytest.mark.parametrize("rival", ["strike", "delete"])
def test_a_verdict_that_races_has_one_outcome(api, make_api, rival):
    moderator, other = office(api), office(make_api(api.clock))
    for overlap in overlaps(api):
        ana = api.guest()
        path = f"/games/{rank_result(api, ana.id, TODAY, 100)}/verdict"
        rivals = {
            "strike": partial(other.post, path, {"verdict": "strike"}),
            "delete": partial(other.delete, f"/players/{ana.id}"),
        }
        answer, _ = overlap(
            partial(moderator.request, "POST", path, {"verdict": "clear"}), rivals[rival]
        )
        assert answer.status in (200, 409 if rival == "strike" else 404)
        assert standings(api) == []
    assert_boards_add_up(api)


def test_the_commands_list_and_settle_flags(api):
    ana, bea = held_player(api), held_player(api, "Bea")
    honest = rank_result(api, api.guest("Cy").id, TODAY, 100)
    listed = admin(api, "flags", f" {TODAY}\r")
    assert listed.count("held") == listed.count("too_fast: It played") == 2
    assert (honest in listed, honest in admin(api, "flags", TODAY, "--all")) == (False, True)
    assert "Earlier attempts from the same address: 1" in listed
    assert admin(api, "flags", "2020-01-01") == "No flagged results on 2020-01-01.\n"
    assert "Not a date" in admin(api, "flags", "11/03/2026", status=1)

    assert ana.id in admin(api, "clear", ana.game["id"])
    assert bea.id in admin(api, "strike", bea.game["id"])
    assert (standing_of(ana), standing_of(bea)) == ("ranked", "removed")
    assert "it is removed" in admin(api, "clear", bea.game["id"], status=1)
    actions = office(api).get("/actions")["actions"]
    assert [(one["key"], one["action"]) for one in actions] == [(None, "strike"), (None, "clear")]
    assert [one["player"]["name"] for one in actions] == ["Bea", "Ana"]


def test_results_are_paged_in_the_boards_order(api):
    for score in (100, -50, 300, 100, 100, 300, 0):
        api.clock.advance(seconds=int(score == 100))
        rank_result(api, api.guest().id, TODAY, score)
    board = api.get(f"/v1/leaderboards/daily/{TODAY}")["entries"]
    moderator = office(api)
    listed = moderator.every("results", "/flags?all=true", limit=2)
    assert sorted(one["game_id"] for one in listed) == sorted(one["game_id"] for one in board)
    assert [(one["rank"], one["finished_at"]) for one in listed] == [
        (one["rank"], one["achieved_at"]) for one in board
    ]
    cursor = moderator.get("/flags?all=true&limit=2")["next_cursor"]
    for query in (f"cursor={cursor}", "all=true&undecided=true", "date=soon", "all=perhaps"):
        moderator.refused(422, "invalid_request", "GET", f"/flags?{query}")
