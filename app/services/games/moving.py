"""The one way to move: think outside any lock, then commit if nobody has moved meanwhile."""

import datetime as dt
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence

import sqlalchemy as sa

from app import bots
from app.analysis.fair_play.lines import turns_of
from app.analysis.verifying import verify
from app.engine import (
    ALONE,
    PLAYER_SEAT,
    RESIGN,
    IllegalMove,
    Json,
    Move,
    People,
    Played,
    State,
    Status,
    Step,
    View,
    step,
)
from app.engine.events import move_events
from app.engine.reading import MOST_MOVES
from app.services import feed
from app.services.core import Core
from app.services.errors import BrokenRule, Problem
from app.services.games import queries, replaying, starting
from app.services.games.contests import WithContests
from app.services.games.game import GameRow, Standing
from app.services.games.logs import write_times
from app.services.games.planning import lay_ahead
from app.services.games.replaying import result_for
from app.services.games.seating import Seated
from app.services.games.seeing import own_game
from app.services.heavy import is_long, join_queue_if, rerun_in_queue_if
from app.services.players import Player

LONGEST_GAME = MOST_MOVES - 1000
"""In moves. That leaves a record ample room for the turn to reach whoever must then resign."""

logger = logging.getLogger(__name__)
GAME_KINDS = ("casual", "daily", "practice", "challenge", "tournament", "table")


def play(
    backend: WithContests, player: Player, game: Seated, moves: Sequence[Move], version: int
) -> tuple[Seated, View, list[Json]]:
    """Make all or none of the moves chosen at `version`, or answer a repeat of them as before.

    All but the last are melds.
    """
    while True:
        if version != game.row.version or game.row.status != Status.ACTIVE:
            join_queue_if(is_long(game.row.version))
            events = _events_of_repeat(game, moves, version)
            return game, game.view(), events
        steps = _steps_of(game, moves)
        if game.at_table:
            if moved := game.at_table.commit(steps):
                return moved, moved.view(), moved.events(version)
        else:
            steps += _replies_to(steps[-1], game.row.terms.computer)
            if saved := commit(backend, game.row, steps):
                events = [event for played in steps for event in move_events(played, game.seat)]
                return game._replace(row=saved), game.view(steps[-1].after), events
        game = own_game(backend, player, game.row.id)


def _steps_of(game: Seated, moves: Sequence[Move]) -> list[Step]:
    state = replaying.state_of(game.row)
    if len(moves) > 1 and (plan := lay_ahead(game.view(state), moves[:-1])).refusal:
        raise BrokenRule(plan.refusal).adding(move_index=plan.laid)
    steps: list[Step] = []
    for index, move in enumerate(moves):
        try:
            steps.append(step(state, game.seat, move))
        except IllegalMove as refusal:
            raise BrokenRule(refusal).adding(move_index=index) from None
        state = steps[-1].after
    return steps


def move_and_replies(state: State, seat: int, move: Move, computer: str) -> list[Step]:
    """The move of someone who plays alone, then the computer's until it is their turn again."""
    try:
        made = step(state, seat, move)
    except IllegalMove as refusal:
        raise BrokenRule(refusal) from None
    return [made, *_replies_to(made, computer)]


def _replies_to(made: Step, computer: str) -> Iterator[Step]:
    return replies(made.after, computer, ALONE, lambda state: state.turn == PLAYER_SEAT)


def replies(
    state: State, computer: str, people: People, waits_for_person: Callable[[State], bool]
) -> Iterator[Step]:
    """The computer's moves. In a person's seat that is not waited for, it is a stand-in."""
    starting.require_computer(computer)
    while state.status == Status.ACTIVE:
        if _must_give_up(state, people):
            move = RESIGN
        elif waits_for_person(state):
            return
        else:
            move = bots.computer_move(computer, state, people, stand_in=state.turn in people)
        played = step(state, state.turn, move)
        yield played
        state = played.after


def _must_give_up(state: State, people: People) -> bool:
    """People who never meld could play for ever, so at some point the one who is behind resigns.

    It has to be a person, since a record's computer is checked and it never resigns.
    """
    if state.version < LONGEST_GAME or state.turn not in people:
        return False
    return state.totals[state.turn % 2] == min(state.totals[seat % 2] for seat in people)


def commit(backend: WithContests, read: GameRow, steps: Sequence[Step]) -> GameRow | None:
    """Store moves, with whatever they earn in a contest. `None` if another request came first."""
    state, now = steps[-1].after, backend.now()
    row = replaying.with_moves(read, replaying.logged(steps), state)._replace(moved_at=now)
    is_attempt = row.standing == Standing.PLAYING
    contest = backend.contests[row.contest.kind] if row.contest and is_attempt else None
    if contest and contest.times_turns:
        row = _with_turn_times(row, steps, now)
    if state.status == Status.ACTIVE:
        with backend.database.write_once() as connection:
            return row if queries.save(connection, row, read.version) else None

    may_rank = contest and state.status == Status.FINISHED
    with rerun_in_queue_if(contest):
        confirmed = _confirm_by_replay(backend, row, state) if may_rank else []
        settle = contest.settlement(row, state, confirmed) if contest else None

    with contest.transaction(row) if contest else backend.database.write() as connection:
        # Read under the contest's lock, so that results arrive in the order of their times.
        now = backend.now()
        row = row._replace(finished_at=now)
        if not queries.save(connection, row, read.version):
            return None
        announce_end(connection, row, [(PLAYER_SEAT, row.player_id, row.winner == 0)], now)
        return settle(connection, row) if settle else row


def _with_turn_times(row: GameRow, steps: Sequence[Step], now: dt.datetime) -> GameRow:
    last_moves = [turn[-1].before.version for turn in turns_of(steps)]
    times = write_times(last_moves, now - row.created_at)
    return row._replace(turn_times=(row.turn_times or "") + times)


def _confirm_by_replay(backend: Core, row: GameRow, state: State) -> list[Step]:
    """The log is the truth: a result that only the cached state bears out is never ranked."""
    steps: list[Step] = []
    replayed = verify(replaying.record_of(row), steps.append)
    if not replayed.refusal and replayed.state == state:
        return steps
    logger.error("Game %s does not replay to its cached state.", row.id)
    with backend.database.write() as connection:
        queries.forget_state(connection, row.id)
    if replayed.refusal:
        raise Problem("game_damaged")
    raise Problem("unavailable", what="This game")


def _events_of_repeat(game: Seated, moves: Sequence[Move], version: int) -> list[Json]:
    row, record = game.row, replaying.record_of(game.row)
    end, sent = version + len(moves), [Played(game.seat, move.canonical()) for move in moves]
    came_late = not record.stand_ins.isdisjoint(range(version, end))
    if came_late or list(record.moves[version:end]) != sent:
        if row.status != Status.ACTIVE and not came_late:
            raise Problem("game_over").adding(version=row.version)
        raise Problem("stale_version", version=row.version).adding(version=row.version)
    while end < row.version and record.is_computers(end):
        end += 1
    return [event for event in game.events(version) if event["version"] <= end]


def announce_end(
    connection: sa.Connection,
    game: GameRow,
    players: Iterable[tuple[int, str, bool]],
    now: dt.datetime,
) -> None:
    """`players` are each a seat, an id and whether they won. A resigned game gets no event."""
    events = (
        {
            "game_id": game.id,
            "player_id": player_id,
            "kind": _kind_of(game),
            "won": won,
            "score": result.score,
            "ruleset": game.terms.ruleset.name,
            "level": game.terms.level,
            "known_deal": game.known_deal or bool(game.contest and game.contest.closed),
        }
        for seat, player_id, won in players
        if (result := result_for(game, seat))
    )
    feed.add_each(connection, feed.EventType.GAME_FINISHED, now, events)


def _kind_of(game: GameRow) -> str:
    if game.table_id:
        return "table"
    if game.standing == Standing.PRACTICE:
        return "practice"
    return game.contest.kind if game.contest else "casual"
