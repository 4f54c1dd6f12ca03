"""The points of each hand, which a challenge keeps so that its members can compare deals."""

from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa

from app.engine import State
from app.services.challenges import members
from app.services.challenges.members import Hands, Member
from app.services.core import Core
from app.services.errors import Problem
from app.services.games import queries as game_queries
from app.services.games.game import GameRow
from app.services.games.replaying import state_of


def hands_of(state: State) -> Hands:
    return [[side.points for side in row.sides] for row in state.scoresheet]


def of_members(connection: sa.Connection, some: Sequence[Member]) -> dict[str, Hands | None]:
    """By game. Those of an attempt that is still being played come from the game itself."""
    found = {one.game_id: one.hands for one in some if one.game_id}
    games = game_queries.find_each(
        connection, [game_id for game_id, kept in found.items() if kept is None]
    )
    return {**found, **{game.id: _from_row(game) for game in games}}


def from_game(connection: sa.Connection, game_id: str) -> Hands | None:
    row = game_queries.find(connection, game_id)
    return _from_row(row) if row else None


def _from_row(game: GameRow) -> Hands | None:
    """`None` for a damaged game, which must not hide the others'."""
    with suppress(Problem):
        return hands_of(state_of(game))
    return None


def differing(backend: Core) -> list[str]:
    """The games whose kept hands are not those of their scoresheet."""
    with backend.database.snapshot() as connection:
        return [
            one.game_id
            for one in members.with_ended_attempts(connection)
            if one.game_id
            and (one.hands is None or one.hands != from_game(connection, one.game_id))
        ]


def rebuild(backend: Core, game_id: str) -> bool:
    """Store a game's hands again. Gives `False` only if the game exists and is damaged."""
    with backend.database.write() as connection:
        if (hands := from_game(connection, game_id)) is None:
            return game_queries.find(connection, game_id) is None
        members.set_hands(connection, game_id, hands)
    return True
