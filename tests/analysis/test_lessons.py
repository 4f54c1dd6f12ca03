"""Each kind of lesson, and the near misses of which a teacher would not be sure."""

import re
from pathlib import Path

import pytest

from app.analysis.lessons import LESSONS, lesson_from
from app.engine import DRAW, apply, view
from app.engine.moves import discard, meld, take_pile
from tests.bots.tables import table

PILE = "4C 5C 6C 7C 4D 5D 6D 7D 4H"
OPENED = {"melds": ["AC AD AH"], "other_melds": ["QC QD QH"], "pile": PILE}
CANASTAS = ["KC KD KH KS KC KD 2C", "JC JD JH JS JC JD 2D"]
READY = {"other_melds": CANASTAS, "sizes": {1: 2}}
NATURAL = "KC KD KH KS KC KD KH"
AHEAD = {"melds": CANASTAS, "other_melds": ["QC QD QH"], "total": 2500}
BEHIND = {**AHEAD, "total": 0, "other_total": 3200}
EIGHTS = meld({"8": ["8D", "8H", "8S"]})

CASES = {
    "fed_their_meld": ("QS 3C 8S", OPENED, discard("QS"), discard("3C")),
    "fed_known_pair": ("9S 4S", {**OPENED, "known": {1: "9C 9D"}}, discard("9S"), discard("4S")),
    "left_big_pile": (
        "9C 9D 8S TS JS",
        {**OPENED, "pile": f"{PILE} AS 9H", "phase": "draw"},
        DRAW,
        take_pile({"9": ["9C", "9D"]}),
    ),
    "missed_winning_out": ("8S 8D 8H 9S", AHEAD, discard("9S"), EIGHTS),
    "went_out_to_lose": ("8S 8D 8H 3S", BEHIND, EIGHTS, discard("3S")),
    "spoiled_natural_canasta": (
        "KS 2C 8S 9S",
        {"melds": [NATURAL[:-3]]},
        meld({"K": ["2C"]}),
        meld({"K": ["KS"]}),
    ),
    "held_canasta": (
        "2H 8S 9S TS",
        {**READY, "melds": ["AC AD AH AS AC AD"]},
        discard("8S"),
        meld({"A": ["2H"]}),
    ),
    "held_opening": ("AC AD AH 8S 9S", READY, discard("8S"), meld({"A": ["AC", "AD", "AH"]})),
}


def lesson(hand, shown, played):
    state = table(hand, "two_player", **shown)
    apply(state, 0, played)
    return lesson_from(view(state, 0), played)


@pytest.mark.parametrize("code", LESSONS)
def test_a_blunder_is_named_with_a_better_move_that_has_no_lesson(code):
    hand, shown, played, better = CASES[code]
    found = lesson(hand, shown, played)
    assert (found.code, found.better) == (code, better)
    assert re.fullmatch(r"[A-Z][a-zA-Z0-9 ,.']+\.", found.reason()["detail"])
    assert lesson(hand, shown, better) is None


@pytest.mark.parametrize(
    ("code", "changes"),
    [
        ("fed_their_meld", {"pile": "4C 5C"}),
        ("fed_their_meld", {"pile": f"2H {PILE}"}),
        ("fed_their_meld", {"house": {"pile_always_frozen": True}}),
        ("fed_known_pair", {"known": {1: "9C 9D 4H 4S"}}),
        ("fed_known_pair", {"other_melds": []}),
        ("left_big_pile", {"pile": "4C 5C 9H"}),
        ("left_big_pile", READY),
        ("missed_winning_out", {"total": 0}),
        ("missed_winning_out", {"house": {"canastas_to_go_out": 3}}),
        ("missed_winning_out", {"other_total": 3450}),
        ("went_out_to_lose", {"stock_size": 2}),
        ("went_out_to_lose", {"other_total": 2000}),
        ("spoiled_natural_canasta", {"melds": ["KC KD KH KS KC 2D"]}),
        ("held_canasta", {"sizes": {1: 12}}),
        ("held_opening", {"other_melds": ["QC QD QH"]}),
    ],
)
def test_the_same_move_is_no_sure_error_at_another_table(code, changes):
    hand, shown, played, _ = CASES[code]
    assert lesson(hand, shown | changes, played) is None


def test_a_wild_card_may_spoil_a_canasta_when_going_out_leaves_it_no_other_place():
    shown = {"melds": [NATURAL, "JC JD JH JS 2H 2S 2D"]}
    assert lesson("2C 9S", shown, meld({"K": ["2C"]})) is None
    assert lesson("2C 9S 8S", shown, meld({"K": ["2C"]})).code == "spoiled_natural_canasta"


def test_going_out_is_judged_with_the_last_card_that_closes_a_canasta():
    shown = {"melds": ["KC KC KD KD KH KH", "4C 4C 4D 4D 4H 4H 2S"], "total": 2100}
    shown |= {"other_melds": ["QC QC QD QD QH QH 2C"], "other_total": 2700, "sizes": {1: 4}}
    fives = meld({"5": ["5C", "5D", "5H"]})
    assert lesson("5C 5D 5H KS", shown, fives) is None
    assert lesson("5C 5D 5H KS", {**shown, "total": 1500}, fives).code == "went_out_to_lose"


@pytest.mark.parametrize(
    ("hand", "kings", "played", "code"),
    [
        ("KS 9C", NATURAL[:-3], discard("9C"), "held_canasta"),
        ("2D 5C 5D 5H 9C", NATURAL, meld({"K": ["2D"]}), "spoiled_natural_canasta"),
    ],
)
def test_no_lesson_advises_going_out_into_a_loss(hand, kings, played, code):
    shown = {**READY, "melds": [kings, "4C 4C 4D 4D 4H 4H 2S"]}
    shown["other_melds"] = ["QC QC QD QD QH QH 2C", CANASTAS[1]]
    assert lesson(hand, shown, played).code == code
    assert lesson(hand, {**shown, "other_total": 2900}, played) is None


def test_a_reason_as_json():
    hand, shown, played, _ = CASES["fed_their_meld"]
    assert lesson(hand, shown, played).reason() == {
        "code": "fed_their_meld",
        "message": "lesson.fed_their_meld",
        "detail": "The other side had melded queens, so the queen of spades offered them a pile "
        "of 10. The three of clubs was safer.",
        "params": {"rank": "Q", "pile": 10, "card": "3C", "thrown": "QS", "cards": ["3C"]},
    }


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("held_canasta", "you could have laid the two of hearts to complete a canasta of aces."),
        ("held_opening", "you could have opened with three aces."),
        ("left_big_pile", "11 cards by melding two nines and the pile's nine of hearts."),
        ("spoiled_natural_canasta", "You put the two of clubs with your kings"),
        ("spoiled_natural_canasta", "Laying the king of spades was better."),
        ("went_out_to_lose", "Throwing the three of spades would have kept a chance"),
    ],
)
def test_a_lesson_names_the_cards(code, words):
    hand, shown, played, _ = CASES[code]
    assert words in lesson(hand, shown, played).reason()["detail"]


def test_the_manual_lists_exactly_the_lessons():
    manual = (Path(__file__).parents[2] / "docs/frontend/reviews.md").read_text()
    assert set(re.findall(r"^\| `(\w+)` \|", manual, re.MULTILINE)) == set(LESSONS)


def test_no_lesson_goes_against_the_partners_answer():
    shown = {"melds": ["KC KD KH KH KS KS 2C"], "house": {"ask_partner": True}}
    winning = view(table("KC KD 5C", "partnership", total=4990, **shown), 0)
    losing = view(table("KC KD 5C", "partnership", other_total=5900, **shown), 0)
    out = meld({"K": ["KC", "KD"]})
    assert lesson_from(winning, discard("5C")).code == "missed_winning_out"
    assert lesson_from(winning._replace(partner_said=False), discard("5C")) is None
    assert lesson_from(losing, out).code == "went_out_to_lose"
    assert lesson_from(losing._replace(partner_said=True), out) is None
