"""The end of an attempt, and closing a challenge for good: by its maker, or once its time is up."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from itertools import count

import sqlalchemy as sa

from app.engine import State, Status, Step
from app.services import feed
from app.services.challenges import members, queries
from app.services.challenges.hands import hands_of
from app.services.challenges.queries import Challenge, is_open, lock_mine
from app.services.core import CHORE_PATIENCE_SECONDS, Core, for_a_while, if_possible
from app.services.errors import Problem
from app.services.games.contests import Settle
from app.services.games.game import GameRow, Standing
from app.services.players import Player, accounts
from app.services.players.accounts import lock_player


def close_if_due(backend: Core) -> None:
    """With none due, this costs one read."""
    with if_possible("Closing a challenge"):
        for _ in for_a_while(count()):
            with backend.database.read() as connection:
                if not queries.any_due(connection, backend.now()):
                    return
            with backend.database.write(patience=CHORE_PATIENCE_SECONDS) as connection:
                closed = queries.close_some_due(connection, backend.now())
                _announce(connection, closed, backend.now())


def close_early(backend: Core, player: Player, challenge_id: str) -> None:
    with backend.database.write() as connection:
        lock_player(connection, player.id)
        challenge = lock_mine(connection, player, challenge_id)
        everyone = members.of_challenge(connection, challenge_id)
        if not any(one.number == 0 and one.player_id == player.id for one in everyone):
            raise Problem("not_owner", what="challenge")
        now = backend.now()
        if is_open(challenge, now) and any(one.standing == Standing.PLAYING for one in everyone):
            raise Problem("still_playing")
        if not challenge.closed:
            close(connection, challenge, now)


def close(connection: sa.Connection, challenge: Challenge, now: datetime) -> Challenge:
    """Close an open challenge, whose row the caller has locked."""
    _announce(connection, [challenge.id], now)
    return queries.close(connection, challenge, now)


def _announce(connection: sa.Connection, challenge_ids: list[str], now: datetime) -> None:
    events = ({"challenge_id": one} for one in challenge_ids)
    feed.add_each(connection, feed.EventType.CHALLENGE_CLOSED, now, events)


class ChallengeContest:
    times_turns = False

    def __init__(self, backend: Core) -> None:
        self._backend = backend

    def close_if_due(self) -> None:
        close_if_due(self._backend)

    def shows_record(self, game: GameRow, viewer: Player | None) -> bool:
        """Its members can check each other."""
        if viewer is None or game.contest is None:
            return False
        with self._backend.database.read() as connection:
            return bool(queries.find_mine(connection, viewer.id, challenge_id=game.contest.id))

    @contextmanager
    def transaction(self, game: GameRow) -> Iterator[sa.Connection]:
        assert game.contest
        with self._backend.database.write() as connection:
            # Lock the player before the challenge and the game, as every other write does. In
            # another order, this write and the player's deletion could each wait for the other.
            accounts.lock(connection, game.player_id)
            queries.lock(connection, game.contest.id)
            yield connection

    def settlement(self, game: GameRow, state: State, confirmed: Sequence[Step]) -> Settle:
        return partial(self._settle, state)

    def _settle(self, state: State, connection: sa.Connection, game: GameRow) -> GameRow:
        assert game.contest and game.finished_at
        # Read afresh under the lock: once the seed has been shown, nothing more may rank.
        challenge = queries.lock(connection, game.contest.id)
        assert challenge
        if not challenge.closed and challenge.closes_at <= game.finished_at:
            challenge = close(connection, challenge, game.finished_at)
        if challenge.closed:
            standing = Standing.LATE
        else:
            standing = Standing.RESIGNED if game.status == Status.RESIGNED else Standing.RANKED
        members.set_standing(connection, game.id, standing)
        members.set_hands(connection, game.id, hands_of(state))
        contest = game.contest._replace(closes_at=challenge.closes_at, closed=challenge.closed)
        return game._replace(standing=standing, contest=contest)
