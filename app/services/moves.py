"""The one way to move: think outside any lock, then commit if nobody has moved meanwhile."""

import logging
from collections.abc import Sequence

import sqlalchemy as sa

from app import bots
from app.engine import (
    PLAYER_SEAT,
    IllegalMove,
    Json,
    Move,
    Played,
    State,
    Step,
    events_of,
    move_events,
    step,
)
from app.services import games, results
from app.services.backend import Backend
from app.services.errors import Problem, illegal
from app.services.games import Game
from app.services.replays import verify
from app.store import dailies, players, tallies
from app.store import games as stored_games
from app.store.games import GameRow
from app.store.logs import write_log
from app.store.players import Player

logger = logging.getLogger(__name__)


def play(
    backend: Backend, player: Player, game_id: str, move: Move, version: int
) -> tuple[Game, list[Json]]:
    """Make a move that was chosen at `version`, or answer a repeat of it as before."""
    while True:
        row = games.own_row(backend, player, game_id)
        if version != row.version or row.status != "active":
            events = _events_of_repeat(row, move, version)
            return Game.of(row), events
        try:
            steps = move_and_replies(games.state_of(row), move, row.computer)
        except IllegalMove as refusal:
            raise illegal(refusal) from None
        if saved := commit(backend, row, steps):
            events = [event for played in steps for event in move_events(played, PLAYER_SEAT)]
            return Game.of(saved, steps[-1].after), events


def move_and_replies(state: State, move: Move, computer: str) -> list[Step]:
    """The player's move, then the computer's until it is the player's turn or the game is over."""
    games.require_computer(computer)
    steps = [step(state, PLAYER_SEAT, move)]
    while (state := steps[-1].after).status == "active" and state.turn != PLAYER_SEAT:
        steps.append(step(state, state.turn, bots.computer_move(computer, state)))
    return steps


def commit(backend: Backend, read: GameRow, steps: Sequence[Step]) -> GameRow | None:
    """Store moves, with any board entries that they earn. `None` if another request came first."""
    state = steps[-1].after
    log = write_log(Played(played.before.turn, played.move.canonical()) for played in steps)
    row = games.with_state(read._replace(log=read.log + log), state)
    ends_attempt = state.status != "active" and row.standing == "playing"
    if ends_attempt and state.status == "finished":
        _confirm_by_replay(backend, row, state)

    with backend.database.write() as connection:
        if ends_attempt:
            tallies.lock_boards(connection)
        if state.status != "active":
            # Read under the lock, so that results reach a board in the order of their times.
            row = row._replace(finished_at=backend.now())
        if ends_attempt:
            row = _with_final_standing(backend, connection, row)
        if not stored_games.save(connection, row, read.version):
            return None
        if ends_attempt and row.standing == "ranked" and row.attempt_date:
            results.add_result(connection, row.player_id, row.attempt_date)
    return row


def _with_final_standing(backend: Backend, connection: sa.Connection, row: GameRow) -> GameRow:
    now = backend.now()
    if dailies.any_due(connection, now):
        dailies.close_due(connection, now)
    day = row.attempt_date and dailies.find(connection, row.attempt_date)
    if not day or day.closed:
        return row._replace(standing="late", day_closed=True)
    if row.status == "resigned":
        return row._replace(standing="resigned")
    player = players.find(connection, row.player_id)
    return row._replace(standing="banned" if player and player.banned else "ranked")


def _confirm_by_replay(backend: Backend, row: GameRow, state: State) -> None:
    """The log is the truth: a result that only the cached state bears out is never ranked."""
    verdict = verify(games.record_of(row))
    if not verdict.refusal and verdict.state == state:
        return
    logger.error("Game %s does not replay to its cached state.", row.id)
    with backend.database.write() as connection:
        stored_games.forget_state(connection, row.id)
    if verdict.refusal:
        raise Problem("game_damaged")
    raise Problem("unavailable", what="This game")


def _events_of_repeat(row: GameRow, move: Move, version: int) -> list[Json]:
    record = games.record_of(row)
    log = record.moves
    if version >= len(log) or log[version] != Played(PLAYER_SEAT, move.canonical()):
        if row.status != "active":
            raise Problem("game_over").adding(version=row.version)
        raise Problem("stale_version", version=row.version).adding(version=row.version)
    end = version + 1
    while end < len(log) and log[end].seat != PLAYER_SEAT:
        end += 1
    return events_of(record._replace(moves=log[:end]), PLAYER_SEAT, version)
