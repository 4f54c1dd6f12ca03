from hashlib import sha256

import pytest

from app.engine import RULESETS, TWO_PLAYER, new_game
from app.engine.deal import deal, deck


def test_a_pinned_deal():
    state = new_game(TWO_PLAYER, 3000, "example")
    assert " ".join(deck("example", 1)[:8]) == "JK 2H 2C AH 9D 7H TS 9D"
    assert " ".join(deck("example", 2)[:8]) == "2C JD 3C 4S 9H 7S QH JC"
    assert " ".join(state.hands[0]) == "7H 9D 9D 9S TS JC QC QH AH 2C 2H 2S JK JK JK"
    assert " ".join(state.hands[1]) == "5H 5S 6S 8D 8S 8S TC JD JH KD KH KS AC AD 2S"
    assert (state.pile, len(state.stock)) == (("8D",), 77)


def deal_by_the_book(ruleset, seed, number):
    pack = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"] * 2 + ["JK"] * 4
    order = sorted(range(108), key=lambda i: sha256(f"{seed}:{number}:{i}".encode()).hexdigest())
    stock = [pack[i] for i in order]
    hands = [[stock.pop(0) for _ in range(ruleset.hand_size)] for _ in range(ruleset.seats)]
    pile = [stock.pop(0)]
    while pile[-1] in ("JK", "3D", "3H") or pile[-1][0] == "2":
        pile.append(stock.pop(0))
    threes = [[] for _ in hands]
    for hand, laid in zip(hands, threes, strict=True):
        while three := next((card for card in hand if card in ("3D", "3H")), None):
            hand.remove(three)
            laid.append(three)
            hand.append(stock.pop(0))
    return [sorted(hand) for hand in hands], threes, pile, stock


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_the_deal_follows_the_five_steps_of_the_rules(ruleset):
    for n in range(300):
        hands, threes, pile, stock = deal(ruleset, f"seed-{n}", n % 12 + 1)
        dealt = [sorted(hand) for hand in hands], [*map(list, threes)], list(pile), list(stock)
        assert dealt == deal_by_the_book(ruleset, f"seed-{n}", n % 12 + 1)
