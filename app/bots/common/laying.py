"""Legal ways to lay cards: opening, taking the pile and going out.

The engine has searches of its own for `legal_moves`, but it is free to change which of several
moves they find, and a released computer's choice may never change.
"""

from collections.abc import Iterator
from typing import TypeAlias

from app.bots.common.sorted_view import SortedView
from app.engine import Move, View
from app.engine.cards import BLOCKERS, JOKER, RANK, RANK_VALUE, VALUE, WILDS, Card, value_of
from app.engine.melding import lay
from app.engine.moves import discard, meld, take_pile
from app.engine.sides import CANASTA_SIZE, MOST_WILDS, is_frozen_for

Layout: TypeAlias = dict[str, list[Card]]


def wilds_in(move: Move) -> int:
    return sum(card in WILDS for group in move.melds for card in group.cards)


def might_take(view: View) -> bool:
    """Whether the top card has the naturals or the meld that it needs. Most often it has not."""
    top = view.pile[-1]
    if top in BLOCKERS:
        return False
    held = [RANK[card] for card in view.hand].count(RANK[top])
    if is_frozen_for(view.ruleset, view.side, view.pile):
        return held >= 2
    return held >= 1 or RANK[top] in view.side.melds


def cheapest_take(position: SortedView) -> Move | None:
    """A legal way to take the pile, with the fewest wild cards and then the fewest naturals."""
    view = position.view
    top = view.pile[-1]
    if top in BLOCKERS:
        return None
    rank = RANK[top]
    held = position.naturals.get(rank, [])
    if len(held) < 2 and is_frozen_for(view.ruleset, view.side, view.pile):
        return None
    if not position.melds:
        return cheapest_opening(position, top)
    if rank in position.melds and not is_frozen_for(view.ruleset, view.side, view.pile):
        move = take_pile({})
    elif len(held) >= 2:
        move = take_pile({rank: held[:2]})
    elif held and position.wilds:
        move = take_pile({rank: [held[0], position.wilds[0]]})
    else:
        return None
    # Each of these spends two cards at most, and only leaving fewer than two could be refused.
    return move if len(view.hand) >= 4 or view.can_lay(move) else None


def cheapest_opening(position: SortedView, top: Card = "") -> Move | None:
    """First melds that spend the fewest wild cards. With a `top` card they take the pile."""
    naturals = position.naturals
    ranks = [rank for rank, cards in naturals.items() if len(cards) >= 2 and rank != top[:1]]
    at_most = value_of(position.wilds) + (VALUE[top] * (position.held(top[0]) + 1) if top else 0)
    for rank in ranks:
        at_most += RANK_VALUE[rank] * len(naturals[rank])
    if at_most < position.side.opening_minimum:
        return None
    ranks.sort(key=lambda rank: (-RANK_VALUE[rank] * len(naturals[rank]), -len(naturals[rank])))
    for wilds in _wilds_to_spend(position.wilds):
        layout = _reach_minimum(position, ranks, wilds, top)
        if layout:
            move = take_pile(layout) if top else meld(layout)
            keeps_two = len(position.view.hand) - sum(map(len, layout.values())) >= 2
            # The layout obeys every rule but the one about being left with too few cards.
            if keeps_two or (top and position.view.can_lay(move)):
                return move
    return None


def _wilds_to_spend(wilds: list[Card]) -> Iterator[list[Card]]:
    """Each choice of wild cards: fewest first, and twos before jokers."""
    yield []
    twos = len(wilds) - wilds.count(JOKER)
    for count in range(1, len(wilds) + 1):
        for start in range(max(0, twos - count), min(twos, len(wilds) - count) + 1):
            yield wilds[start : start + count]


def _reach_minimum(
    position: SortedView, ranks: list[str], wilds: list[Card], top: Card
) -> Layout | None:
    """Lay all of `wilds`, and `ranks` in their order until the minimum is met."""
    naturals = position.naturals
    missing = position.side.opening_minimum - value_of(wilds)
    layout: Layout = {}
    if top:
        layout[RANK[top]] = list(naturals[RANK[top]])
        missing -= VALUE[top] * (len(naturals[RANK[top]]) + 1)
    spare = list(wilds)
    for rank in ranks:
        if missing <= 0 and layout:
            break
        cards = naturals[rank]
        if len(cards) > 2 or spare:
            layout[rank] = list(cards) if len(cards) > 2 else [*cards, spare.pop()]
            missing -= RANK_VALUE[rank] * len(cards)
    if missing > 0:
        return None
    for rank in sorted(layout, key=lambda rank: -len(naturals[rank])):
        while spare and len(layout[rank]) - len(naturals[rank]) < MOST_WILDS:
            layout[rank].append(spare.pop())
    return None if spare else layout


def closing_move(seen: View) -> Move | None:
    """A legal meld that makes a new canasta, with as few wild cards as can be."""
    position = SortedView(seen)
    for rank, gap in sorted(position.canasta_gaps.items(), key=lambda item: item[1]):
        if (missing := CANASTA_SIZE - position.laid(rank)) > 0:
            cards = position.naturals.get(rank, [])[:missing] + position.wilds[::-1][:gap]
            if seen.can_lay(move := meld({rank: cards})):
                return move
    return None


def goes_out(view: View, move: Move) -> bool:
    """Whether a legal move lays all of the hand, or all but a card that must then be played too."""
    is_laying = move.type in ("meld", "take_pile")
    return is_laying and len(lay(view.ruleset, view.side, view.hand, view.pile, move).hand) < 2


def way_out(position: SortedView) -> Move | None:
    """The next move of going out in this play phase, if that can be done."""
    gaps, needed = position.canasta_gaps, position.view.ruleset.canastas_to_go_out
    if len(gaps) < needed or sum(sorted(gaps.values())[:needed]) > len(position.wilds):
        return None
    melds, threes = position.melds, position.threes
    stuck = len(threes) if len(threes) < 3 else 0
    stuck += sum(len(cards) == 1 and rank not in melds for rank, cards in position.naturals.items())
    if stuck > 1:
        return None
    layout = lay_everything(position, may_keep_wild=not stuck)
    if layout is None:
        return None
    if len(threes) >= 3:
        layout["3"] = threes
    move = meld(layout)
    return move if move.melds else discard(position.view.hand[0])


def lay_everything(position: SortedView, may_keep_wild: bool) -> Layout | None:
    """Every natural that has a place and every wild card, if that gives the side its canastas."""
    melds, wilds = position.melds, list(position.wilds)
    layout = {
        rank: list(cards)
        for rank, cards in position.naturals.items()
        if len(cards) > 1 or rank in melds
    }
    size = {rank: len(laid.cards) for rank, laid in melds.items() if rank != "3"}
    for rank, cards in layout.items():
        size[rank] = size.get(rank, 0) + len(cards)
    room = {rank: MOST_WILDS - (melds[rank].wilds if rank in melds else 0) for rank in size}

    def add_wilds(rank: str, count: int) -> None:
        layout.setdefault(rank, []).extend([wilds.pop() for _ in range(count)])
        size[rank] += count
        room[rank] -= count

    pairs = [rank for rank in size if size[rank] == 2]
    if len(pairs) > len(wilds):
        return None
    for rank in pairs:
        add_wilds(rank, 1)
    for rank in sorted(size, key=lambda rank: -size[rank]):
        if 0 < CANASTA_SIZE - size[rank] <= min(room[rank], len(wilds)):
            add_wilds(rank, CANASTA_SIZE - size[rank])
    canastas = [rank for rank in size if size[rank] >= CANASTA_SIZE]
    if len(canastas) < position.view.ruleset.canastas_to_go_out:
        return None
    natural = [rank for rank in canastas if room[rank] == MOST_WILDS]
    for rank in size:
        if rank not in natural:
            add_wilds(rank, min(room[rank], len(wilds)))
    # A last wild card is better thrown than laid on a natural canasta.
    for rank in natural:
        if len(wilds) > may_keep_wild:
            add_wilds(rank, min(room[rank], len(wilds)))
    return None if len(wilds) > may_keep_wild else layout
