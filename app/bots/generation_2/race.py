"""A seat's sorted view, with an estimate of how near each side is to going out."""

from functools import cached_property

from app.bots.common import ending
from app.bots.common.laying import cheapest_opening
from app.bots.common.measures import Facts, shortness
from app.bots.common.sorted_view import SortedView
from app.bots.generation_2.outlook import Outlook, outlook
from app.engine import Move
from app.engine.cards import NATURAL_RANKS, RANK, WILD, WILDS, value_of

SHORT_HAND = 4


class RaceView(SortedView):
    @cached_property
    def counts(self) -> dict[str, int]:
        """The hand by rank."""
        counts = {rank: len(cards) for rank, cards in self.naturals.items()}
        return counts | {WILD: len(self.wilds), "3": len(self.threes)}

    @cached_property
    def opening(self) -> Move | None:
        return cheapest_opening(self)

    @cached_property
    def ours(self) -> Outlook:
        return outlook(self.melds, self.counts, self.view.ruleset.canastas_to_go_out)

    @cached_property
    def theirs(self) -> Outlook:
        """The outlook of the opponent who seems nearest to going out."""
        view, unseen = self.view, self.unseen_by_rank
        hidden = [size - len(view.known[seat]) for seat, size in enumerate(view.hand_sizes)]
        places = max(1, view.stock_size + sum(hidden) - hidden[view.seat])
        outlooks = []
        for seat in range(1 - view.seat % 2, view.ruleset.seats, 2):
            share = hidden[seat] / places
            held = {rank: unseen[rank] * share for rank in NATURAL_RANKS}
            held[WILD] = max(unseen[WILD] * share, min(self._wilds_saved, hidden[seat] * 0.7))
            for card in view.known[seat]:
                held[RANK[card]] = held.get(RANK[card], 0) + 1
            outlooks.append(outlook(self.their_melds, held, view.ruleset.canastas_to_go_out))
        return max(outlooks, key=lambda one: one.near_out)

    @property
    def _wilds_saved(self) -> float:
        """How many wild cards an opponent probably holds, given that players seldom throw them."""
        view, rules = self.view, self.view.ruleset
        received = rules.hand_size + rules.draw_count * len(view.discards[self.next_seat])
        shown = sum(meld.wilds for meld in self.their_melds.values()) * 2 / rules.seats
        shown += sum(card in WILDS for card in view.discards[self.next_seat])
        share = received / ((rules.seats - 1) * received + view.stock_size)
        return (self.unseen(WILD) + shown) * share - shown

    @property
    def threat(self) -> float:
        """From 0 to 1: how much the other side looks like going out at its next turn."""
        near_out = self.theirs.near_out
        return near_out * near_out

    @property
    def they_look_ready(self) -> bool:
        """Anyone can see that the other side is about to go out."""
        return self.their_canastas_missing <= 0 and self.their_shortest_hand <= SHORT_HAND

    @property
    def has_time(self) -> bool:
        """The hand should last long enough to fight for the pile."""
        return self.their_canastas_missing > 0

    def verdict(self, way_out: Move) -> str:
        return ending.verdict(self, way_out)

    @property
    def they_stall(self) -> float:
        """From 0 to 2, as turns go by and the other side does not open."""
        return 0 if self.their_melds else min(len(self.view.discards[self.next_seat]), 8) / 4

    @cached_property
    def they_hold_back(self) -> bool:
        """They have thrown a wild card or kept three of a rank, so they play for the pile."""
        known = [RANK[card] for card in self.view.known[self.next_seat]]
        kept = any(known.count(rank) >= 3 for rank in set(known) if rank in NATURAL_RANKS)
        return kept or not WILDS.isdisjoint(self.view.discards[self.next_seat])

    @property
    def pairs(self) -> int:
        """How many ranks could take a frozen pile."""
        return sum(len(cards) >= 2 for cards in self.naturals.values())

    @cached_property
    def situation(self) -> Facts:
        """The facts that bear on every choice of whether to take or lay cards."""
        view, threat = self.view, self.threat
        return {
            "always": 1,
            "pile": self.stake,
            "frozen": self.frozen,
            "frozen_pile": self.frozen * self.stake,
            "stock": view.stock_size / 40,
            "late": max(0, 1 - view.stock_size / 20),
            "hand": min(len(view.hand), 24) / 10,
            "their_hand": min(view.hand_sizes[self.next_seat], 24) / 10,
            "they_have_not_opened": not self.their_melds,
            "they_stall": self.they_stall,
            "they_have_canastas": self.their_canastas_missing <= 0,
            "they_near_canastas": 2 * self.theirs.near_canastas,
            "their_melds": len(self.their_melds) / 3,
            "their_canastas": min(view.other_side.canastas, 3),
            "their_short_hand": 2 * shortness(self.their_shortest_hand),
            "they_hold_back": self.they_hold_back,
            "threat": 3 * threat,
            "threat_to_hand": threat * min(value_of(view.hand), 400) / 70,
            "we_near_out": 2 * self.ours.near_out,
        }
