"""The ranked attempt, and submitting it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.services.players.accounts import lock_player
from tests.support.api import TODAY, Api
from tests.support.dailies import day_of, finish_daily, rehearse

SUBMIT = f"/v1/dailies/{TODAY}/submissions"
BOARD = f"/v1/leaderboards/daily/{TODAY}"
ILLEGAL = {"type": "discard", "card": "3H"}


@pytest.fixture
def ana(api):
    return api.guest("Ana")


@pytest.fixture
def run(api):
    return rehearse(day_of(api, TODAY))


def my_moves_in(player, game_id):
    events = player.get(f"/v1/games/{game_id}/events")["events"]
    return sum(event.get("seat") == 0 and event["type"] != "red_three" for event in events)


def test_everyone_gets_the_same_deal_and_one_attempt(api, ana):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: ana.request("POST", "/v1/dailies/today/games"), range(4)))
    assert sorted(answer.status for answer in answers) == [200, 200, 200, 201]
    assert len({answer.data for answer in answers}) == 1
    mine, theirs = answers[0].json, api.guest().start_daily(TODAY)
    assert (theirs["hand"], theirs["pile"]) == (mine["hand"], mine["pile"])
    assert mine["daily"] == {
        "date": TODAY,
        "standing": "playing",
        "closes_at": "2026-03-12T02:00:00Z",
    }


def test_the_finishing_move_ranks_and_a_submission_only_confirms(api, ana):
    ana.refused(409, "game_not_over", "POST", SUBMIT)
    game = ana.start_daily()
    assert ana.refused(409, "game_not_over", "POST", SUBMIT)["game_id"] == game["id"]
    game = ana.play(game)
    (entry,) = api.get(BOARD)["entries"]
    assert (entry["score"], entry["game_id"]) == (game["result"]["score"], game["id"])
    assert game["daily"]["standing"] == "ranked"
    assert ana.post("/v1/dailies/today/submissions") == {
        "game_id": game["id"],
        "result": game["result"],
        "rank": 1,
        "percentile": 100,
        "players": 1,
    }


def test_a_log_scores_as_the_same_moves_sent_one_by_one(api, ana, run):
    submitted = ana.post(SUBMIT, {"moves": run.moves, "score": run.score})
    bo, moves = api.guest(), iter(run.moves)
    assert bo.play(bo.start_daily(), lambda _: next(moves))["result"] == submitted["result"]
    assert [(e["rank"], e["score"]) for e in api.get(BOARD)["entries"]] == [(1, run.score)] * 2


def test_a_submission_repeats_in_a_race_and_after_the_close(api, ana, run):
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda _: ana.post(SUBMIT, {"moves": run.moves}), range(3)))
    api.clock.advance(days=2)
    answers.append(ana.post(SUBMIT, {"moves": run.moves}))
    assert answers == [answers[0]] * 4
    assert api.get("/v1/leaderboards/all-time")["entries"][0]["games"] == 1


def test_a_journal_continues_a_game_begun_move_by_move(ana, run):
    moves = iter(run.moves)
    game = ana.play(ana.start_daily(), lambda _: next(moves), moves=9)
    for other in (run.moves[:8], [ILLEGAL, *run.moves[1:]]):
        problem = ana.refused(409, "log_diverges", "POST", SUBMIT, {"moves": other})
        assert (problem["game_id"], problem["params"]) == (game["id"], {"played": 9})
    assert ana.post(SUBMIT, {"moves": run.moves})["result"]["score"] == run.score


def test_moves_before_an_illegal_one_count_as_played(api, ana, run):
    doctored = [*run.moves[:10], ILLEGAL, *run.moves[10:]]
    for _ in range(2):
        problem = ana.request("POST", SUBMIT, {"moves": doctored}).json
        assert problem["code"] in ("card_not_in_hand", "must_draw_first")
        assert (problem["status"], problem["move_index"]) == (422, 10)
        assert my_moves_in(ana, problem["game_id"]) == 10
    assert api.get(BOARD)["total"] == 0
    assert ana.post(SUBMIT, {"moves": run.moves})["rank"] == 1


def test_moves_that_stop_early_count_as_played(ana, run):
    problem = ana.refused(409, "game_not_over", "POST", SUBMIT, {"moves": run.moves[:-1]})
    assert my_moves_in(ana, problem["game_id"]) == len(run.moves) - 1


def test_a_move_after_the_end_is_refused_and_the_game_still_ranks(api, ana, run):
    problem = ana.refused(422, "game_over", "POST", SUBMIT, {"moves": [*run.moves, ILLEGAL]})
    assert problem["move_index"] == len(run.moves)
    assert api.get(BOARD)["entries"][0]["score"] == run.score


def test_a_wrong_claim_is_refused_and_the_true_score_ranks(api, ana, run):
    claim = {"moves": run.moves, "score": run.score + 5}
    assert ana.refused(422, "score_mismatch", "POST", SUBMIT, claim)["result"]["score"] == run.score
    assert api.get(BOARD)["entries"][0]["score"] == run.score


def test_a_resigned_attempt_is_spent(api, ana, run):
    for moves in ([{"type": "resign"}], run.moves):
        ana.refused(409, "not_ranked", "POST", SUBMIT, {"moves": moves})
    assert ana.start_daily()["daily"]["standing"] == "resigned"
    assert api.get(BOARD)["total"] == 0


def test_malformed_moves_and_today_spend_no_attempt(ana, run):
    today = "/v1/dailies/today/submissions"
    assert "date" in ana.refused(422, "invalid_request", "POST", today, {"moves": []})["errors"]
    for moves in ([*run.moves[:3], {"type": "discard"}], [{"type": "draw"}] * 10_001):
        ana.refused(422, "invalid_request", "POST", SUBMIT, {"moves": moves})
    assert ana.get("/v1/games")["games"] == []


def test_after_midnight_only_begun_attempts_go_on_and_after_the_close_none(api, ana, run):
    late = api.guest()
    ana.start_daily()
    game = late.start_daily()
    api.clock.advance(hours=13)
    api.guest().refused(409, "daily_closed", "POST", SUBMIT, {"moves": run.moves})
    assert ana.post(SUBMIT, {"moves": run.moves})["rank"] == 1
    api.clock.advance(hours=1)
    late.refused(409, "daily_closed", "POST", SUBMIT, {"moves": run.moves})
    assert late.play(game)["daily"]["standing"] == "late"
    late.refused(409, "not_ranked", "POST", SUBMIT)
    assert api.get(BOARD)["total"] == 1


def test_a_finishing_move_does_not_wait_for_a_request_that_holds_its_player(postgres_url):
    # That request may be a repeated start, which waits for the game: the two would deadlock.
    api = Api(postgres_url)
    ana = api.guest()
    ana.start_daily()
    with api.backend.database.write() as connection:
        lock_player(connection, ana.id)
        assert finish_daily(api, ana, TODAY)["rank"] == 1
    api.close()
