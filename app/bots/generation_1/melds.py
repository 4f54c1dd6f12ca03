"""What Medium and Hard lay without going out, and what they hold back."""

from collections.abc import Iterator
from typing import TypeAlias

from app.bots.common.laying import cheapest_opening, wilds_in
from app.bots.common.measures import LARGE_PILE, TIME_TO_WAIT, WORTH_A_PAIR, Facts
from app.bots.common.sorted_view import SortedView
from app.bots.generation_1.style import Style
from app.bots.reasons import Aside, Hint, because
from app.engine.cards import RANK, RANK_VALUE, Card
from app.engine.moves import meld
from app.engine.sides import CANASTA_SIZE

Ideas: TypeAlias = Iterator[Hint | Aside]


def meld_ideas(position: SortedView, style: Style) -> Ideas:
    """Melds that leave two cards or more, best first, and why others are held back."""
    if not position.melds:
        yield from _open(position, style)
        return
    melds, spare = position.melds, len(position.view.hand) - 2
    for rank, cards in position.naturals.items():
        if position.canasta_gaps.get(rank) == 0 and 0 < CANASTA_SIZE - position.laid(rank) <= spare:
            yield _lay("complete_canasta", rank, cards[:spare])
    if position.wilds:
        yield from _finish_with_wilds(position, style, spare)
    for rank, cards in position.naturals.items():
        fewest = 1 if rank in melds else 3
        if len(cards) < fewest or spare < fewest:
            continue
        count = min(len(cards), spare)
        if position.last_turn:
            yield because(meld({rank: cards[:count]}), "lay_before_stock_ends")
        elif rank in melds:
            yield from _extend(position, style, rank, count)
        else:
            yield _start(position, style, rank, count)
    if position.last_turn and position.wilds and spare > 0:
        yield from _unload_wilds(position, spare)


def _open(position: SortedView, style: Style) -> Ideas:
    move = cheapest_opening(position)
    minimum = position.side.opening_minimum
    if move is None:
        return
    spent = {rank: len(cards) for rank, cards in move.melds}
    pairs_left = sum(
        len(cards) >= 2 for rank, cards in position.naturals.items() if rank not in spent
    )
    facts: Facts = {
        "wilds_spent": wilds_in(move),
        "cards_spent": sum(spent.values()) / 5,
        "short_hand": 2 / (len(position.view.hand) - sum(spent.values())),
        "pairs_left": min(pairs_left, 4) / 2,
        "high_minimum": minimum >= 90,
    }
    if position.last_turn or style.favours(position, "open", facts):
        yield because(move, "open", minimum=minimum)
    else:
        yield Aside("wait_to_open")


def _finish_with_wilds(position: SortedView, style: Style, spare: int) -> Ideas:
    """Canastas that wild cards would complete, the cheapest first."""
    gaps = position.canasta_gaps
    for gap, _, rank in sorted((gaps[rank], -RANK_VALUE[rank], rank) for rank in gaps):
        if not gap or gap + position.held(rank) > spare:
            continue
        if not position.last_turn and (aside := _why_not_finish(position, style, rank, gap)):
            yield aside
        else:
            cards = [*position.naturals.get(rank, ()), *position.wilds[-gap:]]
            yield _lay("finish_with_wilds", rank, cards)


def _why_not_finish(position: SortedView, style: Style, rank: str, gap: int) -> Aside | None:
    live, held = position.unseen(rank), position.held(rank)
    natural = rank not in position.melds or not position.melds[rank].wilds
    unhurried = position.their_canastas_missing > 0 and position.view.stock_size >= TIME_TO_WAIT
    if natural and gap == 1 and live == 2 and unhurried:
        return Aside("wait_for_natural", rank)
    facts: Facts = {
        "wilds_spent": gap,
        "wilds_left": min(len(position.wilds) - gap, 3),
        "could_be_natural": live / (gap * gap) if natural and live >= gap else 0,
        "live_cards": live / 2,
        "gives_canastas": position.canastas_missing == 1,
        "short_hand": 2 / (len(position.view.hand) - gap - held),
        "spends_pair": (held >= 2 and position.frozen) * position.stake,
    }
    return None if style.favours(position, "finish", facts) else Aside("save_wilds", rank)


def _extend(position: SortedView, style: Style, rank: str, count: int) -> Ideas:
    cards = position.naturals[rank]
    aside = _why_not_extend(position, style, rank, count)
    if aside is None:
        yield _lay("add_to_meld", rank, cards[:count])
    elif len(cards) > 2:
        yield _lay("add_but_keep_pair", rank, cards[2:])
    else:
        yield aside


def _why_not_extend(position: SortedView, style: Style, rank: str, count: int) -> Aside | None:
    pair = position.held(rank) >= 2
    spends_pair = pair and position.frozen
    if spends_pair and (not style.holds_melds_back or _can_wait_for(position, WORTH_A_PAIR)):
        return Aside("keep_pair", rank)
    if not style.holds_melds_back:
        return None
    laid = position.laid(rank)
    facts: Facts = {
        "on_canasta": laid >= CANASTA_SIZE,
        "short_hand": 2 / (len(position.view.hand) - count),
        "live_cards": position.unseen(rank) / 2,
        "nears_canasta": laid < CANASTA_SIZE and laid + count >= 5,
        "pair": pair,
        "spends_pair": spends_pair,
        "their_rank": rank in position.their_melds,
    }
    if style.favours(position, "extend", facts):
        return None
    return Aside("keep_pair" if spends_pair else "hold_cards", rank)


def _start(position: SortedView, style: Style, rank: str, count: int) -> Hint | Aside:
    view = position.view
    if style.holds_melds_back:
        if position.frozen and _can_wait_for(position, LARGE_PILE):
            return Aside("hold_triple", rank)
        partners = view.known[(view.seat + 2) % 4] if view.ruleset.seats > 2 else ()
        facts: Facts = {
            "cards_spent": count - 3,
            "short_hand": 2 / (len(view.hand) - count),
            "live_cards": position.unseen(rank) / 2,
            "their_rank": rank in position.their_melds,
            "our_melds": len(position.melds) / 5,
            "value": RANK_VALUE[rank] / 10,
            "partner_holds": [RANK[card] for card in partners].count(rank),
        }
        if not style.favours(position, "start", facts):
            return Aside("hold_cards", rank)
    return _lay("start_meld", rank, position.naturals[rank][:count])


def _lay(code: str, rank: str, cards: list[Card]) -> Hint:
    return because(meld({rank: cards}), code, rank=rank)


def _can_wait_for(position: SortedView, pile_size: int) -> bool:
    return len(position.view.pile) >= pile_size and position.their_canastas_missing > 0


def _unload_wilds(position: SortedView, spare: int) -> Ideas:
    wild = position.wilds[-1]
    for rank, cards in reversed(position.naturals.items()):
        if len(cards) == 2 and rank not in position.melds and spare >= 3:
            yield because(meld({rank: [*cards, wild]}), "lay_before_stock_ends")
    for rank, laid in position.melds.items():
        if laid.has_room_for(wild) and laid.canasta != "natural":
            yield because(meld({rank: [wild]}), "lay_before_stock_ends")
