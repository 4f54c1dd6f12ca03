"""The draw phase for Medium and Hard: is the pile worth taking?"""

from app.bots.common.ending import STAYING_IN, verdict
from app.bots.common.laying import cheapest_take, might_take, wilds_in
from app.bots.common.measures import Facts
from app.bots.common.sorted_view import SortedView
from app.bots.generation_1.style import Style
from app.bots.reasons import Hint, because
from app.engine import DRAW, PASS, Move, View
from app.engine.cards import RANK, WILD, by_rank
from app.engine.melding import buried_cards
from app.engine.sides import CANASTA_SIZE


def draw_or_take(view: View, style: Style) -> Hint:
    no_take = because(DRAW, "draw") if view.stock_size else because(PASS, "pass")
    if not might_take(view):
        return no_take
    position = SortedView(view)
    move = cheapest_take(position)
    if move is None:
        return no_take
    if not view.stock_size:
        return because(move, "take_to_play_on")
    left = len(view.hand) + len(buried_cards(view.pile))
    left -= sum(len(group.cards) for group in move.melds)
    if left < 2:
        code = verdict(position, move)
        if code in STAYING_IN:
            return because(DRAW, "draw_to_stay_in", aside=code)
        return because(move, code)

    facts = _facts(position, move, left)
    if style.knows_the_pile:
        facts |= _buried_facts(position)
    if not style.favours(position, "take", facts):
        return because(DRAW, "pile_not_worth_it")
    if facts["makes_canasta"] and not style.favours(position, "take", facts | {"makes_canasta": 0}):
        return because(move, "take_for_canasta", card=view.pile[-1])
    if facts["opens"] and not style.favours(position, "take", facts | {"opens": 0}):
        return because(move, "take_to_open", minimum=position.side.opening_minimum)
    return because(move, "take_pile")


def _facts(position: SortedView, move: Move, left: int) -> Facts:
    pile = position.view.pile
    rank = RANK[pile[-1]]
    ours = position.laid(rank) + position.held(rank)
    return {
        "lone_card": len(pile) == 1,
        "few_cards": min(len(pile), 5) / 5,
        "opens": not position.melds,
        "wilds_spent": wilds_in(move),
        "new_meld": rank not in position.melds,
        "makes_canasta": ours == CANASTA_SIZE - 1,
        "nears_canasta": ours in (4, 5),
        "on_canasta": ours >= CANASTA_SIZE,
        "short_hand": 2 / left,
    }


def _buried_facts(position: SortedView) -> Facts:
    pile = position.view.pile
    top, buried = RANK[pile[-1]], by_rank(buried_cards(pile))
    wilds, threes = buried.pop(WILD, ()), buried.pop("3", ())
    fitting = pairing = odd = theirs = canasta_chances = 0
    for rank, cards in buried.items():
        if rank in position.melds or rank == top:
            fitting += len(cards)
        elif position.held(rank) + len(cards) >= 2:
            pairing += len(cards)
        else:
            odd += 1
        if rank in position.their_melds:
            theirs += len(cards)
        ours = position.laid(rank) + position.held(rank)
        canasta_chances += ours < CANASTA_SIZE and ours + len(cards) + (rank == top) >= 5
    return {
        "fitting_cards": min(fitting, 8) / 2,
        "pairing_cards": min(pairing, 8) / 2,
        "odd_cards": odd / 2,
        "odd_cards_when_ready": (position.canastas_missing <= 0) * odd / 2,
        "their_cards": min(theirs, 8) / 2,
        "buried_wilds": len(wilds),
        "buried_threes": len(threes),
        "canasta_chances": canasta_chances,
    }
