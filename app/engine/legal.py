"""Moves that are ready to send, so that a client needs no rules."""

from collections.abc import Iterable, Iterator

from app.engine.cards import RANK, WILD, WILDS, Card, Cards, by_rank, without
from app.engine.going_out import ways_out
from app.engine.moves import ASK, DRAW, NO, PASS, YES, Move, discard, meld, take_pile
from app.engine.opening import opening, richest_opening
from app.engine.play import must_take_pile
from app.engine.refusals import IllegalMove, PileRefusal
from app.engine.sides import is_frozen_for
from app.engine.views import View


def legal_moves(view: View) -> list[Move]:
    """The draw or pass, each distinct discard, and a take and a meld whenever any is legal.

    A move that goes out is listed whenever there is one. So are `ask` and both answers
    whenever they are legal. `resign` never is.
    """
    if not view.to_play:
        return []
    if view.phase == "answer":
        return [YES, NO]
    if view.phase == "draw":
        if view.stock_size:
            return [DRAW, *layings(view)]
        forced = must_take_pile(view.ruleset, view.side, view.hand, view.pile)
        return layings(view) if forced else [PASS, *layings(view)]
    if len(view.hand) > 1:
        can_discard = not view.partner_said
    else:
        can_discard = view.side.canastas >= view.ruleset.canastas_to_go_out
    discards = [discard(card) for card in dict.fromkeys(view.hand)] if can_discard else []
    return layings(view) + ([ASK] if view.can_ask else []) + discards


def going_out(view: View) -> Move | None:
    """A legal move that leaves one card or none: in the draw phase a `take_pile`, else a `meld`."""
    pile = view.pile if view.phase == "draw" else ()
    return next(filter(view.can_lay, ways_out(view.ruleset, view.side, view.hand, pile)), None)


def layings(view: View) -> list[Move]:
    """The listed `take_pile` moves in the draw phase, the listed `meld` moves in the play phase."""
    found = [going_out(view)]
    if not view.side.opened:
        found.append(opening(view))
    else:
        choices = _ways_to_take(view) if view.phase == "draw" else _ways_to_meld(view)
        found += [next(filter(view.can_lay, moves), None) for moves in choices]
    return [move for move in dict.fromkeys(found) if move]


def pile_refusal(view: View) -> IllegalMove | None:
    """Why the seat cannot take the pile in its draw phase."""
    if not view.to_play or view.phase != "draw" or layings(view):
        return None
    if view.side.opened:
        best_try = next((move for moves in _ways_to_take(view) for move in moves), take_pile({}))
    else:
        best_try = richest_opening(view)
    refusal = view.try_laying(best_try)
    return PileRefusal(refusal.code, **refusal.params) if isinstance(refusal, IllegalMove) else None


def lean_take(view: View) -> Move | None:
    """A legal `take_pile` from which no group and no card can be left out, if there is any."""
    if not view.to_play or view.phase != "draw" or not (takes := layings(view)):
        return None
    move = takes[-1]
    while leaner := next(filter(view.can_lay, _with_less(move, view.hand)), None):
        move = leaner
    return move


def _with_less(move: Move, hand: Cards) -> Iterator[Move]:
    """Cheaper takes to try: without a wild card, a group or a card, or with a two for a joker."""
    groups = dict(move.melds)
    singles = [(rank, (card,)) for rank, cards in move.melds for card in reversed(cards)]
    wilds = [(rank, cards) for rank, cards in singles if cards[0] in WILDS]
    for rank, cards in (*wilds, *groups.items(), *singles):
        yield take_pile({**groups, rank: without(groups[rank], cards)})
    twos = [card for card in dict.fromkeys(hand) if card in WILDS and card != "JK"]
    for rank, cards in move.melds:
        if "JK" in cards:
            yield from (take_pile({**groups, rank: (*without(cards, ["JK"]), two)}) for two in twos)


# Any larger move of a side that has opened contains one of the small moves below. So if each of
# these would leave fewer than two cards, the only legal way to lay cards is to go out.
# Each yield gives variants of one move, from most cards to fewest; the first legal one is offered.


def _ways_to_take(view: View) -> Iterator[list[Move]]:
    rank = RANK[view.pile[-1]]
    if rank in ("3", WILD):
        return
    ranks = by_rank(view.hand)
    naturals, wilds = ranks.get(rank, []), ranks.get(WILD, [])
    pair = [take_pile({rank: naturals[:2]})] if len(naturals) >= 2 else []
    if is_frozen_for(view.ruleset, view.side, view.pile):
        yield pair
    elif rank in view.side.melds:
        yield [take_pile({})]
    elif pair:
        yield pair
    elif naturals and wilds:
        yield [take_pile({rank: [naturals[0], wilds[0]]})]


def _ways_to_meld(view: View) -> Iterator[Iterable[Move]]:
    ranks = by_rank(view.hand)
    wilds = ranks.pop(WILD, [])
    ranks.pop("3", None)
    for rank, cards in ranks.items():
        fewest = 1 if rank in view.side.melds else 3
        if len(cards) >= fewest:
            yield _ever_fewer(rank, cards, fewest)
        elif len(cards) == 2 and wilds:
            yield [meld({rank: [*cards, wilds[0]]})]
    for rank, laid in view.side.melds.items():
        if wilds and laid.has_room_for(wilds[0]):
            yield [meld({rank: wilds[:1]})]


def _ever_fewer(rank: str, cards: list[Card], fewest: int) -> Iterator[Move]:
    return (meld({rank: cards[:count]}) for count in range(len(cards), fewest - 1, -1))
