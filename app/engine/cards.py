"""Cards: their values and order."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
"""A rank and a suit, such as `TH`, or `JK`."""
Cards: TypeAlias = tuple[Card, ...]

JOKER: Card = "JK"
SUITS = "CDHS"
NATURAL_RANKS = "456789TJQKA"
MELD_RANKS = "3" + NATURAL_RANKS

# A card's place in the pack is part of the seeded deal, so this order can never change.
PACK: Cards = tuple(rank + suit for suit in SUITS for rank in "A23456789TJQK") * 2 + (JOKER,) * 4

WILDS = frozenset({JOKER, "2C", "2D", "2H", "2S"})
RED_THREES = frozenset({"3D", "3H"})
BLACK_THREES = frozenset({"3C", "3S"})
FREEZERS = WILDS | RED_THREES
"""Cards that freeze the pile for both sides."""
BLOCKERS = WILDS | BLACK_THREES
"""Cards that cannot be taken from the top of the pile."""

WILD = "W"
RANK: dict[Card, str] = {card: WILD if card in WILDS else card[0] for card in PACK}
"""A card's rank, or `WILD`. Use this and not the first letter, which would make a joker a jack."""

RANK_VALUE = {**dict.fromkeys("34567", 5), **dict.fromkeys("89TJQK", 10), "A": 20, "2": 20}
VALUE: dict[Card, int] = {card: 50 if card == JOKER else RANK_VALUE[card[0]] for card in PACK}

_IN_HAND_ORDER = [rank + suit for rank in MELD_RANKS + "2" for suit in SUITS] + [JOKER]
_PLACE = {card: place for place, card in enumerate(_IN_HAND_ORDER)}


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort as a player holds them: threes up to aces, then twos, then jokers."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def value_of(cards: Iterable[Card]) -> int:
    return sum([VALUE[card] for card in cards])


def by_rank(cards: Iterable[Card]) -> dict[str, list[Card]]:
    """Split cards by rank, keeping their order. Wild cards stand under `WILD`."""
    ranks: dict[str, list[Card]] = {}
    for card in cards:
        ranks.setdefault(RANK[card], []).append(card)
    return ranks


def without(cards: Iterable[Card], removed: Iterable[Card]) -> Cards:
    """Take out one copy of each removed card that is there."""
    rest = list(cards)
    for card in removed:
        if card in rest:
            rest.remove(card)
    return tuple(rest)
