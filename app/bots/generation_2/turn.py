"""A turn of Medium or Hard. They ask the same questions in the same order, in their own style."""

from collections.abc import Callable

from app.bots.common.ending import STAYING_IN
from app.bots.common.laying import way_out
from app.bots.generation_2.discards import choose_discard
from app.bots.generation_2.melds import Ideas, meld_ideas
from app.bots.generation_2.race import RaceView
from app.bots.generation_2.style import Style
from app.bots.generation_2.taking import draw_or_take
from app.bots.reasons import Aside, Hint, because
from app.engine import View
from app.engine.cards import RANK, WILD, Card


def advise(view: View, style: Style) -> Hint:
    if view.phase == "draw":
        return draw_or_take(view, style)
    position = RaceView(view)
    return play(position, meld_ideas(position, style), lambda: choose_discard(position, style))


def play(position: RaceView, ideas: Ideas, choose_throw: Callable[[], Hint]) -> Hint:
    """Go out, or else lay the first meld among the `ideas`, or else discard."""
    staying = None
    if move := way_out(position):
        code = position.verdict(move) if len(position.view.hand) > 1 else "last_card"
        if code not in STAYING_IN:
            return because(move, code)
        staying = Aside(code)

    held_back = []
    for idea in ideas:
        if isinstance(idea, Hint):
            return idea.noting(staying)
        held_back.append(idea)
    throw = choose_throw()
    true = (aside for aside in held_back if not _belies(throw.move.card, aside, position))
    return throw.noting(staying or next(true, None))


def _belies(thrown: Card, aside: Aside, position: RaceView) -> bool:
    """Whether the discard is one of the cards that the aside says to keep."""
    rank = RANK[thrown]
    if aside.code == "wait_to_open" and (opening := position.opening):
        return any(RANK[card] == rank for group in opening.melds for card in group.cards)
    return rank == aside.held or (rank == WILD and aside.code in ("save_wilds", "wait_for_natural"))
