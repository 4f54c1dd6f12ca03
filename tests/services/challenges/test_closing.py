"""A challenge closes once, and only then shows its cards."""

import pytest

from tests.support.contests import SEED, Challenge, up_to_last_move


def test_only_its_maker_closes_it_early_and_only_when_nobody_is_playing(api):
    ana, bea, idle = players = [api.guest() for _ in range(3)]
    challenge = Challenge(*players)
    close = f"{challenge.path}/close"
    bea.refused(403, "not_owner", "POST", close)
    challenge.begin(bea)
    ana.refused(409, "still_playing", "POST", close)
    game = challenge.resign(bea)

    api.clock.advance(hours=1)
    closed, one_o_clock = ana.post(close), "2026-03-11T13:00:00Z"
    assert (closed["status"], closed["seed"], closed["closes_at"]) == ("closed", SEED, one_o_clock)
    api.clock.advance(hours=1)
    assert ana.post(close) == idle.get(challenge.path) == closed
    idle.refused(409, "challenge_closed", "POST", f"{challenge.path}/games")
    api.guest().refused(409, "challenge_closed", "POST", f"{challenge.invite}/accept")
    assert challenge.join(idle)["id"] == challenge.id
    again = challenge.begin(bea)
    assert (again["id"], again["challenge"]["closes_at"]) == (game["id"], one_o_clock)


def test_a_last_move_ranks_until_the_moment_of_closing(api):
    ana, bea, cy = players = [api.guest() for _ in range(3)]
    challenge = Challenge(*players, hours=1)
    in_time, too_late = (up_to_last_move(api, challenge.begin(one)) for one in (ana, bea))
    challenge.begin(cy)
    api.clock.advance(minutes=59, seconds=59)
    assert ana.post(*in_time)["game"]["challenge"]["standing"] == "ranked"
    assert ana.get(challenge.path)["seed"] is None
    api.clock.advance(seconds=1)
    assert bea.post(*too_late)["game"]["challenge"]["standing"] == "late"

    assert ana.post(f"{challenge.path}/close")["seed"] == SEED
    assert challenge.column(ana, "standing") == ["ranked", "late", "late"]
    assert challenge.column(ana, "rank") == [1, None, None]
    assert challenge.resign(cy)["challenge"]["standing"] == "late"


def test_members_read_each_others_records_only_after_the_close(api):
    ana, bea, cy, idle = players = [api.guest() for _ in range(4)]
    challenge = Challenge(*players)
    games = challenge.finish(api, ana), challenge.resign(bea), challenge.begin(cy)
    paths = ranked, resigned, unfinished = [f"/v1/games/{game['id']}" for game in games]
    for path in paths:
        for end in ("", "/events", "/hint", "/record", "/summary"):
            idle.refused(404, "not_found", "GET", path + end)
    bea.refused(404, "not_found", "GET", f"{ranked}/record")

    api.clock.now = challenge.closes_at
    answer = idle.request("GET", f"{ranked}/record")
    assert answer.json["seed"] == SEED
    assert "public" not in answer.headers.get("Cache-Control", "")
    assert api.post("/v1/replays", answer.json)["result"] == games[0]["result"]
    assert idle.get(f"{resigned}/record")["moves"] == [{"seat": 0, "type": "resign"}]
    idle.refused(409, "game_not_over", "GET", f"{unfinished}/record")

    summary = idle.get(f"{ranked}/summary")
    assert summary == {"player": ana.session["player"], "game": ana.get("/v1/games")["games"][0]}
    api.refused(404, "not_found", "GET", f"{ranked}/summary")
    idle.refused(409, "game_not_over", "GET", f"{unfinished}/summary")


@pytest.mark.parametrize(
    "request_line",
    [
        "GET /v1/challenges",
        "GET {path}",
        "POST {path}/games",
        "POST {path}/close",
        "POST {invite}/accept",
        "GET /v1/games",
        "GET /v1/me/export",
    ],
)
def test_once_one_node_has_seen_it_closed_a_slow_clock_changes_nothing(make_api, request_line):
    slow, fast = make_api(), make_api()
    ana, bea = slow.guest(), slow.guest()
    challenge = Challenge(ana, bea)
    last_move = up_to_last_move(slow, challenge.begin(bea))
    fast.clock.now = challenge.closes_at
    ana.on(fast).request(*request_line.format(path=challenge.path, invite=challenge.invite).split())

    assert bea.post(*last_move)["game"]["challenge"]["standing"] == "late"
    ana.refused(409, "challenge_closed", "POST", f"{challenge.path}/games")
    slow.guest().refused(409, "challenge_closed", "POST", f"{challenge.invite}/accept")
    assert ana.get(challenge.path)["seed"] == SEED


def test_nobody_joins_after_its_time_though_nothing_has_closed_it_yet(sqlite_api):
    challenge = Challenge(sqlite_api.guest())
    sqlite_api.clock.now = challenge.closes_at
    sqlite_api.guest().refused(409, "challenge_closed", "POST", f"{challenge.invite}/accept")
