"""Bringing a casual or practice game up to date."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import TODAY
from tests.support.back_office import office
from tests.support.contests import Challenge
from tests.support.dailies import day_of, rehearse
from tests.support.tables import Party

ILLEGAL = {"type": "discard", "card": "3H"}


@pytest.fixture
def ana(api):
    return api.guest("Ana")


@pytest.fixture
def run(api):
    return rehearse(day_of(api, TODAY))


@pytest.fixture
def game(api, ana):
    return ana.post("/v1/games", {"seed": day_of(api, TODAY).seed})


def path_of(game):
    return f"/v1/games/{game['id']}/submissions"


def test_moves_may_stop_anywhere_and_a_beginning_changes_nothing(ana, run, game):
    assert ana.post(path_of(game), {"moves": []}) == game
    some = ana.post(path_of(game), {"moves": run.moves[:21]})
    assert some == ana.get(f"/v1/games/{game['id']}") != game
    assert ana.post(path_of(game), {"moves": run.moves[:5]}) == some
    whole = ana.post(path_of(game), {"moves": run.moves})
    assert whole["result"]["score"] == run.score
    for sent in (run.moves, run.moves[:21]):
        assert ana.post(path_of(game), {"moves": sent}) == whole


def test_it_races_with_itself_and_with_another_devices_moves(api, ana, run, game):
    def one_by_one():
        for move, version in zip(run.moves[:2], (0, 1), strict=True):
            body = {"move": move, "version": version}
            assert ana.request("POST", f"/v1/games/{game['id']}/moves", body).status == 200

    with ThreadPoolExecutor(5) as pool:
        sent = [run.moves[:count] for count in (3, 30, None, None)]
        racing = [pool.submit(ana.post, path_of(game), {"moves": moves}) for moves in sent]
        for one in [pool.submit(one_by_one), *racing]:
            one.result()
    record = ana.get(f"/v1/games/{game['id']}/record")
    assert [move for move in record["moves"] if move.pop("seat") == 0] == run.moves
    assert len(office(api).events("game_finished")) == 1


def test_legal_moves_count_before_a_refusal_and_other_moves_diverge(ana, run, game):
    body = {"moves": [run.moves[0], ILLEGAL]}
    assert ana.refused(422, "card_not_in_hand", "POST", path_of(game), body)["move_index"] == 1
    other = ana.refused(409, "log_diverges", "POST", path_of(game), {"moves": [{"type": "pass"}]})
    assert other["params"] == {"played": 1}
    ana.refused(422, "game_over", "POST", path_of(game), {"moves": [*run.moves, {"type": "draw"}]})
    ana.refused(422, "invalid_request", "POST", path_of(game), {})


def test_only_my_own_casual_and_practice_games_take_it(api, ana, run, game):
    api.guest().refused(404, "not_found", "POST", path_of(game), {"moves": []})
    party = Party([ana, api.guest()])
    for other in (ana.start_daily(), Challenge(ana).begin(ana), party.game(0)):
        ana.refused(409, "not_casual", "POST", path_of(other), {"moves": run.moves[:1]})
    api.clock.advance(days=1)
    practice = ana.post("/v1/games", {"daily": TODAY})
    assert ana.post(path_of(practice), {"moves": run.moves})["result"]["score"] == run.score


def test_new_moves_count_against_the_limit_and_old_ones_do_not(make_api, run):
    api = make_api(CANASTA_RATE_LIMITS="on")
    ana, bo, seed = api.guest(), api.guest(), day_of(api, TODAY).seed
    path = path_of(ana.post("/v1/games", {"seed": seed}))
    for _ in range(1200 // len(run.moves) + 2):
        ana.post(path, {"moves": run.moves})
    path = path_of(bo.post("/v1/games", {"seed": seed}))
    bo.refused(422, "already_drew", "POST", path, {"moves": [{"type": "draw"}] * 1200})
    bo.refused(429, "rate_limited", "POST", path, {"moves": []})
