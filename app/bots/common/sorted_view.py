"""A seat's view, with the hand sorted by rank and the cards on the table counted."""

from functools import cached_property

from app.bots.common.measures import bulk
from app.engine import View
from app.engine.cards import PACK, RANK, WILD, by_rank
from app.engine.sides import CANASTA_SIZE, MOST_WILDS, is_frozen_for_all

_IN_THE_PACK = {rank: len(cards) for rank, cards in by_rank(PACK).items()}


class SortedView:
    """It is made afresh for every move, so the slower counts are made only when asked for."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.naturals = by_rank(view.hand)
        """By rank, lowest first."""
        self.wilds = self.naturals.pop(WILD, [])
        """Twos, then jokers."""
        self.threes = self.naturals.pop("3", [])
        seat, ruleset, pile = view.seat, view.ruleset, view.pile
        self.side, theirs = view.side, view.other_side
        self.melds = self.side.melds
        self.their_melds = theirs.melds
        self.next_seat = (seat + 1) % ruleset.seats
        self.frozen = is_frozen_for_all(ruleset, pile)
        """The pile is frozen for both sides, by a card in it or by a house rule."""
        self.stake = bulk(len(pile))
        """How much rides on the pile."""
        self.last_turn = view.stock_size < ruleset.seats * ruleset.draw_count
        """The stock will be gone before this seat plays again."""
        self.canastas_missing = ruleset.canastas_to_go_out - self.side.canastas
        self.their_canastas_missing = ruleset.canastas_to_go_out - theirs.canastas

    def unseen(self, rank: str) -> int:
        """How many naturals of a rank, or wild cards, are in the stock or hidden in a hand."""
        return self.unseen_by_rank[rank]

    @cached_property
    def unseen_by_rank(self) -> dict[str, int]:
        view = self.view
        seen = view.hand + view.pile
        for seat, known in enumerate(view.known):
            if seat != view.seat:
                seen += known
        for meld in (*self.melds.values(), *self.their_melds.values()):
            seen += meld.cards
        unseen = _IN_THE_PACK.copy()
        for card in seen:
            unseen[RANK[card]] -= 1
        return unseen

    @cached_property
    def canasta_gaps(self) -> dict[str, int]:
        """The ranks that the hand could bring to a canasta, and the wild cards that each takes."""
        gaps = {}
        for rank, meld in self.melds.items():
            gap = CANASTA_SIZE - len(meld.cards) - self.held(rank)
            if gap <= len(self.wilds) and gap <= MOST_WILDS - meld.wilds and rank != "3":
                gaps[rank] = max(gap, 0)
        for rank, cards in self.naturals.items():
            gap = CANASTA_SIZE - len(cards)
            if gap <= MOST_WILDS and gap <= len(self.wilds) and rank not in self.melds:
                gaps[rank] = max(gap, 0)
        return gaps

    def held(self, rank: str) -> int:
        return len(self.naturals.get(rank, ()))

    def laid(self, rank: str) -> int:
        return len(self.melds[rank].cards) if rank in self.melds else 0

    @property
    def their_shortest_hand(self) -> int:
        return min(self.view.hand_sizes[self.next_seat % 2 :: 2])
