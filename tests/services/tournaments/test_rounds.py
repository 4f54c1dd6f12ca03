"""An attempt at a round: sealed while it is open, ranked apart from the daily, and screened."""

import json
from concurrent.futures import ThreadPoolExecutor

from app.ids import hashed
from tests.support.accounts import admin, listing, sign_in, stored
from tests.support.api import Clock
from tests.support.back_office import office
from tests.support.provider import Provider
from tests.support.tournaments import Cup

RESIGN = {"type": "resign"}
TRACES = ("address_counts", "lines_of_play")


def test_a_round_is_sealed_until_it_closes_and_then_open_to_all(api):
    cup, ana, bo = Cup(office(api)), api.guest(), api.guest()
    seed, game = cup.dealt(api).seed, cup.start(ana)
    assert cup.start(ana)["id"] == game["id"]
    assert cup.start(bo)["hand"] == game["hand"]
    path = f"/v1/games/{game['id']}"
    ana.refused(403, "hints_disabled", "GET", f"{path}/hint")
    assert ana.get(cup.round())["par"] is None

    game = ana.play(game)
    shown = ana.get(cup.round())
    due = {"id": "cup", "round": 1, "standing": "ranked", "closes_at": shown["closes_at"]}
    assert (game["tournament"], game["daily"]) == (due, None)
    assert (shown["seed_sha256"], shown["me"]["rank"]) == (hashed(seed), 1)
    assert shown["par"] is not None and bo.get(cup.round())["par"] is None
    assert ana.get("/v1/tournaments")["tournaments"] == [ana.get(cup.path)]
    assert ana.get(cup.path)["round"] == shown
    for part in ("record", "review"):
        ana.refused(403, "record_sealed", "GET", f"{path}/{part}")
    seen = [ana.get(one) for one in (cup.path, "/v1/me/export", "/v1/games", f"{path}/events")]
    seen += [cup.office.get(one) for one in ("/tournaments", f"/players/{ana.id}/export", "/feed")]
    assert seed not in json.dumps(seen)

    api.clock.advance(hours=26)
    assert api.get(f"{path}/record")["seed"] == seed == api.get(cup.round(1))["seed"]
    assert api.get(f"{path}/summary")["game"]["tournament"] == due
    assert api.get(f"{path}/review")["hands"]
    assert [stored(api)[table] for table in TRACES] == [[], []]


def test_a_round_touches_nothing_of_the_dailys(api):
    cup, ana = Cup(office(api)), api.guest()
    cup.play(ana)
    stats = ana.get("/v1/me/stats")
    assert (stats["games"], stats["dailies"]["attempts"]) == ([], 0)
    assert (stats["tournaments"]["attempts"], stats["tournaments"]["played"]) == (1, 1)
    assert api.get("/v1/leaderboards/all-time")["total"] == 0
    [day] = cup.office.get("/stats?from=today")["days"]
    assert (day["attempts"], day["flagged"], day["undecided"]) == (0, 0, 0)
    assert ana.start_daily()["tournament"] is None
    periods = {entry["period"] for entry in ana.get("/v1/me/export")["entries"]}
    assert periods == {"tournaments/cup/1", "tournaments/cup/all-time"}

    for banned in (True, False):
        cup.office.patch(f"/players/{ana.id}", {"banned": banned})
    ana.delete("/v1/me")
    told = [one["type"] for one in cup.office.events() if "result" in one["type"]]
    assert told == ["round_result_ranked", "round_result_removed"] * 2


def test_a_slow_node_ranks_in_the_grace_period_but_not_once_the_seed_has_shown(make_api):
    slow = make_api()
    cup, ana, bo = Cup(office(slow)), slow.guest(), slow.guest()
    games = [cup.start(one) for one in (ana, bo)]
    slow.clock.advance(hours=25)
    assert ana.play(games[0])["tournament"]["standing"] == "ranked"
    quick = make_api(Clock(slow.clock.now))
    quick.clock.advance(hours=1)
    assert quick.get(cup.round(1))["seed"]
    assert bo.play(games[1])["tournament"]["standing"] == "late"
    board = slow.get(cup.board(1))
    assert (board["total"], board["final"]) == (1, True)
    assert len(cup.office.events("round_closed")) == 1


def test_double_taps_on_two_nodes_make_one_deal_and_one_attempt(make_api):
    api = make_api()
    cup, ana, nodes = Cup(office(api)), api.guest(), [api, make_api(api.clock)]
    with ThreadPoolExecutor(4) as pool:
        games = list(pool.map(lambda node: cup.start(ana.on(node)), nodes * 2))
    assert len({game["id"] for game in games}) == len(stored(api)["rounds"]) == 1


def test_an_identity_has_one_attempt_even_after_deletion(make_api):
    with Provider("ES256") as provider:
        api = make_api(**listing(provider))
        strict, free = Cup(office(api), requires_identity=True), Cup(office(api), "free")
        begin = f"{strict.round()}/games"
        assert (
            "tournament" in api.guest().refused(403, "identity_required", "POST", begin)["detail"]
        )
        ana = sign_in(api, provider, "ana")
        for cup in (strict, free):
            cup.start(ana)
        ana.delete("/v1/me")
        again = sign_in(api, provider, "ana")
    problem = again.refused(409, "attempt_spent", "POST", begin)
    assert problem["params"] == {"tournament_id": "cup", "round": 1}
    free.start(again)
    api.clock.advance(hours=26)
    assert strict.start(again)["tournament"]["round"] == 2
    assert stored(api)["spent_attempts"] == []


def test_a_long_round_keeps_its_traces_and_does_not_hold_up_those_of_short_ones(api):
    operator, ana = office(api), api.guest()
    for cup in (Cup(operator, "a-long", hours=744, every_days=None), Cup(operator, "short")):
        ana.move(ana.play(cup.start(ana), moves=2), RESIGN)
    api.clock.advance(days=2)
    operator.get("/feed")
    for table in TRACES:
        assert {row.round_id.split("/")[1] for row in stored(api)[table]} == {"a-long"}


def test_a_flagged_result_waits_for_its_verdict(make_api):
    api = make_api(CANASTA_FAIR_PLAY="hold")
    cup, ana = Cup(office(api), target=1500), api.guest("Ana")
    # The clock stands still, so the game takes no time at all.
    game = cup.play(ana)
    assert (game["tournament"]["standing"], api.get(cup.board())["total"]) == ("held", 0)
    [result] = cup.office.get(cup.flags())["results"]
    assert result["tournament"] == {"id": "cup", "round": 1}
    assert "too_fast" in [flag["code"] for flag in result["flags"]]
    assert cup.office.get(f"/players/{ana.id}")["round_results"] == [result]
    assert cup.office.get("/flags")["results"] == []
    assert game["id"] in admin(api, "flags", "cup/1")
    for query in ("round=1", "tournament=cup&date=today", "tournament=cup&round="):
        cup.office.refused(422, "invalid_request", "GET", f"/flags?{query}")

    for verdict, total in (("clear", 1), ("strike", 0)):
        cup.office.verdict(game["id"], verdict)
        assert [api.get(cup.board(one))["total"] for one in (1, "all-time")] == [total] * 2
