"""Every hint and lesson names its cards and is true of its position, over hundreds of games.

The same games show that JavaScript says each of them, and each refusal, as the service does.
"""

from collections import Counter
from random import Random

import pytest

from app.analysis.lessons import LESSONS, lesson_from
from app.bots import ADVISERS, computer_move, hint
from app.engine import (
    ASK,
    DRAW,
    NO,
    PASS,
    RULESETS,
    YES,
    IllegalMove,
    Move,
    apply,
    legal_moves,
    new_game,
    pile_refusal,
    view,
)
from app.engine.cards import MELD_RANKS, PACK
from app.engine.messages import cards_in_words, codes
from app.engine.moves import discard, groups_of
from tests.analysis.claims import Claims, misnamed
from tests.bots.tables import table
from tests.support.house_rules import COMBINATIONS
from tests.support.sentences import check_that_javascript_says

GAMES = 300
ANSWERS = [code for code in codes("hint") if code.startswith(("yes_", "no_"))]
RARE = {"draw_to_stay_in", "stay_in_for_partner", *ANSWERS}
"""The games need not bring these about. `tests/bots/test_asking.py` checks each answer's claims."""


def moves_of_game(number):
    """A third are under house rules. Seat 0 often plays any listed move, as a beginner might."""
    random = Random(number)
    rules = random.choice(list(RULESETS.values()) if number % 3 else COMBINATIONS)
    state = new_game(rules, random.choice([500, 1000, 1500]), f"truth-{number}")
    computer, whims = random.choice(["easy-1", "medium-1", "hard-1"]), random.choice([0.1, 0.5, 1])
    while state.status == "active":
        move, seen = computer_move(computer, state), view(state, 0)
        if seen.can_ask:
            move = ASK
        elif state.phase == "answer":
            move = random.choice([YES, NO])
        elif seen.to_play and random.random() < whims:
            move = random.choice(legal_moves(seen))
        yield state, move
        state = apply(state, state.turn, move)


def refusals_at(state, random):
    """Those of some moves that seat 0 might try, and the pile's."""
    hand = list(view(state, 0).hand)
    cards = random.sample(hand, min(len(hand), random.randint(1, 4)))
    rank = cards[0][0] if cards[0][0] in MELD_RANKS else random.choice(MELD_RANKS)
    alike = [card for card in hand if card[0] in (rank, "2")]
    layings = (
        Move(kind, groups_of({rank: some}))
        for kind in ("meld", "take_pile")
        for some in (cards, alike or cards)
    )
    for move in (DRAW, PASS, ASK, YES, discard(random.choice(PACK)), *layings):
        try:
            apply(state, 0, move)
        except IllegalMove as refusal:
            yield refusal
    if refusal := pile_refusal(view(state, 0)):
        yield refusal


@pytest.mark.slow
def test_every_hint_and_lesson_is_true_and_every_sentence_is_the_catalogues():
    met, said, random = Counter(), {}, Random(1)
    for number in range(GAMES):
        level = list(ADVISERS)[number % len(ADVISERS)]
        for state, played in moves_of_game(number):
            if random.random() < 0.1:
                said |= {one.detail: one.to_json() for one in refusals_at(state, random)}
            if state.turn != 0:
                continue
            move, reason = hint(state, level)
            told = [(move, reason.to_json())]
            if lesson := lesson_from(view(state, 0), played):
                assert lesson.better != played
                told.append((lesson.better, lesson.reason()))
            for move, reason in told:
                said[reason["detail"]] = reason
                where = f"game {number}, move {state.version}: {reason['detail']}"
                assert not list(misnamed(state, move, reason["detail"])), where
                claims = Claims(state, move, reason["params"], played)
                for code in filter(None, (reason["code"], reason["params"].get("aside"))):
                    assert claims.hold(code), where
                    met[code] += 1
    assert set(met) >= {*codes("hint"), *codes("aside"), *LESSONS} - RARE
    assert len({one["message"] for one in said.values() if one["code"] in codes("rule")}) >= 18
    check_that_javascript_says(said.values())


def test_mediums_advice_to_stay_in_for_the_partner_is_true():
    melds = ["KC KD KH KS KC KD 2C", "JC JD JH JS JC JD 2D"]
    state = table("8S 8D 8H 9S", "partnership", melds=melds, sizes={2: 12})
    move, reason = hint(state, "medium")
    assert reason.params["aside"] == "stay_in_for_partner"
    assert Claims(state, move, reason.params, move).hold("stay_in_for_partner")


@pytest.mark.parametrize(
    ("detail", "faults"),
    [
        ("Throw the nine of spades. Keep the eight of spades.", []),
        ("Throw the nine of spades. Keep two eights.", ["eights"]),
        ("Throw the nine of clubs.", ["nine of clubs", "9S"]),
        ("Throw one of your nines.", ["9S"]),
    ],
)
def test_a_wrong_or_missing_card_is_noticed(detail, faults):
    assert list(misnamed(table("8S 9S", "two_player"), discard("9S"), detail)) == faults


@pytest.mark.parametrize(
    ("cards", "top", "words"),
    [
        ("8S", "", "the eight of spades"),
        ("JC JD JK", "", "two jacks and the joker"),
        ("6C 6C 6D 2C 2H JK JK", "", "three sixes, two twos and two jokers"),
        ("", "8H", "the pile's eight of hearts"),
    ],
)
def test_cards_are_named_as_a_player_would(cards, top, words):
    assert cards_in_words(cards.split(), top) == words
