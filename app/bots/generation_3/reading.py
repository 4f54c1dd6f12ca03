"""What the table tells of the other side: how it plays, and how soon it will go out."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeAlias

from app.bots.common.measures import Facts, shortness
from app.bots.generation_2.race import RaceView
from app.engine import Move, View
from app.engine.cards import RANK, WILD, WILDS, value_of
from app.engine.rulesets import partner_of
from app.engine.scoring import score_side
from app.engine.sides import CANASTA_SIZE

Guess: TypeAlias = Callable[[str, float, Sequence[float]], float]
"""Gives a chance, from what is asked, a rough chance and the clues.

It is asked about `OUT`, or about a rank, with which the next player might take the pile.
"""
OUT = "out"
"""That the other side goes out before this seat plays again."""

KINDS = "new", "holding", "blocking", "free", "guarded"
TURNS_TO_OPEN = 3
"""Most who want to open have done so by then."""
USUAL_CHANCE_OF_OUT = 0.05
LITTLE_CHANCE_OF_OUT, REAL_CHANCE_OF_OUT = 0.1, 0.35


class Reading(RaceView):
    def __init__(self, view: View, guess: Guess) -> None:
        super().__init__(view)
        self.guess = guess
        self.has_partner = view.ruleset.seats > 2
        self.their_turns = len(view.discards[self.next_seat])
        self.their_cards_laid = sum(len(meld.cards) for meld in self.their_melds.values())

    def needs(self, rank: str) -> bool:
        """Whether the side has an unfinished meld of it."""
        return 0 < self.laid(rank) < CANASTA_SIZE

    @property
    def kind(self) -> str:
        """How the other side plays.

        Unopened, it is `new`, `holding` everything, or `blocking` the pile until that is large.
        Opened, it is `free` with its melds or `guarded`, keeping cards to fight for the pile.
        """
        if not self.their_melds:
            if self.they_hold_back:
                return "blocking"
            return "holding" if self.their_turns >= TURNS_TO_OPEN or self.they_hid else "new"
        in_hand = sum(self.view.hand_sizes[self.next_seat % 2 :: 2])
        is_free = 3 * self.their_cards_laid >= 2 * in_hand and not self.they_hold_back
        return "free" if is_free else "guarded"

    @property
    def they_hid(self) -> bool:
        """In the last hand they went out concealed, or never opened."""
        side = self.next_seat % 2
        return any(
            not row.sides[side].melded or (row.concealed and row.sides[side].going_out > 0)
            for row in self.view.scoresheet[-1:]
        )

    @cached_property
    def they_feed(self) -> float:
        """From 0 to 2: how many of the latest cards thrown to this seat fit its side's melds."""
        latest = self.view.discards[self.view.seat - 1][-4:]
        return sum(RANK[card] in self.melds for card in latest) / 2

    @cached_property
    def totals(self) -> tuple[int, int]:
        """Ours and theirs, with what is on the table."""
        return score_side(self.side, (), 0).total, score_side(self.view.other_side, (), 0).total

    @cached_property
    def habits(self) -> list[float]:
        """The clues that bear on every guess."""
        view, seat = self.view, self.next_seat
        known, thrown = len(view.known[seat]), view.discards[seat]
        return [
            1,
            bool(self.their_melds),
            len(self.their_melds) / 4,
            self.their_cards_laid / 15,
            (not self.their_melds) * view.other_side.opening_minimum / 100,
            min(view.hand_sizes[seat] - known, 24) / 10,
            min(known, 20) / 10,
            min(self.their_turns, 20) / 8,
            self.they_stall,
            self.they_hid,
            self.they_hold_back,
            self.they_feed,
            bool(thrown) and thrown[-1] in WILDS,
            view.pile_cards_taken[seat] > 0,
            self.frozen,
            self.stake,
            view.stock_size / 40,
        ]

    @cached_property
    def chance_of_out(self) -> float:
        view, theirs = self.view, self.theirs
        needed, shortest = view.ruleset.canastas_to_go_out, self.their_shortest_hand
        sizes = sorted((len(meld.cards) for meld in self.their_melds.values()), reverse=True)
        laid = sum(min(size, CANASTA_SIZE) for size in sizes[:needed])
        clues = [
            *self.habits,
            min(theirs.short, 9) / 3,
            min(theirs.loose, 9) / 3,
            2 * theirs.near_canastas,
            2 * theirs.near_out,
            3 * self.threat,
            max(0, self.their_canastas_missing),
            self.their_canastas_missing <= 0,
            (needed * CANASTA_SIZE - laid) / 5,
            2 * shortness(shortest),
            min(shortest, 24) / 10,
            shortest == 1,
            self.unseen(WILD) / 4,
            self.totals[0] >= max(view.target, self.totals[1]),
        ]
        return self.guess(OUT, USUAL_CHANCE_OF_OUT, clues)

    @property
    def they_look_ready(self) -> bool:
        return super().they_look_ready or self.chance_of_out >= REAL_CHANCE_OF_OUT

    @property
    def has_time(self) -> bool:
        return super().has_time and self.chance_of_out < LITTLE_CHANCE_OF_OUT

    def verdict(self, way_out: Move) -> str:
        """Only a lost game is reason to stay in. Waiting for the partner or piles costs more."""
        code = super().verdict(way_out)
        return "go_out" if code in ("stay_in_for_partner", "stay_in_for_piles") else code

    @cached_property
    def situation(self) -> Facts:
        view, (ours, theirs) = self.view, self.totals
        taken, side, out = view.pile_cards_taken, view.seat % 2, self.chance_of_out
        facts = super().situation | {
            "out_next": 8 * out,
            "out_next_to_hand": out * min(value_of(view.hand), 400) / 25,
            "they_feed": self.they_feed,
            "they_hid": self.they_hid,
            "pile_lead": max(-2, min((sum(taken[side::2]) - sum(taken[1 - side :: 2])) / 10, 2)),
            "lead": max(-2, min((ours - theirs) / 1000, 2)),
            "last_hand": max(ours, theirs) >= view.target - 500,
            "we_near_canastas": 2 * self.ours.near_canastas,
            "our_wilds": min(len(self.wilds), 6) / 3,
        }
        if self.has_partner:
            facts["partner_short_hand"] = 2 * shortness(view.hand_sizes[partner_of(view.seat)])
            facts["partner_may_go_out"] = (self.canastas_missing <= 0) * facts["partner_short_hand"]
        return facts
