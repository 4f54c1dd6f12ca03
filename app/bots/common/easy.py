"""Easy: a beginner who lays all that it can and remembers nothing but the pile's top card."""

from app.bots.chance import Chance
from app.bots.common.laying import cheapest_opening, cheapest_take, way_out
from app.bots.common.sorted_view import SortedView
from app.engine import DRAW, PASS, Move, View
from app.engine.cards import RANK, VALUE, WILDS, Card
from app.engine.moves import discard, meld
from app.engine.sides import CANASTA_SIZE, MOST_WILDS

CARELESS_ONE_IN = 4


def easy_move(view: View, chance: Chance) -> Move:
    position = SortedView(view)
    if view.phase == "draw":
        return cheapest_take(position) or (DRAW if view.stock_size else PASS)
    laying = _next_meld if position.melds else cheapest_opening
    return way_out(position) or laying(position) or discard(_throw(position, chance))


def _next_meld(position: SortedView) -> Move | None:
    melds, wilds = position.melds, position.wilds
    spare = len(position.view.hand) - 2
    for rank, cards in position.naturals.items():
        if min(len(cards), spare) >= (1 if rank in melds else 3):
            return meld({rank: cards[:spare]})
    if not wilds or spare < 1:
        return None
    unfinished = [
        laid
        for laid in melds.values()
        if len(laid.cards) < CANASTA_SIZE and laid.wilds < MOST_WILDS
    ]
    if unfinished:
        return meld({max(unfinished, key=lambda laid: len(laid.cards)).rank: wilds[-1:]})
    for rank, cards in position.naturals.items():
        if len(cards) == 2 and spare >= 3:
            return meld({rank: [*cards, wilds[-1]]})
    return None


def _throw(position: SortedView, chance: Chance) -> Card:
    hand = position.view.hand
    cards = [card for card in hand if card not in WILDS] or [hand[0]]
    if chance.below(CARELESS_ONE_IN) == 0:
        return cards[chance.below(len(cards))]
    return min(
        cards,
        key=lambda card: (
            RANK[card] in position.their_melds,
            len(position.naturals.get(RANK[card], ())),
            VALUE[card],
        ),
    )
