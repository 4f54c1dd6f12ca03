"""Plain strategies, written as a person might explain their game. None of them has weights."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from app.bots.chance import Chance
from app.bots.common.laying import cheapest_opening, cheapest_take, might_take, way_out
from app.bots.common.sorted_view import SortedView
from app.bots.computers import Bot
from app.engine import DRAW, PASS, Move, View
from app.engine.cards import RANK, RANK_VALUE
from app.engine.moves import discard, meld
from app.engine.sides import CANASTA_SIZE, MOST_WILDS

NEVER = 999

Reluctance = Callable[[SortedView, str], tuple[int, ...]]
"""How loath a player is to throw a rank. The least is thrown."""


def _singles_first(position: SortedView, rank: str) -> tuple[int, ...]:
    return position.held(rank) + position.laid(rank), RANK_VALUE[rank]


def _off_their_melds(position: SortedView, rank: str) -> tuple[int, ...]:
    return rank in position.their_melds and not position.frozen, *_singles_first(position, rank)


def _baiting(position: SortedView, rank: str) -> tuple[int, ...]:
    """Throw from three of a kind, in the hope that the rank comes back to the pair."""
    feeds = rank in position.their_melds and not position.frozen
    return feeds, {3: 0, 1: 1}.get(position.held(rank), 2), position.unseen(rank)


def _counting(position: SortedView, rank: str) -> tuple[int, ...]:
    known = [RANK[card] for card in position.view.known[position.next_seat]].count(rank)
    sure = known >= 2 or (rank in position.their_melds and not position.frozen)
    return sure, position.unseen(rank) + 2 * known + 2 * (position.held(rank) == 2)


def _following(position: SortedView, rank: str) -> tuple[int, ...]:
    """Throw what the next player has thrown."""
    thrown = [RANK[card] for card in position.view.discards[position.next_seat]]
    feeds, *rest = _off_their_melds(position, rank)
    return feeds, rank not in thrown, *rest


def _dearest(position: SortedView, rank: str) -> tuple[int, ...]:
    """Shed the points that would count against the hand, but not from a set."""
    return position.held(rank) > 2, -RANK_VALUE[rank], position.held(rank)


def _echoing(position: SortedView, rank: str) -> tuple[int, ...]:
    """Throw what lies in the pile most often."""
    feeds, *rest = _off_their_melds(position, rank)
    return feeds, -[RANK[card] for card in position.view.pile].count(rank), *rest


def _cheapest(position: SortedView, rank: str) -> tuple[int, ...]:
    """Throw low cards, which help least to open, and keep off their melds even when frozen."""
    return rank in position.their_melds, position.held(rank) > 1, RANK_VALUE[rank]


def _fewest(position: SortedView, rank: str) -> tuple[int, ...]:
    return (position.held(rank),)


@dataclass(frozen=True)
class Strategy:
    """It closes what canastas it can once it lays cards, and goes out as soon as it can."""

    reluctance: Reluctance
    takes_from: int = 1
    """The smallest pile that it takes."""
    opens_from_hand: bool = True
    keeps_sets: bool = False
    """It lays only canastas, until the other side has one."""
    keeps_frozen_pairs: bool = False
    blocks_from: int = NEVER
    """The smallest pile that it throws a wild card on."""
    blocks_again: bool = False
    """Even when the pile is frozen already."""
    conceals: bool = False
    """Unless it takes a pile, it lays nothing until it can go out."""
    spends_wilds: bool = False
    """It melds every pair for which it has a wild card."""
    wilds_a_canasta: int = MOST_WILDS
    """The most that it spends to close one, until the other side has a canasta."""
    opens_with_canasta: bool = False
    """It opens from the hand once that holds a canasta."""

    def __call__(self, view: View, chance: Chance) -> Move:
        if view.phase == "draw":
            wanted = len(view.pile) >= self.takes_from or not view.stock_size
            take = cheapest_take(SortedView(view)) if wanted and might_take(view) else None
            return take or (DRAW if view.stock_size else PASS)
        position = SortedView(view)
        return way_out(position) or self._meld(position) or discard(self._throw(position))

    def _meld(self, position: SortedView) -> Move | None:
        hurried = position.last_turn or position.view.other_side.canastas > 0
        if not position.melds:
            ready = self.opens_from_hand or (self.opens_with_canasta and position.canasta_gaps)
            return cheapest_opening(position) if (ready or hurried) and not self.conceals else None
        spare = len(position.view.hand) - 2
        for rank, gap in position.canasta_gaps.items():
            is_cheap = hurried or gap <= self.wilds_a_canasta
            if is_cheap and 0 < CANASTA_SIZE - position.laid(rank) <= spare:
                cards = position.naturals.get(rank, []) + position.wilds[::-1][:gap]
                return meld({rank: cards[:spare]})
        if self.keeps_sets and not hurried:
            return None
        for rank, cards in position.naturals.items():
            kept = self.keeps_frozen_pairs and position.frozen and len(cards) == 2
            if min(len(cards), spare) >= (1 if rank in position.melds else 3) and not kept:
                return meld({rank: cards[:spare]})
            if self.spends_wilds and position.wilds and len(cards) == 2 and spare >= 3:
                return meld({rank: [*cards, position.wilds[0]]})
        return None

    def _throw(self, position: SortedView) -> str:
        if position.threes:
            return position.threes[0]
        blocks = len(position.view.pile) >= self.blocks_from
        if position.wilds and blocks and (self.blocks_again or not position.frozen):
            return position.wilds[0]
        if not position.naturals:
            return position.wilds[0]
        rank = min(position.naturals, key=lambda rank: self.reluctance(position, rank))
        return position.naturals[rank][0]


IN_THE_POOL: Mapping[str, Bot] = {
    "rusher": Strategy(_singles_first, takes_from=3),
    "trapper": Strategy(_baiting, takes_from=5, keeps_sets=True, blocks_from=4),
    "wall": Strategy(
        _counting, 6, opens_from_hand=False, keeps_sets=True, blocks_from=6, blocks_again=True
    ),
    "high wall": Strategy(_counting, 10, opens_from_hand=False, blocks_from=6, blocks_again=True),
    "club": Strategy(_off_their_melds, takes_from=2, keeps_frozen_pairs=True),
    "grabber": Strategy(_singles_first),
    "follower": Strategy(_following, takes_from=3, keeps_frozen_pairs=True, blocks_from=8),
    "counter": Strategy(_counting, takes_from=4, keeps_sets=True),
    "hider": Strategy(_fewest, takes_from=NEVER, conceals=True),
}
KEPT_OUT: Mapping[str, Bot] = {
    "spender": Strategy(_dearest, takes_from=2, spends_wilds=True),
    "purist": Strategy(_echoing, 4, keeps_frozen_pairs=True, blocks_from=10, wilds_a_canasta=0),
    "ambusher": Strategy(_cheapest, 7, opens_from_hand=False, opens_with_canasta=True),
}
"""No fitting or tuning meets these or their own habits, so they show how strangers fare."""


def any_strategy(random: Random) -> Strategy:
    """The pool's habits in a new mixture, so that the pupil cannot learn its players by rote."""
    return Strategy(
        random.choice((_singles_first, _off_their_melds, _baiting, _counting, _following, _fewest)),
        takes_from=random.choice((1, 2, 3, 5, 8, 12, NEVER)),
        opens_from_hand=random.random() < 0.6,
        keeps_sets=random.random() < 0.4,
        keeps_frozen_pairs=random.random() < 0.5,
        blocks_from=random.choice((3, 6, 9, NEVER, NEVER, NEVER)),
        blocks_again=random.random() < 0.5,
        conceals=random.random() < 0.25,
    )
