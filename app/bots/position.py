"""A seat's view, with the hand sorted and the table read as a player would."""

from app.bots.style import Facts, Style, weigh
from app.engine import View
from app.engine.cards import FREEZERS, JOKER, WILD, by_rank
from app.engine.table import CANASTA_SIZE

LARGE_PILE = 8


class Position:
    """Built afresh for every move, so the costlier readings wait until they are asked for."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.naturals = by_rank(view.hand)
        """By rank, lowest first."""
        self.wilds = self.naturals.pop(WILD, [])
        """Twos, then jokers."""
        self.threes = self.naturals.pop("3", [])
        self.side = view.sides[view.seat % 2]
        self.melds = self.side.melds
        self.their_melds = view.sides[1 - view.seat % 2].melds
        self.next_seat = (view.seat + 1) % view.ruleset.seats
        self.frozen = not FREEZERS.isdisjoint(view.pile)
        """The pile is frozen for both sides."""
        self.stake = min(len(view.pile), 20) / 10
        """How much rides on the pile."""
        self.last_turn = view.stock_size < view.ruleset.seats * view.ruleset.draw_count
        """The stock will be gone before this seat plays again."""
        self.canastas_missing = self.their_canastas_missing = view.ruleset.canastas_to_go_out
        for meld in self.melds.values():
            self.canastas_missing -= len(meld.cards) >= CANASTA_SIZE
        for meld in self.their_melds.values():
            self.their_canastas_missing -= len(meld.cards) >= CANASTA_SIZE
        self._leanings: dict[str, float] = {}
        self._seen = ""

    def unseen(self, rank: str) -> int:
        """How many naturals of a rank, or wild cards, are in the stock or hidden in a hand."""
        if not self._seen:
            view = self.view
            seen = view.hand + view.pile
            for seat, known in enumerate(view.known):
                if seat != view.seat:
                    seen += known
            for meld in (*self.melds.values(), *self.their_melds.values()):
                seen += meld.cards
            # Counting letters is the quickest way. No suit looks like a rank, but a joker does.
            self._seen = "".join(seen).replace(JOKER, "2")
        return 12 - self._seen.count("2") if rank == WILD else 8 - self._seen.count(rank)

    def held(self, rank: str) -> int:
        return len(self.naturals.get(rank, ()))

    def laid(self, rank: str) -> int:
        return len(self.melds[rank].cards) if rank in self.melds else 0

    @property
    def their_shortest_hand(self) -> int:
        return min(self.view.hand_sizes[self.next_seat % 2 :: 2])

    def favours(self, style: Style, decision: str, facts: Facts) -> bool:
        """Whether the situation and a choice's own facts, weighed together, speak for it."""
        weights = style.weights[decision]
        if decision not in self._leanings:
            self._leanings[decision] = weigh(weights, self._situation())
        return weigh(weights, facts, self._leanings[decision]) > 0

    def _situation(self) -> Facts:
        """The facts that bear on every choice of whether to take or lay cards."""
        view, missing = self.view, self.their_canastas_missing
        closing = shortness(self.their_shortest_hand)
        one_meld_away = missing == 1 and any(
            len(meld.cards) in (5, 6) for meld in self.their_melds.values()
        )
        return {
            "always": 1,
            "pile": self.stake,
            "frozen": self.frozen,
            "frozen_pile": self.frozen * self.stake,
            "they_have_not_opened": not self.their_melds,
            "they_have_canastas": missing <= 0,
            "they_near_out": (missing <= 0) * closing,
            "they_near_canastas": one_meld_away * closing,
            "late": max(0, 1 - view.stock_size / 20),
            "we_have_canastas": self.canastas_missing <= 0,
            "hand": min(len(view.hand), 20) / 10,
            "their_hand": min(view.hand_sizes[self.next_seat], 20) / 10,
        }


def shortness(hand_size: int) -> float:
    """1 for a hand of three cards or fewer, falling toward 0 for a large one."""
    return 3 / max(3, hand_size)
