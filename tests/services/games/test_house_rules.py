"""House rules and "May I go out?" through the API, in casual games and challenges."""

import json

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from app.cli import main
from app.db import schema
from app.engine import PARTNERSHIP, TWO_PLAYER, read_rules
from tests.support.contests import Challenge
from tests.support.house_rules import ASKING_GAME, SUPPORTS, asking, game_under, play_until

ASK, YES, NO = {"type": "ask"}, {"type": "answer", "yes": True}, {"type": "answer", "yes": False}
HOUSE = {"hand_size": 13, "draw_count": 1, "canastas_to_go_out": 3, "pile_always_frozen": True}


@pytest.fixture
def ana(sqlite_api):
    return sqlite_api.guest("Ana")


def forget_states(api):
    with api.backend.database.write() as connection:
        connection.execute(sa.update(schema.games).values(state=None))


def test_a_form_can_be_drawn_and_every_rulesets_rules_sent_back(ana):
    offer = ana.get("/v1/rulesets")
    assert offer["target_range"] == {"least": 500, "most": 10_000, "step": 500}
    assert offer["options"][0] == {
        "name": "hand_size",
        "numbers": [11, 13, 15],
        "rulesets": ["two_player", "partnership"],
    }
    assert offer["options"][4] == {
        "name": "ask_partner",
        "numbers": None,
        "rulesets": ["partnership"],
    }
    for ruleset in offer["rulesets"]:
        assert list(ruleset["rules"]) == [option["name"] for option in offer["options"]]
        game = ana.post("/v1/games", {"ruleset": ruleset["name"], "rules": ruleset["rules"]})
        assert game["rules"] == ruleset["rules"]
        ana.move(game, {"type": "resign"})
        record = ana.get(f"/v1/games/{game['id']}/record")
        assert list(record) == ["format", "ruleset", "target", "seed", "computer", "moves"]
        assert record["format"] == 1
    assert ana.get("/v1/dailies/today")["rules"] == TWO_PLAYER.rules


@pytest.mark.parametrize("path", ["/v1/games", "/v1/challenges"])
@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ({"rules": {"hand_size": 12}}, "rules: hand_size: Must be one of: 11, 13, 15."),
        ({"rules": {"draw_count": "2"}}, "rules: draw_count: Must be one of: 1, 2."),
        ({"rules": {"pile_always_frozen": 1}}, "rules: pile_always_frozen: Must be true or false."),
        ({"rules": {"ask_partner": True}}, "rules: ask_partner: This option is only for partner"),
        ({"rules": {"jokers": 0}}, "rules: jokers: Unknown option. Choose from: hand_size, "),
        ({"rules": ["ask_partner"]}, "rules: Must be an object."),
        ({"target": 10_500}, "target: Must be a multiple of 500 from 500 to 10000."),
    ],
)
def test_a_bad_option_is_named_with_its_values(ana, path, body, detail):
    assert ana.refused(422, "invalid_request", "POST", path, body)["detail"].startswith(detail)


def test_the_rules_hold_from_the_deal_to_the_record_the_export_and_the_stats(api):
    ana, rules = api.guest(), {**HOUSE, "ask_partner": False}
    game = ana.post("/v1/games", {"rules": HOUSE, "target": 500, "seed": "house"})
    assert (game["rules"], len(game["hand"]), game["canastas_to_go_out"]) == (rules, 13, 3)
    while game["status"] == "active":
        assert game["pile"]["status"] != "open"
        game = ana.play(game, moves=7)
        forget_states(api)
        assert ana.get(f"/v1/games/{game['id']}") == game
    record = ana.get(f"/v1/games/{game['id']}/record")
    assert (record["format"], record["rules"]) == (2, HOUSE)
    replayed = api.post("/v1/replays?events=true", record)
    assert (replayed["result"], replayed["computer_verified"]) == (game["result"], True)
    assert {event["count"] for event in replayed["events"] if event["type"] == "drew"} <= {0, 1}
    assert ana.get(f"/v1/games/{game['id']}/review")["hands"][0]["par"]
    [exported] = ana.get("/v1/me/export")["games"]
    assert (exported["rules"], exported["record"]) == (rules, record)
    ana.move(ana.post("/v1/games"), {"type": "resign"})
    assert [row["rules"] for row in ana.get("/v1/me/stats")["games"]] == [TWO_PLAYER.rules, rules]


def test_my_question_is_answered_in_the_same_request_and_binds_me(ana):
    game = play_until(ana, ana.post("/v1/games", ASKING_GAME), lambda it: ASK in it["legal_moves"])
    path, out = f"/v1/games/{game['id']}", game["legal_moves"][0]
    late = {"before": [out], "move": ASK, "version": game["version"]}
    assert ana.request("POST", f"{path}/moves", late).status == 422
    answer = ana.move(game, ASK)
    assert ana.move(game, ASK) == answer
    asked, answered = answer["events"]
    assert (asked["type"], asked["seat"], answered["seat"]) == ("asked", 0, 2)
    game = answer["game"]
    assert game["turn"] == {"seat": 0, "phase": "play"}
    assert game["partner_said"] is answered["yes"] is True
    throw = {"move": {"type": "discard", "card": game["hand"][0]}, "version": game["version"]}
    ana.refused(422, "partner_said_yes", "POST", f"{path}/moves", throw)
    assert ana.get(f"{path}/hint")["reason"]["code"] == "go_out_as_agreed"
    forget_states(ana.client)
    assert ana.get(path) == game


def test_checks_and_melds_laid_ahead_obey_a_no(ana):
    game = ana.post("/v1/games", {**ASKING_GAME, "seed": "told-no-29"})
    game = play_until(ana, game, lambda it: ASK in it["legal_moves"])
    path, out = f"/v1/games/{game['id']}", game["legal_moves"][0]
    game = ana.move(game, ASK)["game"]
    assert game["partner_said"] is False
    assert ana.post(f"{path}/checks", {"move": out})["refusal"]["code"] == "partner_said_no"
    throw = game["legal_moves"][-1]
    body = {"before": [out], "move": throw, "version": game["version"]}
    assert ana.refused(422, "partner_said_no", "POST", f"{path}/moves", body)["move_index"] == 0
    assert ana.move(game, throw)["game"]["partner_said"] is None


@pytest.mark.parametrize("answer", [YES, NO], ids=["yes", "no"])
def test_rorys_question_waits_for_my_answer(ana, answer):
    game = ana.post("/v1/games", ASKING_GAME)
    game = play_until(ana, game, lambda it: it["turn"]["phase"] == "answer")
    path = f"/v1/games/{game['id']}"
    assert (game["turn"]["seat"], game["legal_moves"]) == (0, [YES, NO])
    assert ana.get(f"{path}/hint")["move"] in (YES, NO)
    draw = {"move": {"type": "draw"}, "version": game["version"]}
    ana.refused(422, "must_answer", "POST", f"{path}/moves", draw)
    played = ana.move(game, answer)
    assert ana.move(game, answer) == played
    ended = [one["row"]["went_out"] for one in played["events"] if one["type"] == "hand_scored"]
    assert (ended[:1] == [2]) == answer["yes"]
    other = {"move": {**answer, "yes": not answer["yes"]}, "version": game["version"]}
    ana.refused(409, "stale_version", "POST", f"{path}/moves", other)


def test_a_challenge_with_asking_admits_only_apps_that_can_play_it_and_ranks(api):
    ana, bo = api.guest("Ana"), api.guest("Bo")
    terms = {"ruleset": "partnership", "rules": {"ask_partner": True}, "target": 5000}
    challenge = Challenge(ana, **terms, level="medium")
    accept = f"{challenge.invite}/accept"
    for body in ({"supports": []}, {"supports": ["tables"]}):
        bo.refused(409, "client_too_old", "POST", accept, body)
    bo.refused(422, "invalid_request", "POST", accept, {"supports": [1]})
    assert ana.get(challenge.path)["players"] == 1
    bo.post(accept, {"supports": ["from_the_future", *SUPPORTS["supports"]]})
    assert bo.post(accept, {"supports": []}) == api.guest().post(accept)

    [listed] = bo.get("/v1/challenges")["challenges"]
    assert (listed["rules"]["ask_partner"], listed["computer"]) == (True, "medium-3")
    game = challenge.begin(bo)
    assert (game["rules"], game["computer"]) == (listed["rules"], "medium-3")
    game = bo.play(game, asking)
    assert game["challenge"]["standing"] == "ranked"
    assert "answered" in {one["type"] for one in bo.get(f"/v1/games/{game['id']}/events")["events"]}


def test_a_released_app_can_join_a_challenge_with_any_other_rule(sqlite_api, ana):
    bo = sqlite_api.guest("Bo")
    challenge = Challenge(ana, bo, rules=HOUSE, target=500)
    assert challenge.finish(sqlite_api, bo)["challenge"]["standing"] == "ranked"


def test_a_record_with_several_people_replays_and_verifies(sqlite_api):
    rules = read_rules(PARTNERSHIP, {"ask_partner": True})
    record, end = game_under(rules, 1000, "table", "medium-2", people=(1, 2))
    replayed = sqlite_api.post("/v1/replays?events=true", record.to_json())
    assert replayed["computer_verified"]
    assert [result["total"] for result in replayed["results"]] == list(end.totals)
    printed = CliRunner().invoke(main, ["verify"], input=json.dumps(record.to_json()))
    assert printed.exit_code == 0
    assert 'House rules: {"ask_partner": true}\nPeople\'s seats: 1, 2.' in printed.output
    assert f"Side 1's score {replayed['results'][1]['score']} = " in printed.output
    forged = record.to_json() | {"people": [0, 1, 2]}
    forged["moves"] = [move | {"stand_in": move["seat"] != 3} for move in forged["moves"]]
    sqlite_api.refused(422, "computer_move_differs", "POST", "/v1/replays", forged)
