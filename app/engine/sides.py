"""What lies face up: melds, sides and the pile."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from app.engine.cards import BLOCKERS, FREEZERS, RANK, WILD, Card, Cards
from app.engine.moves import Json
from app.engine.rulesets import Ruleset

CANASTA_SIZE = 7
MOST_WILDS = 3


class Meld(NamedTuple):
    rank: str
    cards: Cards
    wilds: int
    """How many of the cards are wild."""

    @property
    def canasta(self) -> Literal["natural", "mixed"] | None:
        if len(self.cards) < CANASTA_SIZE:
            return None
        return "mixed" if self.wilds else "natural"

    def has_room_for(self, card: Card) -> bool:
        if RANK[card] == WILD:
            return self.rank != "3" and self.wilds < MOST_WILDS
        return RANK[card] == self.rank

    def to_json(self) -> Json:
        return {"rank": self.rank, "cards": list(self.cards), "canasta": self.canasta}


def count_canastas(melds: Mapping[str, Meld]) -> int:
    return len([meld for meld in melds.values() if len(meld.cards) >= CANASTA_SIZE])


def opening_minimum(total: int) -> int:
    if total < 0:
        return 15
    if total < 1500:
        return 50
    return 90 if total < 3000 else 120


class Side(NamedTuple):
    total: int
    opening_minimum: int
    melds: Mapping[str, Meld]
    """By rank, lowest first."""
    red_threes: Cards

    @property
    def opened(self) -> bool:
        return bool(self.melds)

    @property
    def canastas(self) -> int:
        return count_canastas(self.melds)

    def to_json(self) -> Json:
        return {
            "total": self.total,
            "opened": self.opened,
            "opening_minimum": self.opening_minimum,
            "red_threes": list(self.red_threes),
            "melds": [meld.to_json() for meld in self.melds.values()],
        }


def frozen_by(pile: Cards) -> Card | None:
    """The wild card or red three nearest the bottom."""
    return next((card for card in pile if card in FREEZERS), None)


def is_frozen_for_all(ruleset: Ruleset, pile: Cards) -> bool:
    return ruleset.pile_always_frozen or not FREEZERS.isdisjoint(pile)


def is_frozen_for(ruleset: Ruleset, side: Side, pile: Cards) -> bool:
    return not side.melds or is_frozen_for_all(ruleset, pile)


def pile_status(
    ruleset: Ruleset, side: Side, pile: Cards
) -> Literal["empty", "blocked", "frozen", "open"]:
    if not pile:
        return "empty"
    if pile[-1] in BLOCKERS:
        return "blocked"
    return "frozen" if is_frozen_for(ruleset, side, pile) else "open"
