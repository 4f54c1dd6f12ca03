"""Medium and Hard."""

from app.bots.laying import cheapest_opening, cheapest_take, way_out
from app.bots.position import Position
from app.bots.reasons import Hint, because
from app.engine import DRAW, PASS, View
from app.engine.cards import RANK, WILDS
from app.engine.moves import discard, meld
from app.engine.table import CANASTA_SIZE, MOST_WILDS


def choose(view: View) -> Hint:
    position = Position(view)
    if view.phase == "draw":
        if move := cheapest_take(position):
            return because(move, "take_pile")
        return because(DRAW, "draw") if view.stock_size else because(PASS, "pass")
    if move := way_out(position):
        return because(move, "go_out")
    melds, spare = position.melds, len(view.hand) - 2
    if not melds and (move := cheapest_opening(position)):
        return because(move, "open", minimum=position.side.opening_minimum)
    for rank, cards in position.naturals.items():
        if melds and min(len(cards), spare) >= (1 if rank in melds else 3):
            return because(meld({rank: cards[:spare]}), "build_melds")
    for rank, laid in melds.items():
        missing = CANASTA_SIZE - len(laid.cards)
        if 0 < missing <= min(spare, len(position.wilds), MOST_WILDS - laid.wilds):
            return because(meld({rank: position.wilds[-missing:]}), "build_melds")
    card = min(
        view.hand,
        key=lambda card: (
            card in WILDS,
            RANK[card] in position.their_melds,
            len(position.naturals.get(RANK[card], ())),
        ),
    )
    return because(discard(card), "least_useful", card=card)
