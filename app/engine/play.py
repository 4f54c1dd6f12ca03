"""The referee: a move gives a new state or raises `IllegalMove`. No state is ever changed."""

from typing import NamedTuple, TypeVar

from app.engine.cards import RANK, RED_THREES, Cards, in_order, without
from app.engine.deal import draw
from app.engine.melding import buried_cards, check_can_go_out, lay
from app.engine.moves import Move
from app.engine.refusals import IllegalMove
from app.engine.rulesets import Ruleset
from app.engine.scoring import CONCEALED_BONUS, GOING_OUT_BONUS, ScoreRow, score_side, winner_of
from app.engine.state import Phase, State, Status, new_hand
from app.engine.table import Side

_T = TypeVar("_T")
_TAKE_WITH_NO_GROUPS = Move("take_pile")


class Step(NamedTuple):
    """One move, with the states around it."""

    before: State
    move: Move
    landed: State
    """The table as the move left it, scored if the hand ended, before any new deal."""
    after: State


def apply(state: State, seat: int, move: Move) -> State:
    return step(state, seat, move).after


def step(state: State, seat: int, move: Move) -> Step:
    check_turn(state.status, state.turn, state.phase, seat, move)
    after = landed = _MOVES[move.type](state, move)
    if landed.status == "active" and len(landed.scoresheet) == landed.hand_number:
        after = new_hand(state.ruleset, state.target, state.seed, landed.scoresheet)
    return Step(state, move, landed, after)


def check_turn(status: Status, turn: int, phase: Phase, seat: int, move: Move) -> None:
    if status != "active":
        raise IllegalMove("game_over")
    if seat != turn:
        raise IllegalMove("not_your_turn", seat=seat, turn=turn)
    if move.type in ("meld", "discard"):
        if phase == "draw":
            raise IllegalMove("must_draw_first")
    elif phase == "play" and move.type != "resign":
        raise IllegalMove("already_drew")


def must_take_pile(ruleset: Ruleset, side: Side, hand: Cards, pile: Cards) -> bool:
    """With no stock left, a player may not pass a pile that needs no card from the hand."""
    try:
        lay(ruleset, side, hand, pile, _TAKE_WITH_NO_GROUPS)
    except IllegalMove:
        return False
    return True


def _draw(state: State, move: Move) -> State:
    if not state.stock:
        raise IllegalMove("stock_empty")
    seat = state.turn
    gained, red_threes, stock = draw(state.stock, state.ruleset.draw_count)
    state = state.changed(
        version=state.version + 1,
        hands=_with(state.hands, seat, in_order(state.hands[seat] + gained)),
        stock=stock,
        phase="play",
    )
    if red_threes:
        state = _lay_out(state, red_threes)
    return state if gained else _end_hand(state, went_out=None)


def _take_pile(state: State, move: Move) -> State:
    seat, pile = state.turn, state.pile
    state = _lay(state, move, RANK[pile[-1]])
    state = state.changed(
        pile=(),
        phase="play",
        known=_with(state.known, seat, in_order(state.known[seat] + buried_cards(pile))),
        pile_cards_taken=_with(
            state.pile_cards_taken, seat, state.pile_cards_taken[seat] + len(pile)
        ),
    )
    if not RED_THREES.isdisjoint(pile):
        state = _lay_out(state, tuple(card for card in pile if card in RED_THREES))
    return state if state.hands[seat] else _end_hand(state, went_out=seat)


def _meld(state: State, move: Move) -> State:
    if not move.melds:
        raise ValueError("A meld move needs at least one group.")
    state = _lay(state, move, "")
    return state if state.hands[state.turn] else _end_hand(state, went_out=state.turn)


def _discard(state: State, move: Move) -> State:
    seat, card = state.turn, move.card
    hand = state.hands[seat]
    if card not in hand:
        raise IllegalMove("card_not_in_hand", card=card)
    place = hand.index(card)
    hands = _with(state.hands, seat, hand[:place] + hand[place + 1 :])
    pile = (*state.pile, card)
    known = _seen_to_leave(state.known, seat, (card,))
    if not hands[seat]:
        check_can_go_out(state.ruleset, state.sides[seat % 2].melds, ())
        state = state.changed(version=state.version + 1, hands=hands, pile=pile, known=known)
        return _end_hand(state, went_out=seat)
    return state.changed(
        version=state.version + 1,
        hands=hands,
        pile=pile,
        known=known,
        discards=_with(state.discards, seat, (*state.discards[seat], card)),
        exposed=_with(state.exposed, seat, True) if state.new_melds else state.exposed,
        new_melds="",
        turn=(seat + 1) % state.ruleset.seats,
        phase="draw",
    )


def _pass(state: State, move: Move) -> State:
    if state.stock:
        raise IllegalMove("stock_not_empty")
    seat = state.turn
    if must_take_pile(state.ruleset, state.sides[seat % 2], state.hands[seat], state.pile):
        raise IllegalMove("must_take_pile", card=state.pile[-1])
    return _end_hand(state.changed(version=state.version + 1), went_out=None)


def _resign(state: State, move: Move) -> State:
    return state.changed(version=state.version + 1, status="resigned", winner=1 - state.turn % 2)


_MOVES = {
    "draw": _draw,
    "take_pile": _take_pile,
    "meld": _meld,
    "discard": _discard,
    "pass": _pass,
    "resign": _resign,
}


def _lay(state: State, move: Move, top_rank: str) -> State:
    seat = state.turn
    side = state.sides[seat % 2]
    hand, melds = lay(state.ruleset, side, state.hands[seat], state.pile, move)
    new_melds, exposed, known = state.new_melds, state.exposed, state.known
    for rank in (*top_rank, *[group.rank for group in move.melds]):
        if rank in new_melds:
            continue
        if rank in side.melds:
            exposed = _with(exposed, seat, True)
        else:
            new_melds += rank
    for group in move.melds:
        known = _seen_to_leave(known, seat, group.cards)
    side = Side(side.total, side.opening_minimum, melds, side.red_threes)
    return state.changed(
        version=state.version + 1,
        hands=_with(state.hands, seat, hand),
        sides=_with(state.sides, seat % 2, side),
        known=known,
        exposed=exposed,
        new_melds=new_melds,
    )


def _lay_out(state: State, red_threes: Cards) -> State:
    side = state.sides[state.turn % 2]
    side = side._replace(red_threes=side.red_threes + red_threes)
    return state.changed(sides=_with(state.sides, state.turn % 2, side))


def _seen_to_leave(known: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return _with(known, seat, without(known[seat], cards)) if known[seat] else known


def _goes_out_concealed(state: State, seat: int) -> bool:
    melds = state.sides[seat % 2].melds
    return not state.exposed[seat] and any(melds[rank].canasta for rank in state.new_melds)


def _end_hand(state: State, went_out: int | None) -> State:
    concealed = went_out is not None and _goes_out_concealed(state, went_out)
    bonuses = [0, 0]
    if went_out is not None:
        bonuses[went_out % 2] = CONCEALED_BONUS if concealed else GOING_OUT_BONUS
    scores = tuple(score_side(state.sides[n], state.hands[n::2], bonuses[n]) for n in (0, 1))
    row = ScoreRow(state.hand_number, state.version, went_out, concealed, scores)
    winner = winner_of((scores[0].total, scores[1].total), state.target)
    return state.changed(
        sides=tuple(state.sides[n]._replace(total=scores[n].total) for n in (0, 1)),
        scoresheet=(*state.scoresheet, row),
        status="active" if winner is None else "finished",
        winner=winner,
    )


def _with(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
