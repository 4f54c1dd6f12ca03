"""The rules for laying cards, by a `meld` or by taking the pile."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.cards import (
    BLOCKERS,
    MELD_RANKS,
    RANK,
    RED_THREES,
    VALUE,
    WILD,
    WILDS,
    Card,
    Cards,
    in_order,
    value_of,
)
from app.engine.moves import Group, Move
from app.engine.refusals import IllegalMove
from app.engine.rulesets import Ruleset
from app.engine.sides import CANASTA_SIZE, MOST_WILDS, Meld, Side, count_canastas, is_frozen_for


class Laid(NamedTuple):
    """The player's hand and the side's melds after a legal move."""

    hand: Cards
    melds: Mapping[str, Meld]


def lay(ruleset: Ruleset, side: Side, hand: Cards, pile: Cards, move: Move) -> Laid:
    """Carry out a `meld` or `take_pile`, or raise `IllegalMove`. It needs no hidden card."""
    taking = move.type == "take_pile"
    additions: dict[str, Cards] = {}
    if taking:
        _check_top_card(ruleset, side, pile, move.melds)
        additions[RANK[pile[-1]]] = pile[-1:]

    left = _hand_after(hand, move.melds)
    if taking:
        left = in_order(left + buried_cards(pile))
    for group in move.melds:
        additions[group.rank] = additions.get(group.rank, ()) + group.cards

    melds = dict(side.melds)
    for rank, cards in additions.items():
        try:
            melds[rank] = _grown(melds.get(rank), rank, cards, len(left))
        except IllegalMove as refusal:
            _blame_group(refusal, rank, move.melds)
            raise
    if len(melds) > len(side.melds):
        melds = {rank: melds[rank] for rank in MELD_RANKS if rank in melds}

    # A meld that leaves one card or none is a concealed going out, which needs no minimum.
    if not side.melds and (taking or len(left) > 1):
        points = points_laid(move, pile)
        if points < side.opening_minimum:
            raise IllegalMove("opening_too_low", points=points, minimum=side.opening_minimum)
    if len(left) < 2:
        check_can_go_out(ruleset, melds, left)
    return Laid(left, melds)


def is_legal(ruleset: Ruleset, side: Side, hand: Cards, pile: Cards, move: Move) -> bool:
    try:
        lay(ruleset, side, hand, pile, move)
    except IllegalMove:
        return False
    return True


def points_laid(move: Move, pile: Cards) -> int:
    """What a move counts toward the opening minimum."""
    top = VALUE[pile[-1]] if move.type == "take_pile" and pile else 0
    return top + sum(value_of(group.cards) for group in move.melds)


def buried_cards(pile: Cards) -> Cards:
    """What taking the pile brings into the hand."""
    return tuple([card for card in pile[:-1] if card not in RED_THREES])


def check_can_go_out(ruleset: Ruleset, melds: Mapping[str, Meld], left: Cards) -> None:
    """Refuse unless the side has its canastas, or the one card `left` would complete them."""
    canastas, needed = count_canastas(melds), ruleset.canastas_to_go_out
    if canastas >= needed:
        return
    if left and canastas == needed - 1 and _completes_a_canasta(left[0], melds):
        return
    raise IllegalMove("cannot_go_out", canastas=canastas, needed=needed)


def _completes_a_canasta(card: Card, melds: Mapping[str, Meld]) -> bool:
    return any(
        len(meld.cards) == CANASTA_SIZE - 1 and meld.has_room_for(card) for meld in melds.values()
    )


def _check_top_card(ruleset: Ruleset, side: Side, pile: Cards, groups: tuple[Group, ...]) -> None:
    top = pile[-1]
    if top in BLOCKERS:
        raise IllegalMove("pile_blocked", card=top)
    rank = RANK[top]
    brought = [RANK[card] for group in groups if group.rank == rank for card in group.cards]
    naturals = brought.count(rank)
    if naturals >= 2:
        return
    if is_frozen_for(ruleset, side, pile):
        raise IllegalMove("pile_frozen", rank=rank)
    if rank not in side.melds and not (naturals and WILD in brought):
        raise IllegalMove("top_card_unusable", rank=rank)


def _hand_after(hand: Cards, groups: tuple[Group, ...]) -> Cards:
    left = list(hand)
    for index, group in enumerate(groups):
        for card in group.cards:
            if card not in left:
                raise IllegalMove("card_not_in_hand", card=card, group_index=index)
            if RANK[card] not in (group.rank, WILD):
                raise IllegalMove("mixed_ranks", card=card, rank=group.rank, group_index=index)
            left.remove(card)
    return tuple(left)


def _grown(meld: Meld | None, rank: str, added: Cards, cards_left: int) -> Meld:
    cards = in_order(meld.cards + added if meld else added)
    size, wilds = len(cards), len([card for card in cards if card in WILDS])
    if rank == "3" and (wilds or size < 3 or cards_left > 1):
        raise IllegalMove("black_threes")
    if size < 3:
        raise IllegalMove("meld_too_short", rank=rank, count=size)
    if size - wilds < 2:
        raise IllegalMove("too_few_naturals", rank=rank, count=size - wilds)
    if wilds > MOST_WILDS:
        raise IllegalMove("too_many_wilds", rank=rank, count=wilds)
    return Meld(rank, cards, wilds)


def _blame_group(refusal: IllegalMove, rank: str, groups: tuple[Group, ...]) -> None:
    ranks = [group.rank for group in groups]
    if rank in ranks:
        refusal.params["group_index"] = ranks.index(rank)
