"""What holds for every computer: legal, blind to hidden cards, and the same everywhere."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from app.bots import COMPUTERS, DAILY_COMPUTER, DAILY_COMPUTERS, LEVELS, computer_move, hint, par
from app.bots.common.laying import way_out
from app.bots.common.sorted_view import SortedView
from app.engine import RESIGN, RULESETS, TWO_PLAYER, apply, new_game, view
from app.engine.cards import RANK, WILD
from app.engine.legal import going_out
from app.engine.messages import codes
from tests.bots.recordings import fingerprint, self_play
from tests.bots.tables import EASY, HARD, MEDIUM, STEADY, silly_game, table, turn
from tests.support.positions import reshuffled

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module", params=RULESETS)
def states(request):
    """Positions from silly games, and from a sensible one."""
    rng = Random(request.param)
    rules = RULESETS[request.param]
    silly = [state for _ in range(8) for state in silly_game(request.param, rng, 300)]
    return silly + [state for state, _ in self_play(HARD, rules, 3000, "sensible")]


def test_the_levels_and_the_daily_name_known_versions():
    assert list(LEVELS) == ["easy", "steady", "medium", "hard"]
    assert DAILY_COMPUTER in DAILY_COMPUTERS
    assert {*LEVELS.values(), *DAILY_COMPUTERS} <= set(COMPUTERS)


@pytest.mark.parametrize("computer", COMPUTERS)
@pytest.mark.slow
def test_every_move_is_legal_and_canonical(states, computer):
    for state in states:
        move = computer_move(computer, state)
        assert move == move.canonical()
        assert apply(state, state.turn, move).status != "resigned"


def test_hidden_cards_change_no_move_and_no_hint(states):
    rng = Random(1)
    pairs = [(state, reshuffled(state, state.turn, rng)) for state in states[::7]]
    assert sum(state.hands != other.hands for state, other in pairs) > len(pairs) / 2
    for state, other in pairs:
        assert hint(state) == hint(other._replace(seed="another"))
        for computer in COMPUTERS:
            assert computer_move(computer, state) == computer_move(computer, other)


@pytest.mark.slow
def test_a_hint_is_hards_move_with_a_whole_sentence(states):
    for state in states[::2]:
        move, reason = hint(state)
        assert move == computer_move(LEVELS["hard"], state)
        assert re.fullmatch(r"[A-Z][a-zA-Z0-9 ,.:']+\.", reason.detail)
        assert reason.code in codes("hint")
        if "card" in reason.params:
            assert reason.params["card"] == (move.card or state.pile[-1])


def test_a_hint_as_json():
    shown = {"pile": "2H 4C 4D 5C 5D 6C 6D 7C", "melds": ["AC AD AH"], "sizes": {1: 15}}
    state = table("KC KD KH 3C 9S", "two_player", **shown)
    assert json.loads(json.dumps(hint(state).reason.to_json())) == {
        "code": "black_three",
        "message": "hint.black_three",
        "detail": "Throw the three of clubs: nobody can take the pile with a black three on top. "
        "Keep three kings in hand: a pair of them can take the large frozen pile.",
        "params": {
            "card": "3C",
            "cards": ["3C"],
            "aside": "hold_triple",
            "held": "K",
            "kept": ["KC", "KD", "KH"],
        },
    }


def test_a_way_out_is_found_whenever_the_engine_knows_one(states):
    views = [view(state, state.turn) for state in states if state.phase == "play"]
    found = [(going_out(seen), way_out(SortedView(seen))) for seen in views if len(seen.hand) > 1]
    assert any(engines for engines, _ in found)
    assert all(bool(engines) == bool(ours) for engines, ours in found)


def test_the_count_of_unseen_cards_is_true(states):
    for state in states[::11]:
        hidden = [RANK[card] for card in state.stock]
        known = []
        for seat in set(range(state.ruleset.seats)) - {state.turn}:
            hidden += [RANK[card] for card in state.hands[seat]]
            known += [RANK[card] for card in state.known[seat]]
        position = SortedView(view(state, state.turn))
        for rank in "4JKA" + WILD:
            assert position.unseen(rank) == hidden.count(rank) - known.count(rank)


@pytest.mark.parametrize("computer", COMPUTERS)
@pytest.mark.parametrize(
    ("hand", "shown"),
    [
        ("2C", {"melds": ["KC KD KH KS KC KD", "JC JD JH JS JC JD JH"]}),
        ("KH", {"melds": ["KC KD KH KS KC KD", "JC JD JH JS JC JD JH"]}),
        ("2C 2D JK JK", {"melds": ["KC KD 2H 2S 2C"]}),
        ("3C 3S 3C", {"melds": ["KC KD KH"]}),
        ("9S 9D", {"phase": "draw", "stock_size": 0, "pile": "4C KS", "melds": ["KC KD KH"]}),
        ("9S", {"phase": "draw", "stock_size": 0, "pile": "KS", "melds": ["KC KD KH"]}),
    ],
)
def test_a_tight_corner_is_played_to_the_end_of_the_turn(computer, hand, shown):
    state = table(hand, "two_player", **shown)
    _, after = turn(computer, state)
    assert after.scoresheet or after.turn == 1


@pytest.mark.parametrize(
    ("computer", "rory"), [(EASY, "medium-1"), (STEADY, "medium-2"), ("easy-2", "hard-3")]
)
def test_rory_plays_better_than_the_level_in_an_easier_game(computer, rory):
    played = list(self_play(computer, RULESETS["partnership"], 3000, "rory"))
    differing = {state.turn for state, move in played if move != computer_move(rory, state)}
    assert differing == {0, 1, 3}


def test_a_finished_game_has_no_move():
    state = apply(new_game(TWO_PLAYER, 3000, "over"), 0, RESIGN)
    with pytest.raises(ValueError, match="game is over"):
        hint(state)
    with pytest.raises(ValueError, match="game is over"):
        computer_move(MEDIUM, state)


@pytest.mark.parametrize(
    ("computer", "hard"), [("medium-1", "hard-1"), (STEADY, "hard-2"), ("medium-3", "hard-3")]
)
def test_par_is_the_score_of_the_same_generations_hard(ruleset, computer, hard):
    state = new_game(RULESETS[ruleset], 3000, "par")
    while state.status == "active":
        move = computer_move(computer if state.turn else hard, state)
        state = apply(state, state.turn, move)
    assert par(RULESETS[ruleset], 3000, "par", computer) == state.result.score


@pytest.mark.parametrize("hash_seed", ["1", "2"])
@pytest.mark.slow
def test_another_process_with_another_hash_seed_plays_the_same(hash_seed):
    script = (
        "from app.bots import COMPUTERS\n"
        "from tests.bots.recordings import RULESETS, fingerprint\n"
        "for c in COMPUTERS:\n"
        "    for r in RULESETS.values(): print(fingerprint(c, r, 3000, 'hash')['moves_sha256'])"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert printed.split() == [
        fingerprint(computer, rules, 3000, "hash")["moves_sha256"]
        for computer in COMPUTERS
        for rules in RULESETS.values()
    ]
