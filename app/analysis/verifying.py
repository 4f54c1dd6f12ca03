"""Checking a record: the rules, and the computer's own moves."""

from collections.abc import Callable
from typing import NamedTuple

from app import bots
from app.engine import RESIGN, IllegalMove, Record, State, Step, replay


class Verification(NamedTuple):
    """With a `refusal`, `state` is the position before the bad move, and its version the index."""

    state: State
    refusal: IllegalMove | None
    computer_verified: bool


def computer_moves_to_check(record: Record) -> int:
    is_known = record.computer in bots.COMPUTERS
    return sum(map(record.is_computers, range(len(record.moves)))) if is_known else 0


def verify(record: Record, watch: Callable[[Step], None] | None = None) -> Verification:
    """The computer's moves must be those of the version that is named, if this release has it.

    `watch` sees each move that passes.
    """
    computer = record.computer
    if computer is None or computer not in bots.COMPUTERS:
        return Verification(*replay(record, watch), computer_verified=False)

    def check_computer(played: Step) -> None:
        state = played.before
        if record.is_computers(state.version):
            stand_in = state.version in record.stand_ins
            # No computer resigns, and off its turn it could not be asked.
            if played.move == RESIGN or played.move.canonical() != bots.computer_move(
                computer, state, record.people, stand_in=stand_in
            ):
                raise IllegalMove("computer_move_differs", computer=computer)
        if watch:
            watch(played)

    state, refusal = replay(record, check_computer)
    return Verification(state, refusal, computer_verified=refusal is None)
