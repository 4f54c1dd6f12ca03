"""Ending an attempt, and how results add up on the boards. Ranking needs the boards' lock."""

import datetime as dt
from collections.abc import Sequence
from contextlib import AbstractContextManager

import sqlalchemy as sa

from app.config import FairPlay
from app.engine import State, Status, Step
from app.services.boards import entries
from app.services.boards.entries import Tally
from app.services.core import Core
from app.services.games.contests import Settle, is_sealed
from app.services.games.game import GameRow, Standing
from app.services.games.replaying import steps_of
from app.services.players import Player, accounts
from app.services.rounds import attempts, closing, queries
from app.services.rounds.attempts import Attempt, announce
from app.services.rounds.results import Result
from app.services.rounds.round import Span, boards_of, has_results
from app.services.rounds.screening import Holds, Screening

_SWEPT_BY_AN_ATTEMPT = 50
"""How many old rows each attempt deletes at its end. It adds far fewer, so they cannot pile up."""


class RoundContest:
    """The answers of the daily and of tournaments to what a game asks."""

    def __init__(self, backend: Core) -> None:
        self._backend = backend
        self.times_turns = backend.settings.fair_play != FairPlay.OFF

    def close_if_due(self) -> None:
        closing.close_if_due(self._backend)

    def shows_record(self, game: GameRow, viewer: Player | None) -> bool:
        """Anyone can check a score that is on a board."""
        return game.standing == Standing.RANKED

    def transaction(self, game: GameRow) -> AbstractContextManager[sa.Connection]:
        return entries.write_boards(self._backend.database)

    def settlement(self, game: GameRow, state: State, confirmed: Sequence[Step]) -> Settle:
        assert game.contest
        backend, round_id = self._backend, game.contest.id
        is_screened = backend.settings.fair_play != FairPlay.OFF and is_sealed(game)
        screening = (
            Screening(backend, confirmed or steps_of(game), round_id) if is_screened else None
        )
        return lambda connection, ended: rank_attempt(connection, ended, screening, backend.now())


def rank_attempt(
    connection: sa.Connection, game: GameRow, screening: Screening | None, now: dt.datetime
) -> GameRow:
    """Decide how an attempt that has just ended stands, and put it on the boards if it ranks."""
    assert game.contest
    # Read afresh under the lock: once the seed has been shown, nothing more may rank.
    dealt, is_any_due = queries.find_and_any_due(connection, game.contest.id, now)
    if is_any_due:
        closing.close_within(connection, now)
        dealt = queries.find(connection, game.contest.id)
    player = accounts.find(connection, game.player_id)
    assert dealt and player
    holds = (
        screening.conclude(connection, game, dealt) if screening and not dealt.closed else Holds()
    )
    for copier in holds.copiers:
        _hold(connection, copier, now)
    if dealt.closed:
        standing = Standing.LATE
    elif holds.own:
        standing = Standing.HELD
    elif game.status == Status.RESIGNED:
        standing = Standing.RESIGNED
    else:
        standing = Standing.BANNED if player.banned else Standing.RANKED
    attempts.set_standing(connection, [game.id], standing)
    closing.sweep(connection, now, _SWEPT_BY_AN_ATTEMPT)
    attempts.count_ending(connection, dealt.id, standing)
    if standing == Standing.RANKED:
        added = add_result(connection, player.id, dealt.id)
        announce(connection, player.id, added, now, ranked=True)
    return game._replace(standing=standing, contest=game.contest._replace(closed=dealt.closed))


def _hold(connection: sa.Connection, result: Result, now: dt.datetime) -> None:
    """Make a result that has ended wait for a verdict, off the boards."""
    attempts.set_standing(connection, [result.game_id], Standing.HELD)
    if result.standing == Standing.RANKED:
        recount_player(connection, result.player_id)
        announce(connection, result.player_id, [result], now, ranked=False)


def add_result(connection: sa.Connection, player_id: str, round_id: str) -> list[Attempt]:
    """Put a player's newly ranked attempt on its boards, and give it."""
    old = entries.of_player(connection, player_id, boards_of(round_id))
    added = attempts.of_player(connection, player_id, Span(round_id, round_id))
    entries.replace(connection, player_id, old, _with_results(old, added))
    return added


def recount_player(connection: sa.Connection, player_id: str) -> None:
    """Make a player's entries follow the standings of their attempts."""
    every = entries.of_player(connection, player_id)
    old = {board: tally for board, tally in every.items() if has_results(board)}
    new = _with_results({}, attempts.of_player(connection, player_id))
    entries.replace(connection, player_id, old, new)


def _with_results(start: dict[str, Tally], results: list[Attempt]) -> dict[str, Tally]:
    sums = dict(start)
    for result in results:
        score, finished_at, won = result.score, result.finished_at, int(result.won)
        if result.standing != Standing.RANKED or score is None or finished_at is None:
            continue
        own, *longer = boards_of(result.round_id)
        sums[own] = Tally(-score, finished_at, 1, won, result.game_id)
        for board in longer:
            so_far = sums.get(board, Tally(0, finished_at, 0, 0, None))
            sums[board] = Tally(
                # A negative result counts as 0 here, so that playing never costs a place.
                so_far.minus_score - max(0, score),
                max(so_far.achieved_at, finished_at),
                so_far.games + 1,
                so_far.wins + won,
                None,
            )
    return sums
