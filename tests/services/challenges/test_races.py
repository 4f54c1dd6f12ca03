"""Two requests about one challenge, overlapping at every statement of either."""

from functools import partial

from app.services.challenges import joining
from tests.support.contests import SEED, Challenge, up_to_last_move
from tests.support.overlaps import outcome, overlaps, posting


def test_the_last_place_goes_to_one(api, monkeypatch):
    monkeypatch.setattr(joining, "MOST_MEMBERS", 2)
    for overlap in overlaps(api):
        ana = api.guest()
        challenge = Challenge(ana)
        answers = overlap(*(posting(api.guest(), f"{challenge.invite}/accept") for _ in range(2)))
        assert set(map(outcome, answers)) == {200, "group_full"}
        assert ana.get(challenge.path)["players"] == 2


def test_a_players_last_open_challenge_is_made_or_joined_but_not_both(api, races, monkeypatch):
    monkeypatch.setattr(joining, "MOST_OPEN", 1)
    for race in races(api):
        ana, other = api.guest(), Challenge(api.guest())
        answers = race(posting(ana, "/v1/challenges"), posting(ana, f"{other.invite}/accept"))
        assert list(map(outcome, answers)).count("too_many_challenges") == 1
        assert len(ana.get("/v1/challenges")["challenges"]) == 1


def test_a_retry_that_overtakes_its_request_makes_one_challenge(api):
    for overlap in overlaps(api):
        make = posting(api.guest(), "/v1/challenges", headers={"Idempotency-Key": "k"})
        first, second = overlap(make, make)
        assert (first.status, first.json) == (201, second.json)


def test_two_first_attempts_are_one_game(api):
    for overlap in overlaps(api):
        ana = api.guest()
        begin = posting(ana, f"{Challenge(ana).path}/games")
        answers = overlap(begin, begin)
        (game,) = ana.get("/v1/games")["games"]
        assert {(one.status, one.json["id"]) for one in answers} == {
            (200, game["id"]),
            (201, game["id"]),
        }


def test_an_early_close_or_a_first_attempt_wins_but_not_both(api, races):
    for race in races(api):
        ana, bea = api.guest(), api.guest()
        path = Challenge(ana, bea).path
        answers = race(posting(ana, f"{path}/close"), posting(bea, f"{path}/games"))
        seen = ana.get(path)
        assert (*map(outcome, answers), seen["seed"], seen["standings"][1]["standing"]) in [
            (200, "challenge_closed", SEED, "joined"),
            ("still_playing", 201, None, "playing"),
        ]


def test_an_early_close_never_cuts_off_a_last_move(api, races):
    for race in races(api):
        ana, bea = api.guest(), api.guest()
        challenge = Challenge(ana, bea)
        last_move = posting(bea, *up_to_last_move(api, challenge.begin(bea)))
        closed, moved = race(posting(ana, f"{challenge.path}/close"), last_move)
        assert moved.json["game"]["challenge"]["standing"] == "ranked"
        assert outcome(closed) == "still_playing" or closed.json["standings"][0]["rank"] == 1


def test_a_slow_node_ranks_nobody_after_the_seed_has_shown(make_api, races):
    slow, fast = make_api(), make_api()
    for race in races(slow, fast):
        ana, bea = slow.guest(), slow.guest()
        challenge = Challenge(ana, bea)
        last_move = posting(bea, *up_to_last_move(slow, challenge.begin(bea)))
        fast.clock.now = challenge.closes_at
        moved, seen = race(last_move, partial(ana.on(fast).get, challenge.path))

        standing = moved.json["game"]["challenge"]["standing"]
        assert standing in ("ranked", "late")
        final = ana.on(fast).get(challenge.path)
        assert {row["standing"] for row in final["standings"]} == {"joined", standing}
        # A reader who cannot get the lock soon leaves the challenge open.
        if seen["seed"]:
            assert [row["rank"] for row in seen["standings"]] == challenge.column(ana, "rank")


def test_a_slow_node_lets_nobody_begin_after_the_seed_has_shown(make_api, races):
    slow, fast = make_api(), make_api()
    for race in races(slow, fast):
        ana = slow.guest()
        challenge = Challenge(ana)
        fast.clock.now = challenge.closes_at
        begin = posting(ana, f"{challenge.path}/games")
        begun, seen = race(begin, partial(ana.on(fast).get, challenge.path))
        assert outcome(begun) in (201, "challenge_closed")
        if seen["seed"]:
            assert seen["standings"][0]["standing"] == ("late" if begun.status == 201 else "joined")


def test_deletion_against_a_last_move_leaves_an_empty_row(api, races):
    for race in races(api):
        ana, bea = api.guest(), api.guest()
        challenge = Challenge(ana, bea)
        last_move = posting(bea, *up_to_last_move(api, challenge.begin(bea)))
        moved, _ = race(last_move, partial(bea.delete, "/v1/me"))
        assert moved.status in (200, 401, 404)
        _, row = ana.post(f"{challenge.path}/close")["standings"]
        assert {name: value for name, value in row.items() if value} == {"standing": "left"}


def test_deletion_against_a_first_attempt_lets_nobody_scout_unnoticed(api, races):
    for race in races(api):
        ana, bea = api.guest(), api.guest()
        challenge = Challenge(ana, bea)
        begun, _ = race(posting(bea, f"{challenge.path}/games"), partial(bea.delete, "/v1/me"))
        assert (begun.status, *challenge.column(ana, "standing")) in [
            (201, "joined", "left"),
            (404, "joined", "left"),
            (401, "joined"),
        ]


def test_the_maker_is_deleted_while_closing(api, races):
    for race in races(api):
        ana, bea = api.guest(), api.guest()
        challenge = Challenge(ana, bea)
        closed, _ = race(posting(ana, f"{challenge.path}/close"), partial(ana.delete, "/v1/me"))
        seen = bea.get(challenge.path)
        assert closed.status in (200, 401, 404)
        assert seen["from"] is None
        assert closed.status != 200 or seen["status"] == "closed"
