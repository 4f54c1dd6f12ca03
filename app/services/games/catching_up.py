"""Bringing a game against the computer up to date with moves that were played elsewhere."""

from collections.abc import Sequence

from app.engine import PLAYER_SEAT, Move, Step
from app.services.errors import BrokenRule, Problem
from app.services.games import moving, seeing
from app.services.games.contests import WithContests
from app.services.games.game import GameRow, Standing
from app.services.games.replaying import record_of, state_of
from app.services.games.seating import Seated
from app.services.heavy import is_long, rerun_in_queue_if
from app.services.players import Player

_A_TURN_OR_TWO = 10
"""So few of my moves are no heavier than a move that is sent alone."""


def submit(backend: WithContests, player: Player, game: Seated, sent: Sequence[Move]) -> Seated:
    """For a casual or practice game, whose moves may stop anywhere."""
    if game.at_table or game.row.standing not in (None, Standing.PRACTICE):
        raise Problem("not_casual")
    while True:
        played = my_moves(game.row)
        if not agree(played, sent):
            raise Problem("log_diverges", played=len(played))
        if saved := play_on(backend, game.row, sent, len(played)):
            return Seated(saved)
        game = seeing.own_game(backend, player, game.row.id)


def my_moves(row: GameRow) -> list[Move]:
    return [move for mover, move in record_of(row).moves if mover == PLAYER_SEAT]


def agree(played: Sequence[Move], sent: Sequence[Move]) -> bool:
    """Whether either is the beginning of the other."""
    return all(one == other.canonical() for one, other in zip(played, sent, strict=False))


def play_on(
    backend: WithContests, row: GameRow, sent: Sequence[Move], first: int
) -> GameRow | None:
    """Play the moves from `first` on. The legal ones are stored before any refusal.

    `None` if another request came first.
    """
    with rerun_in_queue_if(len(sent) - first > _A_TURN_OR_TWO or is_long(row.version)):
        steps, problem = _steps_from(row, sent, first)
    saved = moving.commit(backend, row, steps) if steps else row
    if saved and problem:
        raise problem
    return saved


def _steps_from(
    row: GameRow, sent: Sequence[Move], first: int
) -> tuple[list[Step], Problem | None]:
    """With their replies, as far as they are legal."""
    steps: list[Step] = []
    for index in range(first, len(sent)):
        state = steps[-1].after if steps else state_of(row)
        try:
            steps += moving.move_and_replies(state, PLAYER_SEAT, sent[index], row.terms.computer)
        except BrokenRule as refusal:
            return steps, refusal.adding(move_index=index)
    return steps, None
