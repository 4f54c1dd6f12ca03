"""Making, listing and joining challenges, and what an outsider learns of them."""

from hashlib import sha256
from unittest.mock import ANY

import pytest

from app.engine import TWO_PLAYER
from app.services.challenges import joining
from tests.support.contests import Challenge

ALL = "/v1/challenges"


def test_a_challenge_needs_no_body_and_has_its_maker_in_it(api):
    ana = api.guest("Ana")
    answer = ana.request("POST", ALL)
    made, me = answer.json, ana.session["player"]
    assert answer.status == 201
    assert ana.get(f"{ALL}/{made['id']}") == made
    drawn = {name: made[name] for name in ("id", "invite_code", "seed_sha256")}
    nothing_yet = dict.fromkeys(("rank", "score", "game_id", "hands"))
    assert made == {
        **drawn,
        "from": me,
        "ruleset": "two_player",
        "rules": TWO_PLAYER.rules,
        "level": "medium",
        "target": 3000,
        "computer": "medium-3",
        "status": "open",
        "created_at": "2026-03-11T12:00:00Z",
        "closes_at": "2026-03-14T12:00:00Z",
        "seed": None,
        "players": 1,
        "rematch": None,
        "standings": [{"player": me, "standing": "joined", **nothing_yet}],
    }
    another = ana.post(ALL)
    assert all(another[name] != value for name, value in drawn.items())
    seed = ana.post(f"{ALL}/{made['id']}/close")["seed"]
    assert sha256(seed.encode()).hexdigest() == made["seed_sha256"]


def test_everyone_gets_one_attempt_on_the_same_cards_and_terms(api):
    ana, bea = api.guest(), api.guest()
    challenge = Challenge(ana, bea, ruleset="partnership", level="hard", hours=168)
    first, again = (bea.request("POST", f"{challenge.path}/games") for _ in range(2))
    game = first.json
    assert (first.status, again.status, again.json) == (201, 200, game)
    assert (game["ruleset"], game["level"], game["target"]) == ("partnership", "hard", 5000)
    assert challenge.begin(ana)["hand"] == game["hand"]

    field = {"id": challenge.id, "standing": "playing", "closes_at": "2026-03-18T12:00:00Z"}
    for shown in (game, *bea.get("/v1/games")["games"]):
        assert (shown["challenge"], shown["daily"]) == (field, None)
    assert bea.post("/v1/games")["challenge"] is bea.start_daily()["challenge"] is None
    resigned = challenge.resign(bea)
    assert resigned["challenge"] == {**field, "standing": "resigned"}
    assert challenge.begin(bea) == resigned


@pytest.mark.parametrize(
    "body",
    [
        *({"hours": hours} for hours in (0, 169, 1.5, "72", True, 10**30)),
        {"ruleset": "bridge"},
        {"level": "expert"},
        {"target": 4100},
        {"seed": "known-to-me"},
        {"daily": "2026-03-10"},
    ],
)
def test_a_bad_choice_is_named(sqlite_api, body):
    problem = sqlite_api.guest().refused(422, "invalid_request", "POST", ALL, body)
    assert list(problem["errors"]) == list(body)


def test_a_retry_key_gives_a_player_one_challenge(api):
    ana, bea, key = api.guest(), api.guest(), {"Idempotency-Key": "k"}
    made = ana.post(ALL, headers=key)
    assert ana.post(ALL, headers=key) == made
    bea.post(f"/v1/invites/{made['invite_code']}/accept")
    assert bea.post(ALL, headers=key)["id"] != made["id"]
    assert ana.post(ALL, headers={"Idempotency-Key": "other"})["id"] != made["id"]
    assert len(ana.get(ALL)["challenges"]) == 2


def test_my_challenges_are_listed_newest_first_in_pages_with_my_own_row(api):
    ana, bea, shown = api.guest(), api.guest(), []
    assert ana.get(ALL) == {"challenges": [], "next_cursor": None}
    Challenge(bea)
    for number in range(7):
        api.clock.advance(seconds=number % 2)
        challenge = Challenge(bea, ana)
        if number == 3:
            challenge.resign(ana)
        whole = ana.get(challenge.path)
        _, me = whole.pop("standings")
        shown.append({**whole, "me": me})

    listed, query = [], "limit=3"
    while query:
        page = ana.get(f"{ALL}?{query}")
        listed += page["challenges"]
        query = page["next_cursor"] and f"limit=3&cursor={page['next_cursor']}"
    assert listed == sorted(shown, key=lambda one: (one["created_at"], one["id"]), reverse=True)
    assert {(one["me"]["player"]["id"], one["players"]) for one in listed} == {(ana.id, 2)}
    cursor = ana.get(f"{ALL}?limit=1")["next_cursor"]
    bea.refused(422, "invalid_request", "GET", f"{ALL}?cursor={cursor}")


def test_an_invitation_is_public_and_joins_once_however_it_is_typed(api):
    ana, bea = api.guest(), api.guest()
    challenge = Challenge(ana)
    host = ana.get(challenge.path)["from"]
    invite = {"kind": "challenge", "name": None, "from": host, "players": 1}
    invite |= {"status": "open", "joined": None, "terms": ANY, "seats": None}
    assert api.get(challenge.invite) == invite
    for path in (challenge.invite.lower().replace("-", "%20"), challenge.invite):
        assert bea.post(f"{path}/accept") == {"kind": "challenge", "id": challenge.id}
    assert api.get(challenge.invite) == {**invite, "players": 2}
    ana.delete("/v1/me")
    assert api.get(challenge.invite) == {**invite, "from": None}


def test_a_hundred_may_join_and_whoever_saw_the_cards_keeps_a_place(api):
    ana, scout, idler, *others = (api.guest() for _ in range(100))
    challenge, extra = Challenge(ana, scout, idler, *others), api.guest()
    challenge.begin(scout)
    scout.delete("/v1/me")
    problem = extra.refused(409, "group_full", "POST", f"{challenge.invite}/accept")
    assert problem["params"] == {"limit": 100}
    assert challenge.join(idler)["id"] == challenge.id
    idler.delete("/v1/me")
    challenge.join(extra)
    assert len(extra.get(challenge.path)["standings"]) == 100


def test_a_player_has_at_most_a_hundred_open_challenges(api):
    ana, key = api.guest(), {"Idempotency-Key": "last"}
    joined, other = Challenge(api.guest(), ana, hours=1), Challenge(api.guest())
    for _ in range(98):
        ana.post(ALL)
    last = ana.post(ALL, headers=key)
    for path in (ALL, f"{other.invite}/accept"):
        assert ana.refused(409, "too_many_challenges", "POST", path)["params"] == {"limit": 100}
    assert ana.post(ALL, headers=key) == last
    assert joined.join(ana)["id"] == joined.id

    ana.post(f"{ALL}/{last['id']}/close")
    other.join(ana)
    ana.refused(409, "too_many_challenges", "POST", ALL)
    api.clock.advance(hours=1)
    assert ana.post(ALL)["status"] == "open"


def test_a_refusal_for_room_leaves_nothing_behind(sqlite_api, monkeypatch):
    monkeypatch.setattr(joining, "MOST_OPEN", 1)
    ana, bea = sqlite_api.guest(), sqlite_api.guest()
    mine, other = Challenge(ana), Challenge(bea)
    for path in (ALL, f"{other.invite}/accept"):
        ana.refused(409, "too_many_challenges", "POST", path)
    assert [one["id"] for one in ana.get(ALL)["challenges"]] == [mine.id]


@pytest.mark.parametrize("hours_on", [0, 72])
def test_to_an_outsider_a_challenge_and_its_games_look_like_none(api, hours_on):
    ana, outsider = api.guest(), api.guest()
    challenge = Challenge(ana)
    game_id = challenge.finish(api, ana)["id"]
    Challenge(outsider, ana)
    api.clock.advance(hours=hours_on)

    def answer(client, method, path):
        got = client.request(method, path)
        return got.status, got.data, sorted(got.headers.keys())

    for method, path, real in [
        ("GET", ALL + "/{}", challenge.id),
        ("POST", ALL + "/{}/games", challenge.id),
        ("POST", ALL + "/{}/close", challenge.id),
        *(("GET", "/v1/games/{}" + end, game_id) for end in ("", "/events", "/hint", "/record")),
    ]:
        assert answer(outsider, method, path.format(real))[0] == 404
        for client in (outsider, api):
            seen = [answer(client, method, path.format(one)) for one in (real, "x" * 22, "%00")]
            assert seen == seen[:1] * 3
    assert challenge.id not in str([outsider.get(ALL), outsider.get("/v1/me/export")])
