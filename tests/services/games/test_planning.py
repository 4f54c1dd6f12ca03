"""Melds laid ahead of a move: previews, taking back, and playing all or none."""

import random

import pytest

from app.engine import view
from app.engine.moves import meld
from app.services.games import planning, replaying, seeing
from app.services.games.seeing import find_row
from tests.support.api import eager_move
from tests.support.positions import position

DRAW = {"type": "draw"}
SHOWN = ("hand", "sides", "legal_moves")
NOT_MELDED = {"type": "meld", "melds": [{"rank": "K", "cards": ["4C"]}]}


def check(player, game, before, move):
    return player.post(f"/v1/games/{game['id']}/checks", {"before": before, "move": move})


def send(player, game, before, move):
    body = {"before": before, "move": move, "version": game["version"]}
    return player.request("POST", f"/v1/games/{game['id']}/moves", body)


def plan_a_turn(player, game, chance):
    """As a client would, from previews alone: the melds, the last move and each preview."""
    before, previews = [], []
    while True:
        listed = (previews[-1] if previews else game)["legal_moves"]
        layings = [move for move in listed if "melds" in move]
        move = chance.choice(layings if layings and chance.random() < 0.85 else listed)
        if move["type"] != "meld":
            return before, move, previews
        previews.append(check(player, game, before, move)["preview"])
        if not previews[-1]["hand"]:
            return before, move, previews
        before.append(move)


def play_until(player, wanted, seed="planned"):
    """The first position with a planned turn that is wanted."""
    chance, game = random.Random(seed), player.post("/v1/games", {"seed": seed})
    while game["status"] == "active":
        before, move, previews = plan_a_turn(player, game, chance)
        if wanted(before, move):
            return game, before, move, previews
        game = send(player, game, before, move).json["game"]
    return play_until(player, wanted, f"{seed}x")


@pytest.mark.parametrize("ruleset", ["two_player", "partnership"])
@pytest.mark.parametrize("seed", ["a", "b"])
def test_a_planned_turn_leaves_what_its_moves_leave_one_by_one(sqlite_api, ruleset, seed):
    ana, chance, longest = sqlite_api.guest(), random.Random(seed), 0
    setup = {"seed": seed, "ruleset": ruleset, "target": 3000}
    planned, single = ana.post("/v1/games", setup), ana.post("/v1/games", setup)
    while planned["status"] == "active":
        before, move, previews = plan_a_turn(ana, planned, chance)
        longest, events = max(longest, len(before)), []
        for index, one in enumerate([*before, move]):
            single, more = ana.move(single, one).values()
            events += more
            if index < len(before):
                assert previews[index] == {name: single[name] for name in SHOWN}
        answer = send(ana, planned, before, move)
        assert answer.json["events"] == events
        if before:
            assert send(ana, planned, before, move).json == answer.json
        planned = answer.json["game"]
        assert planned == {**single, "id": planned["id"]}
    logs = {find_row(sqlite_api.backend, game["id"]).log for game in (planned, single)}
    assert (len(logs), longest > 1) == (1, True)


def test_previews_do_not_depend_on_hidden_cards(sqlite_api, monkeypatch):
    ana, true_state = sqlite_api.guest(), replaying.state_of

    def with_other_hidden_cards(row):
        state = true_state(row)
        hidden = [*state.hands[1], *state.stock][::-1]
        size = len(state.hands[1])
        hands = (state.hands[0], tuple(hidden[:size]))
        return state._replace(seed="other", hands=hands, stock=tuple(hidden[size:]))

    for wanted in (lambda before, _: len(before) > 1, lambda _, move: move["type"] == "meld"):
        game, before, move, _ = play_until(ana, wanted)
        melds = [*before, move] if move["type"] == "meld" else before
        asked = [(melds[:n], last) for n in range(len(melds) + 1) for last in (*melds, NOT_MELDED)]
        answers = [check(ana, game, *one) for one in asked]
        with monkeypatch.context() as patch:
            patch.setattr(seeing, "state_of", with_other_hidden_cards)
            assert [check(ana, game, *one) for one in asked] == answers
        assert ana.get(f"/v1/games/{game['id']}") == game


def test_a_refused_plan_plays_nothing_and_names_its_move(api):
    ana = api.guest()
    game, before, move, _ = play_until(ana, lambda before, _: len(before) > 1)
    for ahead, last, index in (
        ([before[0], NOT_MELDED], move, 1),
        (before, NOT_MELDED, len(before)),
    ):
        answer, checked = send(ana, game, ahead, last), check(ana, game, ahead, NOT_MELDED)
        assert (answer.status, answer.json["move_index"]) == (422, index)
        assert (checked["refusal"]["move_index"], checked["preview"]) == (index, None)
        assert checked["refusal"]["code"] == answer.json["code"]
    assert ana.get(f"/v1/games/{game['id']}") == game

    ana.move(game, before[0])
    assert send(ana, game, before, move).json["code"] == "stale_version"


def test_going_out_ends_a_plan(sqlite_api):
    ana = sqlite_api.guest()
    game, before, move, previews = play_until(ana, lambda _, move: move["type"] == "meld")
    assert (previews[-1]["hand"], previews[-1]["legal_moves"]) == ([], [])
    assert previews[-1]["sides"][0]["total"] == game["sides"][0]["total"]
    refusals = [send(ana, game, [*before, move], last).json for last in (DRAW, NOT_MELDED)]
    refusals.append(check(ana, game, [*before, move], NOT_MELDED)["refusal"])
    assert {(one["code"], one["move_index"]) for one in refusals} == {
        ("goes_out_early", len(before))
    }
    assert len(send(ana, game, before, move).json["game"]["scoresheet"]) > len(game["scoresheet"])


def test_taking_the_pile_has_no_preview(sqlite_api):
    ana = sqlite_api.guest()
    game, _, move, _ = play_until(ana, lambda _, move: move["type"] == "take_pile")
    checked = check(ana, game, [], move)
    assert (checked["refusal"], checked["preview"]) == (None, None)


@pytest.mark.parametrize("before", [[DRAW], [NOT_MELDED] * 31, {}, [None], "meld"])
def test_only_thirty_melds_can_go_before(sqlite_api, before):
    ana = sqlite_api.guest()
    game = ana.post("/v1/games")
    assert list(send(ana, game, before, eager_move(game)).json["errors"]) == ["before"]


def test_a_game_says_how_to_take_the_pile_and_how_many_canastas_go_out(sqlite_api):
    ana = sqlite_api.guest()
    game, *_ = play_until(ana, lambda _, move: move["type"] == "take_pile")
    taken = ana.move(game, {"type": "take_pile", "melds": game["pile"]["take_with"]})["game"]
    assert (taken["pile"]["size"], taken["pile"]["take_with"]) == (0, None)
    partnership = ana.post("/v1/games", {"ruleset": "partnership"})
    assert (game["canastas_to_go_out"], partnership["canastas_to_go_out"]) == (2, 1)


def test_a_hint_after_melds_is_the_hint_once_they_are_played(sqlite_api):
    ana = sqlite_api.guest()
    game, before, *_ = play_until(ana, lambda before, _: len(before) > 1)
    path = f"/v1/games/{game['id']}/hint"
    assert ana.post(path) == ana.get(path)
    ahead = ana.post(path, {"before": before})
    refused = ana.request("POST", path, {"before": [before[0], NOT_MELDED]})
    assert (refused.status, refused.json["move_index"]) == (422, 1)
    assert ana.get(f"/v1/games/{game['id']}") == game
    send(ana, game, before[:-1], before[-1])
    assert ana.get(path) == ahead


def test_a_sealed_game_gives_no_hint_after_melds_either(sqlite_api):
    ana = sqlite_api.guest()
    ana.refused(403, "hints_disabled", "POST", f"/v1/games/{ana.start_daily()['id']}/hint")


@pytest.mark.parametrize(
    ("on_table", "laid", "spoiled"),
    [
        ("KC KC KD KD KH KH KS", ["2C"], ["K"]),
        ("KC KC KD KD KH KH", ["KS", "2C"], ["K"]),
        ("KC KC KD KD KH KH", ["2C"], []),
        ("KC KC KD KD KH KH KS", ["KS"], []),
        ("KC KC KD KD KH KH KS JK", ["2C"], []),
    ],
)
def test_only_the_first_wild_card_on_seven_naturals_spoils_a_canasta(on_table, laid, spoiled):
    seen = view(position("KS 2C 4C 5C", melds=[on_table]), 0)
    assert planning.spoiled(seen, seen.try_laying(meld({"K": laid}))) == spoiled
