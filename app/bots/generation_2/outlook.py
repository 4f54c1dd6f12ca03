"""How far a hand is from going out."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.cards import NATURAL_RANKS, WILD
from app.engine.sides import CANASTA_SIZE, MOST_WILDS, Meld


class Outlook(NamedTuple):
    short: float
    """How many more cards it needs for the canastas that let it go out."""
    loose: float
    """How many of its cards, and pairs without a wild card, fit nowhere."""
    canastas: int
    """How many its side would have if it closed all that it can."""

    @property
    def near_canastas(self) -> float:
        """1 if it has the cards for them, falling toward 0."""
        return 2 / (2 + self.short)

    @property
    def near_out(self) -> float:
        """1 if it can go out, falling toward 0."""
        return 2 / (2 + self.short + max(0, self.loose - 1))


def outlook(melds: Mapping[str, Meld], held: Mapping[str, float], needed: int) -> Outlook:
    """`held` counts a hand by rank. For a hidden hand it has the counts to be expected."""
    loose, pairs, gaps = held.get("3", 0), 0.0, []
    for rank in NATURAL_RANKS:
        count = held.get(rank, 0)
        meld = melds.get(rank)
        gap = (CANASTA_SIZE - len(meld.cards) if meld else CANASTA_SIZE) - count
        gaps.append((gap if gap > 0 else 0, MOST_WILDS - meld.wilds if meld else MOST_WILDS))
        if meld:
            continue
        if count <= 1:
            loose += count
        elif count <= 2:
            loose += 2 - count
            pairs += count - 1
        elif count < 3:
            pairs += 3 - count

    gaps.sort()
    wilds, short, canastas = held.get(WILD, 0), 0.0, 0
    for gap, room in gaps[:needed]:
        spent = min(gap, room, wilds)
        wilds -= spent
        short += gap - spent
        canastas += spent == gap
    loose += max(0, pairs - wilds)
    for gap, room in gaps[needed:]:
        if gap > wilds:
            break
        if gap <= room:
            wilds -= gap
            canastas += 1
    return Outlook(short, loose, canastas)
