"""Melds that a player lays ahead and may still take back. They are judged from the view alone."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine import IllegalMove, Move, State, View, apply
from app.engine import view as view_of
from app.engine.melding import Laid
from app.engine.sides import CANASTA_SIZE
from app.services.errors import BrokenRule

MOST_MELDS_AHEAD = 30


class Plan(NamedTuple):
    """How far some moves got."""

    view: View
    """After the legal ones. It is unscored, and shows no card that the seat had not seen."""
    laid: int
    """How many were legal, and so the index of a refused one."""
    refusal: IllegalMove | None = None


def lay_ahead(view: View, melds: Sequence[Move]) -> Plan:
    for index, meld in enumerate(melds):
        outcome = view.try_laying(meld)
        if isinstance(outcome, IllegalMove):
            return Plan(view, index, outcome)
        if not outcome.hand:
            # Whether a move after it is legal would depend on the next deal.
            return Plan(view, index, IllegalMove("goes_out_early"))
        view = view.with_laid(outcome)
    return Plan(view, len(melds))


def after_melds(state: State, seat: int, melds: Sequence[Move]) -> State:
    """The game with these melds laid, which is then in the same turn. Nothing is stored."""
    if melds and (plan := lay_ahead(view_of(state, seat), melds)).refusal:
        raise BrokenRule(plan.refusal).adding(move_index=plan.laid)
    for meld in melds:
        state = apply(state, seat, meld)
    return state


def spoiled(view: View, laid: Laid) -> list[str]:
    """The ranks of the canastas that would be natural but for the wild cards just laid."""
    mixed_before = [rank for rank, meld in view.side.melds.items() if meld.wilds]
    return [
        rank
        for rank, meld in laid.melds.items()
        if meld.wilds and rank not in mixed_before and len(meld.cards) - meld.wilds >= CANASTA_SIZE
    ]
