"""Boundaries of the rules that the conformance cases do not pin."""

import pytest

from app.engine import DRAW, PASS, TWO_PLAYER, IllegalMove, Move, apply, read_move, step, view
from app.engine.moves import Group, discard, meld, take_pile
from app.engine.scoring import result_of, winner_of
from app.engine.sides import frozen_by, opening_minimum, pile_status
from tests.support.positions import cards, position, side_with


def refusal_of(state, move):
    with pytest.raises(IllegalMove) as refused:
        apply(state, 0, move)
    return refused.value.to_json()


def test_the_opening_minimum_at_each_boundary():
    totals = [-5, 0, 1495, 1500, 2995, 3000]
    assert [opening_minimum(total) for total in totals] == [15, 50, 50, 90, 90, 120]


def test_a_refusal_gives_its_sentence_and_the_values_in_it():
    move = meld({"K": cards("KC KD KH"), "4": cards("4C 4D 4H")})
    assert refusal_of(position("KC KD KH 4C 4D 4H 5C 6C"), move) == {
        "code": "opening_too_low",
        "message": "rule.opening_too_low",
        "detail": "These melds count 45; your first meld needs 50.",
        "params": {"points": 45, "minimum": 50},
    }


@pytest.mark.parametrize(
    ("rank", "second", "code"),
    [
        ("6", "6C 6D", "meld_too_short"),
        ("6", "6C 2C 2D", "too_few_naturals"),
        ("6", "6C 6D 2C 2D 2H JK", "too_many_wilds"),
        ("6", "6C 6D 7C", "mixed_ranks"),
        ("6", "6C 6C 6D", "card_not_in_hand"),
        ("3", "3C 3C 3S", "black_threes"),
    ],
)
def test_the_group_at_fault_is_named_as_it_was_sent(rank, second, code):
    state = position("AC AD AH 6C 6D 7C 2C 2D 2H JK 3C 3C 3S")
    move = Move("meld", (Group("A", cards("AC AD AH")), Group(rank, cards(second))))
    refusal = refusal_of(state, move)
    assert (refusal["code"], refusal["params"]["group_index"]) == (code, 1)


def test_a_last_card_that_must_be_melded_is_not_discarded():
    state = position("KS", melds=["KC KD KH KS KC KD"])
    assert refusal_of(state, discard("KS"))["detail"].startswith(
        "Going out takes 1 canasta, and your side would have 0. Finish a canasta first"
    )
    out = apply(state, 0, read_move({"type": "meld", "melds": [{"cards": ["KS"]}]}))
    assert out.scoresheet[0].went_out == 0


def test_a_short_draw_goes_on_with_the_turn():
    state = apply(position("KC", ruleset="two_player", phase="draw", stock="9C 3H"), 0, DRAW)
    assert (state.hands[0], state.phase, state.sides[0].red_threes) == (
        ("9C", "KC"),
        "play",
        ("3H",),
    )


def test_a_tie_at_the_target_deals_another_hand():
    state = position(
        "4C", ruleset="two_player", phase="draw", stock="", total=3005, other_total=3005
    )
    played = step(state, 0, PASS)
    assert played.landed.totals == (3000, 3000)
    assert (played.after.status, played.after.hand_number) == ("active", 2)
    assert [winner_of(totals, 3000) for totals in [(3000, 2995), (2995, 0)]] == [0, None]


@pytest.mark.parametrize(
    ("totals", "result"),
    [
        ((3250, 1800), (3250, 1200, 1000, 5450)),
        ((2100, 3050), (2100, 0, 0, 2100)),
        ((3000, -500), (3000, 3500, 1000, 7500)),
        ((-200, 3000), (-200, 0, 0, -200)),
    ],
)
def test_the_result(totals, result):
    assert result_of(totals, 3000) == result


@pytest.mark.parametrize(
    ("melds", "pile", "status", "freezer"),
    [
        ([], "", "empty", None),
        ([], "9C", "frozen", None),
        ([], "9C 3S", "blocked", None),
        (["KC KD KH"], "3S 9C", "open", None),
        (["KC KD KH"], "3H JK 9C", "frozen", "3H"),
        (["KC KD KH"], "9C 2C", "blocked", "2C"),
    ],
)
def test_the_piles_status(melds, pile, status, freezer):
    assert (pile_status(TWO_PLAYER, side_with(melds), cards(pile)), frozen_by(cards(pile))) == (
        status,
        freezer,
    )


def test_every_seat_remembers_what_was_taken_and_thrown():
    state = position("KC KD 4C 5C", phase="draw", melds=["9C 9D 9H"], pile="3H 6C 9S 7D KS")
    for move in (take_pile({"K": ["KC", "KD"]}), meld({"9": ["9S"]}), discard("6C")):
        state = apply(state, 0, move)
    seen = view(state, 1)
    assert (seen.known[0], seen.discards[0], seen.pile_cards_taken[0]) == (("7D",), ("6C",), 5)
