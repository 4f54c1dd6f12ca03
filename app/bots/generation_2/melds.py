"""What to lay without going out, and what to hold back."""

from collections.abc import Iterator
from typing import TypeAlias

from app.bots.common.laying import wilds_in
from app.bots.common.measures import LARGE_PILE, TIME_TO_WAIT, WORTH_A_PAIR, Facts
from app.bots.generation_2.race import RaceView
from app.bots.generation_2.style import Style
from app.bots.reasons import Aside, Hint, because
from app.engine.cards import RANK, RANK_VALUE, Card
from app.engine.moves import meld
from app.engine.sides import CANASTA_SIZE

Ideas: TypeAlias = Iterator[Hint | Aside]

TOO_MANY_WILDS = 4
"""Medium throws no wild cards, so it has no use for this many while a canasta could be closed."""


def meld_ideas(position: RaceView, style: Style) -> Ideas:
    """Melds that leave two cards or more, best first, and why others are held back."""
    if not position.melds:
        yield from _open(position, style)
        return
    spare = len(position.view.hand) - 2
    yield from _close_canastas(position, style, spare)
    for rank, cards in position.naturals.items():
        count = min(len(cards), spare)
        if count < (1 if rank in position.melds else 3):
            continue
        if position.last_turn:
            yield because(meld({rank: cards[:count]}), "lay_before_stock_ends")
        else:
            yield (_extend if rank in position.melds else _start)(position, style, rank, count)
    if position.last_turn and position.wilds and spare > 0:
        for layout in _places_for(position.wilds[-1], position, spare):
            yield because(meld(layout), "lay_before_stock_ends")


def _cannot_wait(position: RaceView) -> bool:
    """The hand may well be over before this seat plays again."""
    return position.last_turn or position.they_look_ready


def _is_hoarding(position: RaceView, style: Style) -> bool:
    return not style.expert and len(position.wilds) >= TOO_MANY_WILDS


def _open(position: RaceView, style: Style) -> Ideas:
    move = position.opening
    if move is None:
        return
    minimum, spent = position.side.opening_minimum, sum(len(group.cards) for group in move.melds)
    hoarding = _is_hoarding(position, style) and position.canasta_gaps
    if not (hoarding or _cannot_wait(position)):
        facts = position.situation | {
            "wilds_spent": wilds_in(move),
            "cards_spent": spent / 5,
            "short_hand": 4 / (len(position.view.hand) - spent),
            "pairs_left": min(position.pairs - len(move.melds), 6) / 2,
            "high_minimum": minimum >= 90,
            "red_threes": len(position.side.red_threes) / 2,
            "canastas_in_hand": position.ours.canastas,
            "turns_waited": min(len(position.view.discards[position.view.seat]), 10) / 4,
        }
        if not style.scales.favours("open", facts):
            yield Aside("wait_to_open")
            return
    yield because(move, "open", minimum=minimum)


def _close_canastas(position: RaceView, style: Style, spare: int) -> Ideas:
    """The canastas that can be closed, starting with those that take the fewest wild cards."""
    gaps = position.canasta_gaps
    for rank in sorted(gaps, key=lambda rank: (gaps[rank], -RANK_VALUE[rank], rank)):
        naturals, gap = position.naturals.get(rank, []), gaps[rank]
        if not 0 < CANASTA_SIZE - position.laid(rank) <= spare:
            continue
        if not gap:
            yield _lay("complete_canasta", rank, naturals[:spare])
        else:
            finish = _lay("finish_with_wilds", rank, naturals + position.wilds[-gap:])
            yield _why_not_finish(position, style, rank, gap) or finish


def _why_not_finish(position: RaceView, style: Style, rank: str, gap: int) -> Aside | None:
    if _cannot_wait(position) or _is_hoarding(position, style):
        return None
    live, held = position.unseen(rank), position.held(rank)
    natural = rank not in position.melds or not position.melds[rank].wilds
    unhurried = position.view.stock_size >= TIME_TO_WAIT and position.has_time
    if natural and gap == 1 and live == 2 and unhurried:
        return Aside("wait_for_natural", rank)
    facts = position.situation | {
        "wilds_spent": gap,
        "wilds_left": len(position.wilds) - gap,
        "could_be_natural": live / (gap * gap) if natural and live >= gap else 0,
        "live_cards": live / 2,
        "gives_canastas": position.canastas_missing == 1,
        "we_have_canastas": position.canastas_missing <= 0,
        "short_hand": 4 / (len(position.view.hand) - gap - held),
        "spends_pair": (held >= 2 and position.frozen) * position.stake,
    }
    return None if style.scales.favours("finish", facts, rank) else Aside("save_wilds", rank)


def _extend(position: RaceView, style: Style, rank: str, count: int) -> Hint | Aside:
    cards, laid = position.naturals[rank], position.laid(rank)
    spends_pair = len(cards) >= 2 and position.frozen
    if spends_pair and (not style.expert or _can_wait_for(position, WORTH_A_PAIR)):
        if len(cards) > 2:
            return _lay("add_but_keep_pair", rank, cards[2:])
        return Aside("keep_pair", rank)
    if style.expert or len(cards) < 3:
        facts = _holding_facts(position, rank, count) | {
            "on_canasta": laid >= CANASTA_SIZE,
            "nears_canasta": laid < CANASTA_SIZE and laid + count >= 5,
            "pair": len(cards) >= 2,
            "spends_pair": spends_pair,
        }
        if not style.scales.favours("extend", facts, rank):
            return Aside("keep_pair" if spends_pair else "hold_cards", rank)
    return _lay("add_to_meld", rank, cards[:count])


def _start(position: RaceView, style: Style, rank: str, count: int) -> Hint | Aside:
    if style.expert:
        if position.frozen and _can_wait_for(position, LARGE_PILE):
            return Aside("hold_triple", rank)
        view = position.view
        partners = view.known[(view.seat + 2) % 4] if view.ruleset.seats > 2 else ()
        facts = _holding_facts(position, rank, count) | {
            "cards_spent": count - 3,
            "our_melds": len(position.melds) / 3,
            "partner_holds": [RANK[card] for card in partners].count(rank),
        }
        if not style.scales.favours("start", facts, rank):
            return Aside("hold_cards", rank)
    return _lay("start_meld", rank, position.naturals[rank][:count])


def _holding_facts(position: RaceView, rank: str, count: int) -> Facts:
    return position.situation | {
        "short_hand": 4 / (len(position.view.hand) - count),
        "live_cards": position.unseen(rank) / 2,
        "their_rank": rank in position.their_melds,
        "value": RANK_VALUE[rank] / 10,
    }


def _lay(code: str, rank: str, cards: list[Card]) -> Hint:
    return because(meld({rank: cards}), code, rank=rank)


def _can_wait_for(position: RaceView, pile_size: int) -> bool:
    return len(position.view.pile) >= pile_size and position.has_time


def _places_for(wild: Card, position: RaceView, spare: int) -> Iterator[dict[str, list[Card]]]:
    """Where a wild card can go without spoiling a natural canasta."""
    for rank, cards in reversed(position.naturals.items()):
        if len(cards) == 2 and rank not in position.melds and spare >= 3:
            yield {rank: [*cards, wild]}
    for rank, laid in position.melds.items():
        if laid.has_room_for(wild) and laid.canasta != "natural":
            yield {rank: [wild]}
