"""Playing a day: starting the one ranked attempt, submitting it, and practising afterwards."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from app.engine import Move, Result, Status
from app.engine.scoring import result_of
from app.services.boards.pages import Rank, rank_on
from app.services.boards.periods import day_of
from app.services.core import Core
from app.services.daily import dealing
from app.services.errors import Problem
from app.services.games import catching_up, seeing
from app.services.games.contests import WithContests, is_sealed, shown_standing
from app.services.games.game import GameRow, Standing
from app.services.players import Player
from app.services.rounds import starting


class Confirmed(NamedTuple):
    game_id: str
    result: Result
    rank: Rank


def new_practice_row(backend: Core, player: Player, date: dt.date) -> GameRow:
    day = dealing.get_day(backend, date)
    if not day.closed and day.closes_at <= backend.now():
        raise Problem("unavailable", what="The database")
    if not day.closed:
        raise Problem("daily_not_closed", date=date.isoformat())
    return starting.new_row(player, day, Standing.PRACTICE, backend.now())


def start(backend: Core, player: Player, date: dt.date, address: str) -> tuple[GameRow, bool]:
    """The player's attempt, and whether this call began it."""
    return starting.start(backend, player, dealing.get_day(backend, date), address)


def submit(
    backend: WithContests,
    player: Player,
    date: dt.date,
    address: str,
    sent: Sequence[Move] | None,
    claimed: int | None,
) -> Confirmed:
    if sent is None:
        dealing.get_day(backend, date)
        row = starting.find(backend, player, date.isoformat())
        if row is None:
            raise Problem("game_not_over")
    else:
        day = dealing.get_day(backend, date)
        # A day with public deals may have been played with no connection since before its end.
        row, _ = starting.start(backend, player, day, address, in_grace=day.deals == "public")
    try:
        if sent is not None:
            row = _catch_up(backend, player, row, date, sent)
        return _confirm(backend, player, row, date, claimed)
    except Problem as problem:
        problem.adding(game_id=row.id)
        raise


def _catch_up(
    backend: WithContests, player: Player, row: GameRow, date: dt.date, sent: Sequence[Move]
) -> GameRow:
    while True:
        if row.status != Status.ACTIVE and row.standing != Standing.RANKED:
            raise _not_ranked(row)
        played = catching_up.my_moves(row)
        if len(sent) < len(played) or not catching_up.agree(played, sent):
            raise Problem("log_diverges", played=len(played))
        if row.status == Status.ACTIVE and not is_sealed(row):
            raise Problem("daily_closed", date=date.isoformat())
        if saved := catching_up.play_on(backend, row, sent, len(played)):
            return saved
        row = seeing.own_game(backend, player, row.id).row


def _confirm(
    backend: Core, player: Player, row: GameRow, date: dt.date, claimed: int | None
) -> Confirmed:
    if row.status == Status.ACTIVE:
        raise Problem("game_not_over")
    with backend.database.read() as connection:
        rank = rank_on(connection, day_of(date).name, row.player_id)
    if rank is None:
        # Read again, since a ban or a verdict may have come after the row was read.
        raise _not_ranked(starting.find(backend, player, date.isoformat()) or row)
    result = result_of((row.our_total, row.their_total), row.terms.target)
    if claimed is not None and claimed != result.score:
        mismatch = Problem("score_mismatch", score=result.score, claimed=claimed)
        raise mismatch.adding(result=result.to_json())
    return Confirmed(row.id, result, rank)


def _not_ranked(row: GameRow) -> Problem:
    assert row.standing
    # A held result's sentence says that it is held, but not why.
    key = "not_ranked.held" if row.standing == Standing.HELD else "not_ranked"
    return Problem(key, standing=shown_standing(row.standing, not is_sealed(row)))
