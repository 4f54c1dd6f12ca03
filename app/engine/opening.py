"""Finding a side's first melds, whenever the hand holds them."""

from collections.abc import Iterator
from itertools import combinations

from app.engine.cards import RANK, RANK_VALUE, WILD, Cards, by_rank, without
from app.engine.melding import buried_cards, points_laid
from app.engine.moves import Move, groups_of
from app.engine.refusals import IllegalMove
from app.engine.sides import MOST_WILDS
from app.engine.views import View

_LEAVES_TOO_FEW = ("cannot_go_out", "partner_said_no")


def opening(view: View) -> Move | None:
    """A legal opening that leaves two cards or more, spending as few wild cards as it can.

    In the draw phase it takes the pile, in the play phase it is a `meld`.
    """
    # The search below holds cards back, which helps only if the richest opening leaves too few.
    # If that opening is refused for another reason, so is every other, and the search is skipped.
    richest = richest_opening(view)
    if points_laid(richest, view.pile) < view.side.opening_minimum:
        return None
    outcome = view.try_laying(richest)
    if isinstance(outcome, IllegalMove) and outcome.code not in _LEAVES_TOO_FEW:
        return None
    for hand in _hands_to_lay_from(view):
        for wild_count in range(len(by_rank(hand).get(WILD, ())) + 1):
            move = _richest(view, hand, wild_count)
            if move.melds and view.can_lay(move) and _leaves(view, move) >= 2:
                return move
    return None


def richest_opening(view: View) -> Move:
    """The first melds that count the most, whether or not the move is legal."""
    return _richest(view, view.hand, len(view.hand))


def _leaves(view: View, move: Move) -> int:
    gained = len(buried_cards(view.pile)) if move.type == "take_pile" else 0
    return len(view.hand) + gained - sum(len(group.cards) for group in move.melds)


def _hands_to_lay_from(view: View) -> Iterator[Cards]:
    """The whole hand, then the hand less each choice of one or two cards to hold back."""
    yield view.hand
    # Suits do not matter and at most two cards are held back, so two of each rank are enough.
    names = [card if card == "JK" else card[0] for card in view.hand]
    spare = [card for n, card in enumerate(view.hand) if names[:n].count(names[n]) < 2]
    for count in (1, 2):
        for held in combinations(spare, count):
            yield without(view.hand, held)


def _richest(view: View, hand: Cards, wild_count: int) -> Move:
    taking = view.phase == "draw"
    top_rank = RANK[view.pile[-1]] if taking else ""
    ranks = by_rank(hand)
    wilds = ranks.pop(WILD, [])[::-1][:wild_count]
    ranks.pop("3", None)
    layout = {
        rank: cards for rank, cards in ranks.items() if len(cards) >= (2 if rank == top_rank else 3)
    }
    pairs = [rank for rank, cards in ranks.items() if len(cards) == 2 and rank not in layout]
    for rank in sorted(pairs, key=lambda rank: -RANK_VALUE[rank])[: len(wilds)]:
        layout[rank] = [*ranks[rank], wilds.pop(0)]
    for rank, cards in layout.items():
        room = MOST_WILDS - (rank in pairs)
        cards += wilds[:room]
        del wilds[:room]
    return Move("take_pile" if taking else "meld", groups_of(layout))
