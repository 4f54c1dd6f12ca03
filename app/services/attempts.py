"""A player's one ranked attempt at a day: starting it, and submitting it."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from app.engine import PLAYER_SEAT, IllegalMove, Move, Result, Step
from app.engine.scoring import result_of
from app.services import days, games, moves
from app.services.backend import Backend
from app.services.errors import Problem, illegal
from app.services.leaderboards import Position, position_on
from app.services.periods import day_of
from app.services.players import hold_player, spent_hash
from app.store import credentials, dailies
from app.store import games as stored_games
from app.store.dailies import Day
from app.store.games import GameRow
from app.store.players import Player


class Confirmed(NamedTuple):
    game_id: str
    result: Result
    position: Position


def start(backend: Backend, player: Player, date: dt.date) -> tuple[GameRow, bool]:
    """The player's attempt, and whether this call began it."""
    day = days.get_day(backend, date)
    if attempt := _find(backend, player, date):
        return attempt, False
    now = backend.now()
    if days.status_of(day, now) != "open":
        raise Problem("daily_closed", date=date.isoformat())
    row = games.new_daily_row(player, day, now)._replace(attempt_date=date, standing="playing")
    with backend.database.write() as connection:
        hold_player(connection, player.id)
        if backend.settings.requires_identity:
            _check_identity(connection, player, day)
        stored_games.add(connection, row)
        attempt = stored_games.find_attempt(connection, player.id, date) or row
    return attempt, attempt.id == row.id


def submit(
    backend: Backend,
    player: Player,
    date: dt.date,
    sent: Sequence[Move] | None,
    claimed: int | None,
) -> Confirmed:
    if sent is None:
        days.get_day(backend, date)
        row = _find(backend, player, date)
        if row is None:
            raise Problem("game_not_over")
    else:
        row, _ = start(backend, player, date)
    try:
        if sent is not None:
            row = _catch_up(backend, player, row, sent)
        return _confirm(backend, row, date, claimed)
    except Problem as problem:
        problem.adding(game_id=row.id)
        raise


def _catch_up(backend: Backend, player: Player, row: GameRow, sent: Sequence[Move]) -> GameRow:
    """Play the moves that the log lacks. The legal ones are stored before any refusal."""
    while True:
        if row.status != "active" and row.standing != "ranked":
            raise Problem("not_ranked")
        played = [move for seat, move in games.record_of(row).moves if seat == PLAYER_SEAT]
        if [move.canonical() for move in sent[: len(played)]] != played:
            raise Problem("log_diverges", played=len(played))
        if row.status == "active" and row.day_closed:
            raise Problem("daily_closed", date=str(row.daily_date))

        state = games.state_of(row)
        steps: list[Step] = []
        problem = None
        for index in range(len(played), len(sent)):
            try:
                steps += moves.move_and_replies(state, sent[index], row.computer)
            except IllegalMove as refusal:
                problem = illegal(refusal).adding(move_index=index)
                break
            state = steps[-1].after

        if saved := (moves.commit(backend, row, steps) if steps else row):
            if problem:
                raise problem
            return saved
        row = games.own_row(backend, player, row.id)


def _confirm(backend: Backend, row: GameRow, date: dt.date, claimed: int | None) -> Confirmed:
    if row.status == "active":
        raise Problem("game_not_over")
    with backend.database.read() as connection:
        position = position_on(connection, day_of(date).name, row.player_id)
    if position is None:
        raise Problem("not_ranked")
    result = result_of((row.our_total, row.their_total), row.target)
    if claimed is not None and claimed != result.score:
        mismatch = Problem("score_mismatch", score=result.score, claimed=claimed)
        raise mismatch.adding(result=result.to_json())
    return Confirmed(row.id, result, position)


def _find(backend: Backend, player: Player, date: dt.date) -> GameRow | None:
    with backend.database.read() as connection:
        return stored_games.find_attempt(connection, player.id, date)


def _check_identity(connection: sa.Connection, player: Player, day: Day) -> None:
    identities = credentials.identities_of(connection, player.id)
    if not identities:
        raise Problem("identity_required")
    for issuer, subject, _ in identities:
        if dailies.is_spent(connection, day.date, spent_hash(day.date, issuer, subject)):
            raise Problem("attempt_spent", date=day.date.isoformat())
