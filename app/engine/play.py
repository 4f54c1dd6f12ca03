"""The referee: a move gives a new state or raises `IllegalMove`. No state is ever changed."""

from typing import NamedTuple, TypeVar

from app.engine.asking import check_obeys, has_way_out
from app.engine.cards import RANK, RED_THREES, Cards, in_order, without
from app.engine.deal import draw
from app.engine.melding import buried_cards, check_can_go_out, is_legal, lay
from app.engine.moves import Move
from app.engine.refusals import IllegalMove
from app.engine.rulesets import Ruleset, partner_of
from app.engine.scoring import CONCEALED_BONUS, GOING_OUT_BONUS, ScoreRow, score_side, winner_of
from app.engine.sides import Side
from app.engine.state import Phase, State, Status, new_hand

_T = TypeVar("_T")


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
    landed = _MOVES[move.type](state._replace(version=state.version + 1), move)
    return Step(state, move, landed, _dealt_on(landed))


def recorded_step(state: State, seat: int, move: Move) -> Step:
    """In a record any seat may resign, on turn or off. That is how a forfeit is written."""
    if move.type == "resign" and state.status == Status.ACTIVE:
        state = state._replace(turn=seat)
    return step(state, seat, move)


def _dealt_on(landed: State) -> State:
    """Deal again, if the hand has been scored and the game goes on."""
    if len(landed.scoresheet) == landed.hand_number and landed.status == Status.ACTIVE:
        return new_hand(landed.ruleset, landed.target, landed.seed, landed.scoresheet)
    return landed


def check_turn(status: Status, turn: int, phase: Phase, seat: int, move: Move) -> None:
    if status != Status.ACTIVE:
        raise IllegalMove("game_over")
    if seat != turn:
        raise IllegalMove("not_your_turn", seat=seat, turn=turn)
    if move.type == "resign":
        return
    if phase == "answer":
        if move.type != "answer":
            raise IllegalMove("must_answer")
    elif move.type == "answer":
        raise IllegalMove("nobody_asked")
    elif move.type in ("meld", "discard"):
        if phase == "draw":
            raise IllegalMove("must_draw_first")
    elif phase == "play" and move.type != "ask":
        raise IllegalMove("already_drew")


def must_take_pile(ruleset: Ruleset, side: Side, hand: Cards, pile: Cards) -> bool:
    """With no stock left, a player may not pass a pile that needs no card from the hand."""
    return is_legal(ruleset, side, hand, pile, Move("take_pile"))


def _draw(state: State, move: Move) -> State:
    if not state.stock:
        raise IllegalMove("stock_empty")
    seat, hands = state.turn, state.hands
    gained, red_threes, stock = draw(state.stock, state.ruleset.draw_count)
    hands = _with(hands, seat, in_order(hands[seat] + gained))
    state = state._replace(
        hands=hands, phase="play", stock=stock, may_ask=state.ruleset.ask_partner
    )
    if red_threes:
        state = _lay_out(state, red_threes)
    return state if gained else _end_hand(state, went_out=None)


def _take_pile(state: State, move: Move) -> State:
    seat, pile = state.turn, state.pile
    state = _lay(state, move, pile)
    state = _lay_out(state, tuple(card for card in pile if card in RED_THREES))
    return state if state.hands[seat] else _end_hand(state, went_out=seat)


def _meld(state: State, move: Move) -> State:
    if not move.melds:
        raise ValueError("A meld move needs at least one group.")
    state = _lay(state, move, ())
    return state if state.hands[state.turn] else _end_hand(state, went_out=state.turn)


def _discard(state: State, move: Move) -> State:
    seat, card = state.turn, move.card
    if card not in state.hands[seat]:
        raise IllegalMove("card_not_in_hand", card=card)
    hands = _with(state.hands, seat, without(state.hands[seat], [card]))
    known = _with(state.known, seat, without(state.known[seat], [card]))
    pile = (*state.pile, card)
    if not hands[seat]:
        check_can_go_out(state.ruleset, state.sides[seat % 2].melds, ())
        return _end_hand(state._replace(hands=hands, pile=pile, known=known), went_out=seat)
    if state.partner_said:
        raise IllegalMove("partner_said_yes")
    return state._replace(
        hands=hands,
        phase="draw",
        turn=(seat + 1) % state.ruleset.seats,
        pile=pile,
        known=known,
        discards=_with(state.discards, seat, (*state.discards[seat], card)),
        exposed=_with(state.exposed, seat, True) if state.new_melds else state.exposed,
        new_melds="",
        may_ask=False,
        partner_said=None,
    )


def _pass(state: State, move: Move) -> State:
    if state.stock:
        raise IllegalMove("stock_not_empty")
    seat = state.turn
    if must_take_pile(state.ruleset, state.sides[seat % 2], state.hands[seat], state.pile):
        raise IllegalMove("must_take_pile", card=state.pile[-1])
    return _end_hand(state, went_out=None)


def _resign(state: State, move: Move) -> State:
    return state._replace(status=Status.RESIGNED, winner=1 - state.turn % 2, partner_said=None)


def _ask(state: State, move: Move) -> State:
    seat = state.turn
    if not (state.may_ask and has_way_out(state.ruleset, state.sides[seat % 2], state.hands[seat])):
        raise IllegalMove("cannot_ask")
    return state._replace(turn=partner_of(seat), phase="answer", may_ask=False)


def _answer(state: State, move: Move) -> State:
    return state._replace(
        turn=partner_of(state.turn),
        phase="play",
        partner_said=move.yes,
        told_no=state.told_no if move.yes else (*state.told_no, state.turns_played),
    )


_MOVES = {
    "draw": _draw,
    "take_pile": _take_pile,
    "meld": _meld,
    "discard": _discard,
    "pass": _pass,
    "resign": _resign,
    "ask": _ask,
    "answer": _answer,
}


def _lay(state: State, move: Move, taken: Cards) -> State:
    """Lay the move's groups, and pick up the pile if it is `taken`."""
    seat, hands, sides = state.turn, state.hands, state.sides
    side = sides[seat % 2]
    laid = lay(state.ruleset, side, hands[seat], state.pile, move)
    check_obeys(state.partner_said, state.ruleset, side, laid)
    ranks, known = RANK[taken[-1]] if taken else "", state.known[seat]
    # In the log's order, not the sender's, so that the state is the one that a replay gives.
    for group in move.canonical().melds:
        ranks += group.rank
        known = without(known, group.cards)
    new_melds, exposed = state.new_melds, state.exposed
    for rank in ranks:
        if rank in new_melds:
            continue
        if rank not in side.melds:
            new_melds += rank
        else:
            exposed = _with(exposed, seat, True)
    counts = state.pile_cards_taken
    if taken:
        known = in_order(known + buried_cards(taken))
        counts = _with(counts, seat, counts[seat] + len(taken))
    return state._replace(
        hands=_with(hands, seat, laid.hand),
        phase="play",
        sides=_with(sides, seat % 2, side._replace(melds=laid.melds)),
        pile=() if taken else state.pile,
        known=_with(state.known, seat, known),
        pile_cards_taken=counts,
        exposed=exposed,
        new_melds=new_melds,
        may_ask=bool(taken) and state.ruleset.ask_partner,
    )


def _lay_out(state: State, red_threes: Cards) -> State:
    side = state.sides[state.turn % 2]
    side = side._replace(red_threes=side.red_threes + red_threes)
    return state._replace(sides=_with(state.sides, state.turn % 2, side))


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
    return state._replace(
        sides=tuple(state.sides[n]._replace(total=scores[n].total) for n in (0, 1)),
        scoresheet=(*state.scoresheet, row),
        status=Status.ACTIVE if winner is None else Status.FINISHED,
        winner=winner,
        partner_said=None,
    )


def _with(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
