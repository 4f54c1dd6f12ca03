"""A card's score as a discard: its use to us, weighed against what it may give away."""

from dataclasses import dataclass

from app.bots.common.measures import Facts, shortness
from app.bots.common.memory import NextHand, PileMemory
from app.bots.common.sorted_view import SortedView
from app.bots.generation_1.style import Style, weigh
from app.engine.cards import JOKER, RANK, RANK_VALUE, WILD
from app.engine.sides import CANASTA_SIZE


@dataclass
class Option:
    """A natural rank that could be thrown. The higher its scores, the better to throw."""

    rank: str
    spareness: float
    score: float
    """Its spareness and its safety together."""
    risk: float
    """The chance that the next player holds what it needs to take the pile."""
    sure: bool
    """That is plain from their melds or from a known pair."""
    known_pair: bool


class Judge:
    """Scores the cards of one hand as discards."""

    def __init__(self, position: SortedView, style: Style) -> None:
        self.position = position
        self.weights = style.weights["discard"]
        self.next_hand = NextHand(position)
        self.pile = PileMemory(position, self.next_hand) if style.knows_the_pile else None
        self.frozen_for_us = position.frozen or not position.melds
        self.frozen_for_them = position.frozen or not position.their_melds
        self.wild_helps_them = (
            0 if self.frozen_for_them else self.next_hand.chance_of_wild(position.unseen(WILD))
        )
        self.ready = position.canastas_missing <= 0
        self.they_are_ready = position.their_canastas_missing <= 0
        self.they_near_out = shortness(position.their_shortest_hand) if self.they_are_ready else 0

    def option(self, rank: str) -> Option:
        known, unseen = self.next_hand.known.count(rank), self.position.unseen(rank)
        one, pair = self.next_hand.chance_of_one_and_pair(known, unseen)
        melded = rank in self.position.their_melds and not self.frozen_for_them
        known_pair = known >= 2
        sure = melded or known_pair
        risk = 1 if sure else pair + one * self.wild_helps_them
        spareness = weigh(self.weights, self._use(rank, unseen))
        safety = weigh(self.weights, self._danger(rank, risk, sure, known + unseen >= 2))
        if self.pile:
            spareness = weigh(self.weights, self._recalled_use(self.pile, rank), spareness)
            safety = weigh(self.weights, self._recalled_danger(self.pile, rank, risk, sure), safety)
        return Option(rank, spareness, spareness + safety, risk, sure, known_pair)

    def _use(self, rank: str, unseen: int) -> Facts:
        position, held = self.position, self.position.held(rank)
        value, live = RANK_VALUE[rank] / 10, unseen / 4
        facts = {"live_cards": live, "value": value, "caught_value": self.they_near_out * value}
        if rank in position.melds:
            facts["our_canasta" if position.melds[rank].canasta else "our_meld"] = 1
        elif not position.melds:
            facts["opening_value"] = value * position.side.opening_minimum / 100
            facts["opening_pair_value"] = (held >= 2) * facts["opening_value"]
        if held >= 2:
            facts["pair" if held == 2 else "set"] = 1
            facts["long_set"] = held >= 4
            facts["live_pair"] = live
            facts["pair_when_ready"] = self.ready
            if self.frozen_for_us:
                facts["frozen_pair"] = held == 2
                facts["frozen_pair_pile" if held == 2 else "frozen_set_pile"] = position.stake
        return facts

    def _danger(self, rank: str, risk: float, sure: bool, could_pair: bool) -> Facts:
        position, stake = self.position, self.position.stake
        theirs = len(position.their_melds[rank].cards) if rank in position.their_melds else 0
        facts: Facts = {}
        if sure:
            facts["sure_take"] = 1
            facts["sure_take_pile"] = stake
            facts["feeds_canasta"] = 4 <= theirs < CANASTA_SIZE
        else:
            facts["risk"] = risk
            facts["risk_pile"] = risk * stake
            facts["could_pair_pile"] = could_pair * stake
            facts["frozen_risk_pile"] = self.frozen_for_them * risk * stake
            if not position.their_melds:
                facts["unopened_risk"] = risk * position.view.other_side.opening_minimum / 100
                facts["lets_them_open"] = risk * RANK_VALUE[rank] / 10
        if theirs:
            facts["their_canasta"] = theirs >= CANASTA_SIZE
            facts["their_frozen_rank"] = self.frozen_for_them
        return facts

    def _recalled_use(self, pile: PileMemory, rank: str) -> Facts:
        position, view = self.position, self.position.view
        held = position.held(rank)
        partners = view.known[(view.seat + 2) % 4] if view.ruleset.seats > 2 else ()
        return {
            "fed_single": held == 1 and rank in pile.thrown_to_us,
            "fed_pair": held == 2 and rank in pile.thrown_to_us,
            "bait": held >= 3 and self.frozen_for_us and rank not in position.melds,
            "pair_short_hand": (held >= 2) * shortness(len(view.hand)),
            "partner_holds": any(RANK[card] == rank for card in partners),
        }

    def _recalled_danger(self, pile: PileMemory, rank: str, risk: float, sure: bool) -> Facts:
        position, view, stake = self.position, self.position.view, self.position.stake
        doubt = 0 if sure else risk
        passed, threw = rank in pile.passed_by_next, rank in pile.thrown_by_next
        others = view.known[(view.seat + 3) % 4] if view.ruleset.seats > 2 else ()
        return {
            "risk_worth": risk * min(pile.worth_to_them, 12) / 4,
            "risk_small_hand": risk * shortness(view.hand_sizes[position.next_seat]),
            "passed": passed * doubt,
            "passed_pile": passed * doubt * stake,
            "they_threw": threw * doubt,
            "they_threw_pile": threw * doubt * stake,
            "in_pile": min(pile.ranks.count(rank), 3),
            "their_rank_risk": (self.frozen_for_them and rank in position.their_melds) * doubt,
            "known_single_pile": (self.next_hand.known.count(rank) == 1) * stake,
            "other_opponent_holds": any(RANK[card] == rank for card in others),
            "sure_take_when_ready": sure and self.they_are_ready,
        }

    def black_three_score(self) -> float:
        facts: Facts = {
            "three": 1,
            "three_pile": self.position.stake,
            "three_frozen": self.frozen_for_them,
            "three_when_ready": self.ready,
            "three_empty_pile": not self.position.view.pile,
        }
        return weigh(self.weights, facts)

    def wild_score(self) -> float:
        position = self.position
        pairs = sum(len(cards) >= 2 for cards in position.naturals.values())
        facts: Facts = {
            "wild": 1,
            "wild_already_frozen": self.frozen_for_them,
            "wild_pile": position.stake,
            "wild_joker": position.wilds[0] == JOKER,
            "wild_spare": min(len(position.wilds) - 1, 3),
            "wild_pairs": min(pairs, 6) / 2,
            "wild_their_melds": len(position.their_melds) / 5,
            "wild_our_melds": len(position.melds) / 5,
            "wild_their_hand": min(position.view.hand_sizes[position.next_seat], 20) / 10,
            "wild_near_out": self.they_near_out,
            "wild_when_ready": self.ready,
        }
        return weigh(self.weights, facts)
