"""The draw phase: is the pile worth taking?"""

from app.bots.common.ending import STAYING_IN
from app.bots.common.laying import cheapest_take, might_take, wilds_in
from app.bots.common.measures import Facts
from app.bots.generation_2.outlook import outlook
from app.bots.generation_2.race import RaceView
from app.bots.generation_2.style import Style
from app.bots.reasons import Hint, because
from app.engine import DRAW, PASS, Move, View
from app.engine.cards import RANK, WILD, by_rank
from app.engine.melding import buried_cards, lay
from app.engine.sides import CANASTA_SIZE

HUGE_PILE = 12
"""Always worth taking, while the other side cannot go out."""
TINY_PILE = 2
"""Never worth a wild card to a side that has opened."""


def draw_or_take(view: View, style: Style) -> Hint:
    return weigh_pile(RaceView(view), style) if might_take(view) else leave_pile(view)


def leave_pile(view: View) -> Hint:
    return because(DRAW, "draw") if view.stock_size else because(PASS, "pass")


def weigh_pile(position: RaceView, style: Style) -> Hint:
    view, move = position.view, cheapest_take(position)
    if move is None:
        return leave_pile(view)
    if not view.stock_size:
        return because(move, "take_to_play_on")
    laid = sum(len(group.cards) for group in move.melds)
    left = len(view.hand) - laid + len(buried_cards(view.pile))
    if left < 2:
        code = position.verdict(move)
        staying = because(DRAW, "draw_to_stay_in", aside=code)
        return staying if code in STAYING_IN else because(move, code)

    if not _is_worth_taking(position, style, move, left):
        return because(DRAW, "pile_not_worth_it")
    if not position.melds:
        return because(move, "take_to_open", minimum=position.side.opening_minimum)
    if _ours_of_top_rank(position) == CANASTA_SIZE - 1:
        return because(move, "take_for_canasta", card=view.pile[-1])
    return because(move, "take_pile")


def _is_worth_taking(position: RaceView, style: Style, move: Move, left: int) -> bool:
    size = len(position.view.pile)
    if size >= HUGE_PILE and position.their_canastas_missing > 0:
        return True
    if size <= TINY_PILE and position.melds and wilds_in(move):
        return False
    facts = position.situation | _top_card_facts(position, move, left)
    if style.expert:
        facts |= _buried_facts(position, move)
    return style.scales.favours("take", facts)


def _ours_of_top_rank(position: RaceView) -> int:
    rank = RANK[position.view.pile[-1]]
    return position.laid(rank) + position.held(rank)


def _top_card_facts(position: RaceView, move: Move, left: int) -> Facts:
    pile, ours = position.view.pile, _ours_of_top_rank(position)
    return {
        "lone_card": len(pile) == 1,
        "few_cards": min(len(pile), 5) / 2.5,
        "opens": not position.melds,
        "opens_high": not position.melds and position.side.opening_minimum >= 90,
        "wilds_spent": wilds_in(move),
        "cards_spent": sum(len(group.cards) for group in move.melds) / 3,
        "new_meld": RANK[pile[-1]] not in position.melds,
        "makes_canasta": ours == CANASTA_SIZE - 1,
        "nears_canasta": ours in (4, 5),
        "on_canasta": ours >= CANASTA_SIZE,
        "short_hand": 4 / left,
    }


def _buried_facts(position: RaceView, move: Move) -> Facts:
    view, before = position.view, position.ours
    hand, melds = lay(view.ruleset, view.side, view.hand, view.pile, move)
    counts = {rank: len(cards) for rank, cards in by_rank(hand).items()}
    after = outlook(melds, counts, view.ruleset.canastas_to_go_out)
    buried = [RANK[card] for card in buried_cards(view.pile)]
    pairs = sum(count >= 2 for rank, count in counts.items() if rank not in ("3", WILD))
    return {
        "fitting_cards": min(sum(rank in melds for rank in buried), 8) / 2,
        "their_cards": min(sum(rank in position.their_melds for rank in buried), 8) / 2,
        "buried_wilds": buried.count(WILD),
        "buried_threes": buried.count("3"),
        "pairs_gained": (pairs - position.pairs) / 2,
        "canastas_gained": after.canastas - before.canastas,
        "nearer_canastas": (before.short - after.short) / 2,
        "nearer_out": 4 * (after.near_out - before.near_out),
        "way_out": after.near_out == 1,
    }
