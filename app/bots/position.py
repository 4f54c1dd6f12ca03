"""A seat's view, with the hand sorted as a player would hold it."""

from app.engine import View
from app.engine.cards import WILD, by_rank


class Position:
    __slots__ = ("melds", "naturals", "side", "their_melds", "threes", "view", "wilds")

    def __init__(self, view: View) -> None:
        self.view = view
        self.naturals = by_rank(view.hand)
        """By rank, lowest first."""
        self.wilds = self.naturals.pop(WILD, [])
        """Twos, then jokers."""
        self.threes = self.naturals.pop("3", [])
        self.side = view.side
        self.melds = self.side.melds
        self.their_melds = view.other_side.melds
