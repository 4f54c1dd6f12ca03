"""What speaks for and against each discard: a card's use to us, and what it may give away."""

from typing import NamedTuple

from app.bots.common.measures import Facts
from app.bots.common.memory import NextHand, PileMemory
from app.bots.generation_2.race import RaceView
from app.engine.cards import JOKER, RANK, RANK_VALUE, WILD, WILDS
from app.engine.sides import CANASTA_SIZE


class Option(NamedTuple):
    """A natural rank that could be thrown."""

    rank: str
    risk: float
    """The chance that the next player holds what it needs to take the pile."""
    feeds_meld: bool
    known_pair: bool

    @property
    def sure(self) -> bool:
        return self.feeds_meld or self.known_pair


class Judge:
    """Looks at the cards of one hand as discards."""

    def __init__(self, position: RaceView, recalls_the_pile: bool) -> None:
        self.position = position
        self.next_hand = NextHand(position)
        self.pile = PileMemory(position, self.next_hand) if recalls_the_pile else None
        self.frozen_for_us = position.frozen or not position.melds
        self.frozen_for_them = position.frozen or not position.their_melds
        self.wild_helps_them = (
            0 if self.frozen_for_them else self.next_hand.chance_of_wild(position.unseen(WILD))
        )
        self.near_out, self.threat = 2 * position.ours.near_out, 3 * position.threat
        self.their_hand = min(position.view.hand_sizes[position.next_seat], 24) / 10
        self.late = max(0, 1 - position.view.stock_size / 20)
        self.thrown = [RANK[card] for card in reversed(position.view.discards[position.next_seat])]
        """By the next player, the latest first."""

    def option(self, rank: str) -> Option:
        known = self.next_hand.known.count(rank)
        one, pair = self.next_hand.chance_of_one_and_pair(known, self.position.unseen(rank))
        feeds_meld = rank in self.position.their_melds and not self.frozen_for_them
        risk = 1 if feeds_meld else pair + one * self.wild_helps_them
        return Option(rank, risk, feeds_meld, known >= 2)

    def use(self, rank: str) -> Facts:
        position = self.position
        held, value, live = position.held(rank), RANK_VALUE[rank] / 10, position.unseen(rank) / 3
        ours = position.laid(rank) + held
        facts = {"live_cards": live, "value": value, "caught_value": self.threat * value}
        if not position.melds:
            facts["opening_value"] = (held >= 2) * value * position.side.opening_minimum / 100
        if ours > CANASTA_SIZE:
            facts["spare_for_canasta"] = 1
        elif ours >= 4:
            facts["builds_canasta"] = (ours - 3) / 2
            facts["builds_live_canasta"] = live
        if rank in position.melds:
            facts["our_meld"] = 1
        elif held <= 3:
            shape = ("single", "pair", "triple")[held - 1]
            facts[shape] = 1
            facts[f"{shape}_near_out"] = self.near_out
            facts[f"live_{shape}"] = live
        if held >= 2 and self.frozen_for_us:
            facts["frozen_pair" if held == 2 else "frozen_set"] = position.stake
            facts["frozen_live_pair"] = (held == 2) * live * position.stake
        return facts | self._as_trap(rank) if self.pile and self.frozen_for_us else facts

    def _as_trap(self, rank: str) -> Facts:
        """A pair's worth as a trap: it takes a frozen pile if an opponent thinks the rank safe."""
        position, view = self.position, self.position.view
        held, live = position.held(rank), position.unseen(rank)
        shown = [RANK[card] for card in view.known[view.seat]].count(rank)
        feeder = [RANK[card] for card in view.known[view.seat - 1]].count(rank)
        if held != 2 or not live + feeder:
            return {"shown_card": shown > 0, "single_they_hold": held == 1 and feeder > 0}
        if shown == 2:
            return {"shown_pair": 1, "shown_pair_pile": position.stake}
        return {
            "trap": position.stake,
            "trap_looks_safe": position.stake * 2 / (1 + live),
            "trap_they_hold": position.stake * min(feeder, 2),
        }

    def danger(self, option: Option) -> Facts:
        position, stake, rank, risk = self.position, self.position.stake, option.rank, option.risk
        theirs = len(position.their_melds[rank].cards) if rank in position.their_melds else 0
        facts: Facts
        if option.sure:
            facts = {
                "sure_take": 1,
                "sure_take_pile": stake,
                "feeds_canasta": 4 <= theirs < CANASTA_SIZE,
                "their_canasta": theirs >= CANASTA_SIZE,
            }
        else:
            facts = {
                "risk": 2 * risk,
                "risk_pile": 3 * risk * stake,
                "any_risk_pile": (risk > 0) * stake,
                "frozen_risk_pile": 3 * self.frozen_for_them * risk * stake,
                "their_frozen_rank": theirs > 0,
                "their_frozen_rank_risk": 3 * (theirs > 0) * risk * stake,
            }
        if not position.their_melds:
            facts["unopened_risk"] = 2 * risk * position.view.other_side.opening_minimum / 100
            facts["lets_them_open"] = 2 * risk * RANK_VALUE[rank] / 10
        return facts | self._recalled(self.pile, option) if self.pile else facts

    def _recalled(self, pile: PileMemory, option: Option) -> Facts:
        position, rank, risk = self.position, option.rank, option.risk
        doubt = 0 if option.sure else 3 * risk * position.stake
        held = position.held(rank)
        passed, threw = freshness(rank, pile.passed_by_next), freshness(rank, self.thrown)
        return {
            "risk_worth": risk * min(pile.worth_to_them, 12) / 2,
            "risk_their_hand": doubt * self.their_hand,
            "risk_they_hold_back": doubt * position.they_hold_back,
            "high_risk": doubt * risk,
            "risk_late": doubt * self.late,
            "risk_they_stall": doubt * position.they_stall,
            "risk_threat": risk * self.threat,
            "passed": passed,
            "passed_risk": passed * doubt,
            "they_threw": threw,
            "they_threw_risk": threw * doubt,
            "they_threw_twice_risk": (self.thrown.count(rank) >= 2) * doubt,
            "known_single_risk": (rank in self.next_hand.known) * doubt,
            "in_pile": min(pile.ranks.count(rank), 3) / 2,
            "fed_pair": held == 2 and rank in pile.thrown_to_us,
            "bait": held >= 3 and self.frozen_for_us,
            "more_to_follow": (risk == 0 and held >= 2) * position.stake,
        }

    def black_three(self) -> Facts:
        return {
            "three": 1,
            "three_pile": self.position.stake,
            "three_frozen": self.frozen_for_them,
            "three_near_out": self.near_out,
            "three_small_pile": len(self.position.view.pile) < 2,
        }

    def wild(self) -> Facts:
        position = self.position
        return {
            "wild": 1,
            "wild_already_frozen": self.frozen_for_them,
            "wild_pile": position.stake,
            "wild_joker": position.wilds[0] == JOKER,
            "wild_spare": min(len(position.wilds) - 1, 3),
            "wild_in_pile": min(sum(card in WILDS for card in position.view.pile), 3),
            "wild_pairs": min(position.pairs, 8) / 3,
            "wild_their_melds": len(position.their_melds) / 3,
            "wild_our_melds": len(position.melds) / 3,
            "wild_their_hand": self.their_hand,
            "wild_they_hold_back": position.they_hold_back,
            "wild_they_stall": position.they_stall,
            "wild_late": self.late,
            "wild_on_wild": bool(position.view.pile) and position.view.pile[-1] in WILDS,
            "wild_we_have_not_opened": not position.melds,
            "wild_near_canastas": 2 * position.ours.near_canastas,
            "wild_threat": self.threat,
            "wild_near_out": self.near_out,
        }


def freshness(rank: str, latest_first: list[str]) -> float:
    """1 for the latest of these ranks, less for older ones, since hands change, and else 0."""
    return 4 / (4 + latest_first.index(rank)) if rank in latest_first else 0
