"""The errors that a club player would see at a glance, and counting them in a game."""

from collections import Counter
from collections.abc import Iterator

from app.bots.common.laying import cheapest_opening, closing_move
from app.bots.common.sorted_view import SortedView
from app.engine import Json, State, Status, Step, View, view
from app.engine.cards import BLOCKERS, RANK, WILDS, Card, in_order
from app.engine.sides import is_frozen_for

PILE_WORTH_HAVING = 5
"""A pile of this many cards, with the discard, is worth taking."""
HOARD = 4
"""So many wild cards are more than any one canasta can use."""
PARTNER_HABITS = "threw_meld_card", "left_first_canasta", "froze_own_side"
"""What tries a partner's patience, even where it may be good play."""


def feeds_meld(seen: View, card: Card) -> bool:
    """Whether the other side could take the pile by adding this discard to a meld."""
    theirs = seen.other_side
    return RANK[card] in theirs.melds and not is_frozen_for(seen.ruleset, theirs, seen.pile)


def errors_in(played: Step) -> Iterator[tuple[int, str]]:
    """Each error that this move makes or brings to light, with the side that made it."""
    before, card = played.before, played.move.card
    if card and len(before.hands[before.turn]) > 1:
        yield from ((before.turn % 2, error) for error in _discard_errors(before, card))
    if len(played.landed.scoresheet) > len(before.scoresheet):
        went_out = played.landed.scoresheet[-1].went_out
        for side in (0, 1):
            if went_out is None or went_out % 2 != side:
                yield from ((side, error) for error in _caught_with(played.landed, side))


def _discard_errors(state: State, card: Card) -> Iterator[str]:
    seen = view(state, state.turn)
    if card in WILDS:
        yield "wild_discards"
        if is_frozen_for(seen.ruleset, seen.other_side, seen.pile) and _has_safe_card(seen):
            yield "needless_wilds"
    if len(seen.pile) + 1 >= PILE_WORTH_HAVING and card not in BLOCKERS and feeds_meld(seen, card):
        others = (other for other in seen.hand if other not in WILDS)
        if not all(feeds_meld(seen, other) for other in others):
            yield "fed_melds"
    if sum(held in WILDS for held in seen.hand) >= HOARD and closing_move(seen):
        yield "sat_on_wilds"


def _has_safe_card(seen: View) -> bool:
    """A black three, or a rank of which the count of the cards leaves the next player no pair."""
    position = SortedView(seen)
    known = [RANK[card] for card in seen.known[position.next_seat]]
    left = (position.unseen(rank) + known.count(rank) for rank in position.naturals)
    return bool(position.threes) or any(count < 2 for count in left)


def habits_in(played: Step) -> Iterator[str]:
    """Each of the `PARTNER_HABITS` that this move shows."""
    state, card = played.before, played.move.card
    if not card or len(state.hands[state.turn]) == 1:
        return
    seen = view(state, state.turn)
    melds = seen.side.melds
    if RANK[card] in melds and not melds[RANK[card]].canasta:
        yield "threw_meld_card"
    if not seen.side.canastas and closing_move(seen):
        yield "left_first_canasta"
    if card in WILDS and not is_frozen_for(seen.ruleset, seen.side, seen.pile):
        yield "froze_own_side"


def _caught_with(state: State, side: int) -> Iterator[str]:
    seats = [seat for seat in range(side, state.ruleset.seats, 2) if state.discards[seat]]
    last_turns = [_before_last_discard(state, seat) for seat in seats]
    if any(map(closing_move, last_turns)):
        yield "unmade_canastas"
    if not state.sides[side].opened and any(cheapest_opening(SortedView(s)) for s in last_turns):
        yield "caught_unopened"


def _before_last_discard(state: State, seat: int) -> View:
    """The seat's hand at its last chance to lay cards, at the table as the hand ended."""
    hand = in_order((*state.hands[seat], state.discards[seat][-1]))
    return view(state, seat)._replace(hand=hand, turn=seat, phase="play", status=Status.ACTIVE)


def rates(counts: Counter[str], games: int, hands: int) -> Json:
    """From one side's errors, its count of `discards`, and the hands with each habit."""
    return {
        "unmade_canasta_share": round(counts["unmade_canastas"] / hands, 4),
        "caught_unopened_share": round(counts["caught_unopened"] / hands, 4),
        "fed_melds_per_game": round(counts["fed_melds"] / games, 4),
        "sat_on_wilds_per_game": round(counts["sat_on_wilds"] / games, 4),
        "wild_discard_share": round(counts["wild_discards"] / max(1, counts["discards"]), 4),
        "needless_wilds_per_game": round(counts["needless_wilds"] / games, 4),
        **{f"{habit}_share": round(counts[habit] / hands, 4) for habit in PARTNER_HABITS},
    }
