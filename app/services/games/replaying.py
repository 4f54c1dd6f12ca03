"""What follows from a stored game's log: its record, its state and the columns that cache it."""

from collections.abc import Iterable
from contextlib import suppress

from app.engine import (
    IllegalMove,
    Json,
    Played,
    Record,
    Result,
    State,
    Status,
    Step,
    deal_events,
    move_events,
    replay,
)
from app.engine.play import recorded_step
from app.engine.scoring import result_of
from app.engine.state import new_hand
from app.services.errors import Problem
from app.services.games.game import GameRow
from app.services.games.logs import read_log, stand_ins_in, write_log
from app.services.games.states import read_state, write_state


def record_of(row: GameRow) -> Record:
    moves, stand_ins = _moves_from(row, 0), stand_ins_in(row.log)
    ruleset, _, target, computer = row.terms
    return Record(ruleset, target, row.seed, moves, computer, row.people, stand_ins)


def result_for(row: GameRow, seat: int) -> Result | None:
    """Of that seat's side, if the game was played to its end."""
    totals = row.our_total, row.their_total
    return result_of(totals, row.terms.target, seat % 2) if row.status == Status.FINISHED else None


def steps_of(row: GameRow) -> list[Step]:
    """The game's steps. If its log is damaged, those before the damage."""
    steps: list[Step] = []
    with suppress(Problem):
        replay(record_of(row), steps.append)
    return steps


def events_since(row: GameRow, seat: int, since: int) -> list[Json]:
    """What a seat saw after that version. No earlier hand is replayed for it."""
    if since >= row.version:
        return []
    state = _state_not_after(row, since)
    events = deal_events(state, seat, row.people) if since < 0 else []
    stand_ins = stand_ins_in(row.log, state.version)
    for mover, move in _moves_from(row, state.version):
        try:
            played = recorded_step(state, mover, move)
        except IllegalMove:
            raise Problem("game_damaged") from None
        if state.version >= since:
            events += move_events(played, seat, row.people, stand_in=state.version in stand_ins)
        state = played.after
    return events


def state_of(row: GameRow) -> State:
    state = read_state(row.state, row.terms, row.seed)
    if state is None or state.version != row.version:
        state, refusal = replay(record_of(row))
        if refusal:
            raise Problem("game_damaged")
    return state


def logged(steps: Iterable[Step], *, stand_in: bool = False) -> str:
    moves = (Played(played.before.turn, played.move.canonical()) for played in steps)
    return write_log(moves, stand_in=stand_in)


def with_moves(row: GameRow, log: str, state: State) -> GameRow:
    """After the moves in `log`, which lead to `state`."""
    return with_state(row._replace(log=row.log + log, earlier_state=row.state), state)


def with_state(row: GameRow, state: State) -> GameRow:
    """Fill in the columns that follow from the log."""
    result = state.result
    return row._replace(
        version=state.version,
        state=write_state(state),
        status=state.status,
        hand_number=state.hand_number,
        our_total=state.totals[0],
        their_total=state.totals[1],
        winner=state.winner,
        score=result.score if result else None,
    )


def _moves_from(row: GameRow, first: int) -> tuple[Played, ...]:
    with suppress(ValueError):
        moves = read_log(row.log, first)
        if first + len(moves) == row.version:
            return moves
    raise Problem("game_damaged")


def _state_not_after(row: GameRow, version: int) -> State:
    """A cached state if it is early enough, or else the deal of the hand that was being played."""
    cached = read_state(row.earlier_state or row.state, row.terms, row.seed)
    if cached and cached.version <= version:
        return cached
    scored = tuple(one for one in cached.scoresheet if one.version <= version) if cached else ()
    return new_hand(row.terms.ruleset, row.terms.target, row.seed, scored)
