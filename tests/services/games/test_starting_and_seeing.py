"""Starting, listing and looking at games."""

import datetime as dt
import json
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import pytest

from app import bots
from app.engine import PARTNERSHIP, TWO_PLAYER, new_game
from app.services.games import replaying, seeing
from app.services.games.game import ContestKind
from app.services.games.moving import move_and_replies
from tests.support.api import eager_move
from tests.support.contests import cards_in, enter, finish

RESIGN = {"type": "resign"}


def test_rulesets_are_public(sqlite_api):
    listed = sqlite_api.get("/v1/rulesets")
    assert listed["levels"] == ["easy", "steady", "medium", "hard"]
    assert [list(ruleset.values())[:6] for ruleset in listed["rulesets"]] == [
        ["two_player", 2, 15, 2, 2, [3000, 5000]],
        ["partnership", 4, 11, 1, 1, [5000, 3000]],
    ]


def test_a_game_needs_no_body(api):
    answer = api.guest("Ana").request("POST", "/v1/games")
    game = answer.json
    assert answer.status == 201
    assert (game["ruleset"], game["level"], game["target"]) == ("two_player", "medium", 3000)
    assert (game["status"], game["version"], game["daily"]) == ("active", 0, None)
    assert game["turn"] == {"seat": 0, "phase": "draw"}
    assert [(seat["name"], seat["computer"], seat["hand_size"]) for seat in game["seats"]] == [
        ("Ana", False, 15),
        ("Computer", True, 15),
    ]
    assert game["created_at"] == "2026-03-11T12:00:00Z"


@pytest.mark.parametrize("computer", bots.COMPUTERS)
def test_a_game_can_be_against_any_version(sqlite_api, computer):
    ana = sqlite_api.guest()
    game = ana.post("/v1/games", {"computer": computer})
    assert (game["computer"], game["level"]) == (computer, computer[:-2])
    assert ana.get("/v1/games")["games"][0]["computer"] == computer


@pytest.mark.parametrize(
    "body", [{"computer": "medium"}, {"computer": 1}, {"computer": "easy-1", "level": "easy"}]
)
def test_a_bad_computer_is_named(sqlite_api, body):
    problem = sqlite_api.guest().refused(422, "invalid_request", "POST", "/v1/games", body)
    assert "computer" in problem["detail"]


def test_a_hint_is_hards_unless_mediums_is_asked_for(sqlite_api):
    ana, differing = sqlite_api.guest(), 0
    game, state = ana.post("/v1/games", {"seed": "hinted"}), new_game(TWO_PLAYER, 3000, "hinted")
    path = f"/v1/games/{game['id']}/hint"
    for _ in range(20):
        hard, medium = (bots.computer_move(bots.LEVELS[it], state) for it in ("hard", "medium"))
        assert ana.get(path)["move"] == ana.get(f"{path}?level=hard")["move"] == hard.to_json()
        assert ana.get(f"{path}?level=medium")["move"] == medium.to_json()
        differing += hard != medium
        game = ana.move(game, medium.to_json())["game"]
        state = move_and_replies(state, 0, medium, game["computer"])[-1].after
    assert differing
    ana.refused(422, "invalid_request", "GET", f"{path}?level=easy")


def test_a_seed_gives_its_deal_and_no_seed_a_new_one(sqlite_api):
    ana = sqlite_api.guest("Ana")
    game = ana.post("/v1/games", {"ruleset": "partnership", "seed": "abc"})
    dealt = new_game(PARTNERSHIP, 5000, "abc")
    assert (game["hand"], game["pile"]["top"]) == (list(dealt.hands[0]), dealt.pile[-1])
    assert game["target"] == 5000
    assert [seat["name"] for seat in game["seats"]] == ["Ana", "Alex", "Rory", "Sam"]
    assert ana.post("/v1/games")["hand"] != ana.post("/v1/games")["hand"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"ruleset": "bridge"}, "ruleset"),
        ({"level": "expert"}, "level"),
        ({"target": 4100}, "target"),
        ({"target": "3000"}, "target"),
        ({"seed": ""}, "seed"),
        ({"seed": "a b"}, "seed"),
        ({"seed": "abc\n"}, "seed"),
        ({"seed": "x" * 129}, "seed"),
        ({"daily": "2026-02-30"}, "daily"),
        ({"daily": "2026-03-10", "level": "easy"}, "daily"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_bad_choice_is_named(sqlite_api, body, field):
    problem = sqlite_api.guest().refused(422, "invalid_request", "POST", "/v1/games", body)
    assert list(problem["errors"]) == [field]


def test_a_retry_key_gives_one_game_even_in_a_race(api):
    ana, key = api.guest(), {"Idempotency-Key": "k1"}
    with ThreadPoolExecutor(4) as pool:
        ids = set(pool.map(lambda _: ana.post("/v1/games", headers=key)["id"], range(4)))
    assert [game["id"] for game in ana.get("/v1/games")["games"]] == list(ids)
    assert api.guest().post("/v1/games", headers=key)["id"] not in ids
    assert ana.post("/v1/games", headers={"Idempotency-Key": "k2"})["id"] not in ids


def test_active_games_are_limited_but_the_daily_and_retries_still_work(api):
    ana, key = api.guest(), {"Idempotency-Key": "last"}
    for _ in range(199):
        ana.post("/v1/games")
    last = ana.post("/v1/games", headers=key)
    assert ana.refused(409, "too_many_games", "POST", "/v1/games")["params"] == {"limit": 200}
    assert ana.post("/v1/games", headers=key)["id"] == last["id"]
    ana.start_daily()
    ana.move(last, RESIGN)
    assert ana.post("/v1/games")["status"] == "active"


def test_my_games_are_listed_newest_first_in_pages(api):
    ana, started = api.guest(), []
    api.guest().post("/v1/games")
    for number in range(7):
        api.clock.advance(seconds=number % 2)
        started.append(ana.post("/v1/games"))
    ana.move(started[2], RESIGN)

    listed, query = [], "limit=3"
    while query:
        page = ana.get(f"/v1/games?{query}")
        listed += page["games"]
        query = page["next_cursor"] and f"limit=3&cursor={page['next_cursor']}"
    in_order = sorted(started, key=lambda game: (game["created_at"], game["id"]), reverse=True)
    assert [game["id"] for game in listed] == [game["id"] for game in in_order]

    (resigned,) = ana.get("/v1/games?status=resigned")["games"]
    assert (resigned["id"], resigned["winner"], resigned["result"]) == (started[2]["id"], 1, None)
    cursor = ana.get("/v1/games?limit=1")["next_cursor"]
    api.guest().refused(422, "invalid_request", "GET", f"/v1/games?cursor={cursor}")


@pytest.mark.parametrize(
    ("method", "suffix", "body"),
    [
        ("GET", "", None),
        ("GET", "/events", None),
        ("GET", "/hint", None),
        ("GET", "/record", None),
        ("GET", "/review", None),
        ("POST", "/moves", {"move": RESIGN, "version": 0}),
        ("POST", "/checks", {"move": {"type": "take_pile"}}),
    ],
)
def test_someone_elses_game_looks_like_none(sqlite_api, method, suffix, body):
    theirs, me = sqlite_api.guest().post("/v1/games"), sqlite_api.guest()
    assert me.refused(404, "not_found", method, f"/v1/games/{theirs['id']}{suffix}", body) == (
        me.refused(404, "not_found", method, f"/v1/games/nothing{suffix}", body)
    )


@pytest.mark.parametrize("ruleset", ["two_player", "partnership"])
@pytest.mark.parametrize("level", bots.LEVELS)
def test_listed_moves_finish_a_game_whose_record_replays(sqlite_api, ruleset, level):
    ana = sqlite_api.guest()
    game = ana.post("/v1/games", {"ruleset": ruleset, "level": level, "target": 3000, "seed": "s"})
    path = f"/v1/games/{game['id']}"
    ana.refused(409, "game_not_over", "GET", f"{path}/record")
    game = ana.play(game)

    assert (game["status"], game["turn"], game["legal_moves"]) == ("finished", None, [])
    ours, theirs = game["totals"]
    assert game["result"]["score"] == ours + max(0, 3000 - theirs) + 1000 * (ours > theirs)
    assert ana.get(path) == game
    sqlite_api.refused(404, "not_found", "GET", f"{path}/record")
    record = ana.get(f"{path}/record")
    assert (record["computer"], len(record["moves"])) == (bots.LEVELS[level], game["version"])
    replayed = sqlite_api.post("/v1/replays", record)
    assert [result["total"] for result in replayed.pop("results")] == game["totals"]
    assert replayed == {
        **{name: game[name] for name in ("status", "scoresheet", "totals", "winner", "result")},
        "computer_verified": True,
    }


@pytest.mark.parametrize("kind", ContestKind)
def test_no_answer_about_a_contest_shows_its_seed_or_anothers_cards(sqlite_api, kind):
    ana, bea = sqlite_api.guest(), sqlite_api.guest()
    contest = enter(kind, sqlite_api, ana, bea)
    theirs = finish(sqlite_api, bea, contest.begin(bea))
    game = contest.begin(ana)
    path, seen = f"/v1/games/{game['id']}", [game]
    while game["status"] == "active":
        seen.append(ana.move(game, eager_move(game)))
        game = seen[-1]["game"]
    events = ana.get(f"{path}/events")["events"]
    seen += [events, contest.begin(ana), ana.get("/v1/me/export")]
    cardless = [ana.get(page) for page in ("/v1/games", "/v1/me/stats", *contest.pages)]
    cardless.append(ana.refused(403, "record_sealed", "GET", f"{path}/record"))
    for suffix in ("", "/events", "/hint", "/record"):
        ana.refused(404, "not_found", "GET", f"/v1/games/{theirs['id']}{suffix}")

    assert contest.seed not in json.dumps([seen, cardless])
    assert not cards_in(cardless)
    draws = {(e["seat"], e["cards"] is None) for e in events if e["type"] == "drew"}
    assert draws == {(0, False), (1, True)}
    assert not any("table" in event for event in events)


@pytest.mark.parametrize("kind", [None, *ContestKind])
def test_answers_and_hints_do_not_depend_on_hidden_cards(sqlite_api, monkeypatch, kind):
    ana = sqlite_api.guest()
    contest = kind and enter(kind, sqlite_api, ana)
    game = contest.begin(ana) if contest else ana.post("/v1/games", {"seed": "hidden"})
    game = ana.play(game, moves=7)
    if contest:
        sqlite_api.clock.now = contest.closes_at
    paths = [f"/v1/games/{game['id']}{suffix}" for suffix in ("", "/hint", "/hint?level=medium")]
    before, true_state = [ana.get(path) for path in paths], replaying.state_of

    def with_other_hidden_cards(row):
        state = true_state(row)
        stock = state.stock[::-1]
        assert stock != state.stock
        size = len(state.hands[1])
        hands = (state.hands[0], stock[:size])
        return state._replace(hands=hands, stock=state.hands[1] + stock[size:])

    monkeypatch.setattr(seeing, "state_of", with_other_hidden_cards)
    assert [ana.get(path) for path in paths] == before


def test_hints_alone_finish_a_game(sqlite_api):
    ana, reasons = sqlite_api.guest(), set()
    game = ana.post("/v1/games", {"seed": "hinted"})

    def hinted(game):
        hint = ana.get(f"/v1/games/{game['id']}/hint")
        reasons.add(hint["reason"]["code"])
        return hint["move"]

    assert ana.play(game, hinted)["status"] == "finished"
    assert len(reasons) > 4
    ana.refused(409, "game_over", "GET", f"/v1/games/{game['id']}/hint")


@pytest.mark.parametrize("kind", ContestKind)
def test_a_contest_has_no_hints_until_it_closes(api, kind):
    ana = api.guest()
    contest = enter(kind, api, ana)
    game = contest.begin(ana)
    assert not game["hints_allowed"]
    for now in (api.clock.now, contest.closes_at - dt.timedelta(seconds=1)):
        api.clock.now = now
        ana.refused(403, "hints_disabled", "GET", f"/v1/games/{game['id']}/hint")
    api.clock.now = contest.closes_at
    assert ana.move(game, ana.get(f"/v1/games/{game['id']}/hint")["move"])["game"]["version"] > 0


def test_a_check_counts_and_explains_without_playing(sqlite_api):
    def holds_three_aces_and_fours(seed):
        ranks = [card[0] for card in new_game(TWO_PLAYER, 3000, seed).hands[0]]
        return ranks.count("A") >= 3 and ranks.count("4") >= 3

    ana = sqlite_api.guest()
    seed = next(filter(holds_three_aces_and_fours, map(str, range(10_000))))
    game = ana.post("/v1/games", {"seed": seed})
    aces, fours = ([card for card in game["hand"] if card[0] == rank][:3] for rank in "A4")

    def check(*groups):
        move = {"type": "meld", "melds": [{"cards": cards} for cards in groups]}
        return ana.post(f"/v1/games/{game['id']}/checks", {"move": move})

    assert check(aces)["refusal"]["code"] == "must_draw_first"
    game = ana.move(game, {"type": "draw"})["game"]
    low = check(fours)
    assert (low["points"], low["goes_out"], low["cards_left"]) == (15, False, None)
    assert low["refusal"]["detail"] == "These melds count 15; your first meld needs 50."
    assert check(aces, fours[:2])["refusal"]["params"]["group_index"] == 1
    assert check(aces, fours) == {
        "refusal": None,
        "points": 75,
        "goes_out": False,
        "cards_left": 11,
        "spoils": [],
        "preview": ANY,
    }
    assert ana.get(f"/v1/games/{game['id']}") == game
    ana.refused(422, "invalid_request", "POST", f"/v1/games/{game['id']}/checks", {"move": RESIGN})


def test_a_check_says_which_moves_go_out(sqlite_api):
    ana, gone_out = sqlite_api.guest(), []

    def checked(game):
        move = eager_move(game)
        if "melds" in move:
            check = ana.post(f"/v1/games/{game['id']}/checks", {"move": move})
            scored = [e for e in ana.move(game, move)["events"] if e["type"] == "hand_scored"]
            assert check["goes_out"] == any(e["version"] == game["version"] + 1 for e in scored)
            gone_out.append(check["goes_out"])
        return move

    for seed in range(20):
        ana.play(ana.post("/v1/games", {"seed": str(seed), "level": "easy"}), checked)
        if any(gone_out):
            break
    assert set(gone_out) == {True, False}
