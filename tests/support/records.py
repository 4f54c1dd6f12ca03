"""Whole games as records, true and forged."""

from app import bots
from app.engine import TWO_PLAYER, Played, Record, apply, legal_moves, new_game, view


def played_record(seed, computer=bots.DAILY_COMPUTER):
    """A finished game of Easy against a computer, and its last state."""
    state, moves = new_game(TWO_PLAYER, 3000, seed), []
    while state.status == "active":
        moves.append(
            Played(state.turn, bots.computer_move(computer if state.turn else "easy-1", state))
        )
        state = apply(state, *moves[-1])
    return Record(TWO_PLAYER, 3000, seed, tuple(moves), computer), state


def with_another_computer_move(record):
    """The record with one discard of the computer's changed to another legal one, and its index."""
    state = new_game(record.ruleset, record.target, record.seed)
    for index, (seat, move) in enumerate(record.moves):
        if seat == 1 and move.type == "discard":
            for other in legal_moves(view(state, seat)):
                if other.type == "discard" and other != move:
                    moves = (*record.moves[:index], Played(seat, other), *record.moves[index + 1 :])
                    return record._replace(moves=moves), index
        state = apply(state, seat, move)
    raise AssertionError("The computer never had a choice of discards.")
