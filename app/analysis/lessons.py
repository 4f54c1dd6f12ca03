"""The lessons that a teacher would be sure of. Each is judged from one seat's view alone.

`python -m training.evidence` shows by playouts that each kind's better move does gain.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from app.analysis.plain_errors import PILE_WORTH_HAVING
from app.bots.common.laying import cheapest_opening, closing_move, goes_out, way_out
from app.bots.common.measures import LARGE_PILE
from app.bots.computers import ADVISERS
from app.bots.generation_2.discard_facts import Judge
from app.bots.generation_2.race import RaceView
from app.bots.naming import move_params
from app.engine import DRAW, IllegalMove, Json, Move, View
from app.engine.cards import BLACK_THREES, BLOCKERS, RANK, WILDS, Card, value_of
from app.engine.melding import lay
from app.engine.messages import codes, explanation
from app.engine.moves import discard, groups_of, meld
from app.engine.scoring import CONCEALED_BONUS, GOING_OUT_BONUS, score_side, winner_of
from app.engine.sides import CANASTA_SIZE

LESSONS = codes("lesson")
_BY_BETTER_MOVE = ("went_out_to_lose", "spoiled_natural_canasta")
"""These have a sentence for each type of move that can be the better one."""

SAFE = 0.6
"""A discard is clearly safer if the next player has at most this chance of taking it."""
CHEAP_CARD, DEAR_CARD = 7, 18
"""What the hidden cards of a hand count on average, at about the least and the most."""
THE_GAME = 2000
ROUNDS_TO_CATCH_UP = 2
"""Playing on is a real chance only if the stock lasts this many rounds."""


class Lesson(NamedTuple):
    better: Move
    code: str
    params: Json
    weight: int
    """Roughly the points at stake, to put lessons in order."""

    def reason(self) -> Json:
        variant = f".{self.better.type}" if self.code in _BY_BETTER_MOVE else ""
        return explanation(f"lesson.{self.code}{variant}", self.params)


def lesson_from(seen: View, played: Move) -> Lesson | None:
    """The weightiest lesson of a legal move, if it has any."""
    judge = _JUDGES.get(played.type)
    found = judge(RaceView(seen), played) if judge else ()
    allowed = (lesson for lesson in found if _is_allowed(seen, lesson.better))
    sound = (lesson for lesson in allowed if not _goes_out_to_lose(seen, lesson.better))
    best = max(sound, key=lambda lesson: lesson.weight, default=None)
    return best._replace(params=best.params | move_params(seen, best.better)) if best else None


def _from_drawing(position: RaceView, played: Move) -> Iterator[Lesson]:
    pile = position.view.pile
    if len(pile) < LARGE_PILE or position.they_look_ready:
        return
    advice = (adviser.hint(position.view).move for adviser in ADVISERS.values())
    if take := next((move for move in advice if move.type == "take_pile"), None):
        yield Lesson(take, "left_big_pile", {"pile": len(pile), "card": pile[-1]}, 50 * len(pile))


def _from_laying(position: RaceView, played: Move) -> Iterator[Lesson]:
    seen = position.view
    if _goes_out_to_lose(seen, played):
        if played.type == "take_pile":
            yield Lesson(DRAW, "went_out_to_lose", {}, THE_GAME)
        elif len(seen.hand) > 1:
            yield Lesson(discard(_safest(position)), "went_out_to_lose", {}, THE_GAME)
    for rank in _spoiled(position, played):
        if better := _without_spoiling(position, played, rank):
            laid = dict(played.canonical().melds)[rank]
            params = {"rank": rank, "wilds": [card for card in laid if card in WILDS]}
            yield Lesson(better, "spoiled_natural_canasta", params, 200)


def _from_discarding(position: RaceView, played: Move) -> Iterator[Lesson]:
    seen = position.view
    if len(seen.hand) == 1:
        return
    if (out := way_out(position)) and _surely_wins(seen, out, side=0):
        yield Lesson(out, "missed_winning_out", {}, THE_GAME)
    if len(seen.pile) + 1 >= PILE_WORTH_HAVING and played.card not in BLOCKERS:
        yield from _from_feeding(position, played.card)
    if position.last_turn or position.they_look_ready:
        if closing := closing_move(seen):
            yield Lesson(closing, "held_canasta", {"rank": closing.melds[0].rank}, 350)
        elif not position.melds and (opening := cheapest_opening(position)):
            yield Lesson(opening, "held_opening", {}, 200 + 200 * len(seen.side.red_threes))


_JUDGES = {
    "draw": _from_drawing,
    "take_pile": _from_laying,
    "meld": _from_laying,
    "discard": _from_discarding,
}


def _from_feeding(position: RaceView, thrown: Card) -> Iterator[Lesson]:
    judge = Judge(position, recalls_the_pile=False)
    offer = judge.option(RANK[thrown])
    # A side that has not opened may be unable to use its pair.
    if not (offer.sure and position.their_melds):
        return
    card, size = _safest(position), len(position.view.pile) + 1
    if card in BLACK_THREES or judge.option(RANK[card]).risk <= SAFE:
        code = "fed_their_meld" if offer.feeds_meld else "fed_known_pair"
        params = {"rank": offer.rank, "pile": size, "card": card, "thrown": thrown}
        yield Lesson(discard(card), code, params, 40 * size)


def _safest(position: RaceView) -> Card:
    """A black three, or the natural that risks least. A card that we can use counts as a risk."""
    if position.threes or not position.naturals:
        return position.view.hand[0]
    judge = Judge(position, recalls_the_pile=False)

    def cost(rank: str) -> tuple[bool, float]:
        risk, useful = judge.option(rank).risk, position.held(rank) + position.laid(rank) > 1
        return risk > SAFE, risk + 0.2 * useful

    return position.naturals[min(position.naturals, key=cost)][0]


def _spoiled(position: RaceView, move: Move) -> Iterator[str]:
    """The ranks that get their first wild card, though there are seven naturals for them."""
    top = RANK[position.view.pile[-1]] if move.type == "take_pile" else ""
    for rank, cards in move.melds:
        clean = rank not in position.melds or not position.melds[rank].wilds
        naturals = position.laid(rank) + position.held(rank) + (rank == top)
        if clean and naturals >= CANASTA_SIZE and not WILDS.isdisjoint(cards):
            yield rank


def _without_spoiling(position: RaceView, played: Move, rank: str) -> Move | None:
    out = way_out(position) if played.type == "meld" else None
    if out and rank in _spoiled(position, out):
        # The wild card has no other place, and going out may be worth the 200 points.
        return None
    if goes_out(position.view, played):
        return out
    layout = {**dict(played.melds), rank: tuple(position.naturals.get(rank, ()))}
    better = Move(played.type, groups_of(layout))
    if better.type == "meld" and not better.melds:
        return out or discard(_safest(position))
    return better if position.view.can_lay(better) else None


def _is_allowed(seen: View, move: Move) -> bool:
    """The partner's answer can rule out what would otherwise be the better move."""
    if seen.partner_said is None:
        return True
    return seen.can_lay(move) if move.type == "meld" else not seen.partner_said


def _goes_out_to_lose(seen: View, move: Move) -> bool:
    has_time = seen.stock_size >= ROUNDS_TO_CATCH_UP * seen.ruleset.seats * seen.ruleset.draw_count
    return has_time and goes_out(seen, move) and _surely_wins(seen, move, side=1)


def _best_total(seen: View, way_out: Move, bonus: int) -> int:
    """Our total after going out, with any last card melded where it earns most, or thrown."""
    laid = lay(seen.ruleset, seen.side, seen.hand, seen.pile, way_out)
    side = seen.side._replace(melds=laid.melds)
    endings = [side]
    for rank in side.melds if laid.hand else ():
        with suppress(IllegalMove):
            last = lay(seen.ruleset, side, laid.hand, seen.pile, meld({rank: laid.hand}))
            endings.append(side._replace(melds=last.melds))
    return max(score_side(ending, (), bonus).total for ending in endings)


def _surely_wins(seen: View, way_out: Move, side: int) -> bool:
    """Whether going out ends the game for that side, 0 being ours, even with poor hidden cards."""
    may_be_concealed = side == 1 and not seen.exposed[seen.seat]
    bonus = CONCEALED_BONUS if may_be_concealed else GOING_OUT_BONUS
    totals = [_best_total(seen, way_out, bonus), score_side(seen.other_side, (), 0).total]
    for seat, known in enumerate(seen.known):
        if seat != seen.seat:
            holder = (seat - seen.seat) % 2
            each = DEAR_CARD if holder == side else CHEAP_CARD
            totals[holder] -= value_of(known) + each * (seen.hand_sizes[seat] - len(known))
    return winner_of((totals[0], totals[1]), seen.target) == side
