"""Finding a move that goes out, whenever there is one, without listing subsets of the hand."""

from collections.abc import Iterator

from app.engine.cards import RANK, VALUE, WILD, WILDS, Card, Cards, by_rank, without
from app.engine.melding import buried_cards, is_legal
from app.engine.moves import Move, groups_of
from app.engine.rulesets import Ruleset
from app.engine.sides import CANASTA_SIZE, MOST_WILDS, Side


def ways_out(ruleset: Ruleset, side: Side, hand: Cards, pile: Cards = ()) -> Iterator[Move]:
    """Moves that leave one card or none: with a `pile` they take it, and otherwise they meld.

    There is one for each kind of card that could be left over, the empty hand first.
    """
    buried, top = buried_cards(pile), pile[-1:]
    if len(buried) > 1 or (pile and RANK[pile[-1]] in ("3", WILD)):
        return
    ranks = by_rank(hand + top)
    stuck = [
        card
        for rank, cards in ranks.items()
        if rank != WILD and rank not in side.melds and len(cards) < (3 if rank == "3" else 2)
        for card in cards
    ]
    if len(stuck) + len(buried) > 1 or (top and top[0] in stuck):
        return

    keepable = stuck or {(RANK[card], VALUE[card]): card for card in hand}.values()
    choices = [()] + ([] if buried else [(card,) for card in keepable])
    for kept in choices:
        for closed_later in _melds_to_close_later(side, ranks, buried):
            layout = _lay_everything(side, without(hand, kept) + top, closed_later, buried)
            if layout is None:
                continue
            for card in top:
                layout[RANK[card]].remove(card)
            move = Move("take_pile" if pile else "meld", groups_of(layout))
            if (pile or move.melds) and is_legal(ruleset, side, hand, pile, move):
                yield move
                break


def _melds_to_close_later(
    side: Side, ranks: dict[str, list[Card]], buried: tuple[Card, ...]
) -> list[str]:
    """The melds that the pile's one buried card might turn into a canasta; "" for none."""
    if not buried:
        return [""]
    return ["", *side.melds, *ranks] if buried[0] in WILDS else ["", RANK[buried[0]]]


def _lay_everything(
    side: Side, cards: tuple[Card, ...], closed_later: str, buried: tuple[Card, ...]
) -> dict[str, list[Card]] | None:
    """Place every card so as to make the most canastas, or `None` if the wild cards do not fit."""
    layout = by_rank(cards)
    wilds = layout.pop(WILD, [])
    size = {rank: len(meld.cards) for rank, meld in side.melds.items() if rank != "3"}
    room = {rank: MOST_WILDS - side.melds[rank].wilds for rank in size}
    for rank, naturals in layout.items():
        if rank != "3":
            size[rank] = size.get(rank, 0) + len(naturals)
            room.setdefault(rank, MOST_WILDS)

    def add_wilds(rank: str, count: int) -> None:
        layout.setdefault(rank, []).extend(wilds.pop() for _ in range(count))
        size[rank] += count
        room[rank] -= count

    for rank in [rank for rank in size if size[rank] < 3]:
        if not wilds:
            return None
        add_wilds(rank, 1)
    if closed_later in size:
        size[closed_later] += 1
        room[closed_later] -= buried[0] in WILDS
    for rank in sorted(size, key=lambda rank: -size[rank]):
        missing = CANASTA_SIZE - size[rank]
        if 0 < missing <= min(room[rank], len(wilds)):
            add_wilds(rank, missing)
    # Spare wild cards go last of all onto a natural canasta, which they would spoil.
    for rank in sorted(size, key=lambda r: size[r] >= CANASTA_SIZE and room[r] == MOST_WILDS):
        add_wilds(rank, max(0, min(room[rank], len(wilds))))
    return None if wilds else layout
