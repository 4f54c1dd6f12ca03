"""A game belongs to one contest or to none. This is what a kind of contest must answer."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Protocol, TypeAlias

import sqlalchemy as sa

from app.engine import State, Step
from app.services.core import Core
from app.services.games.game import ContestKind, GameRow, Standing
from app.services.games.seating import Tables
from app.services.players import Player

Settle: TypeAlias = Callable[[sa.Connection, GameRow], GameRow]
"""Called last in the write that ends an attempt: store its standing and what it earns."""


class Contest(Protocol):
    times_turns: bool
    """Whether its attempts keep the time of each turn."""

    def close_if_due(self) -> None:
        """Close those whose time has come, which unseals their games, if that can be done now."""

    def shows_record(self, game: GameRow, viewer: Player | None) -> bool:
        """Whether someone other than its player may read the record of an unsealed game."""

    def transaction(self, game: GameRow) -> AbstractContextManager[sa.Connection]:
        """The write that ends an attempt, holding the lock that closing takes too."""

    def settlement(self, game: GameRow, state: State, confirmed: Sequence[Step]) -> Settle:
        """Called before that write, so that the slow thinking is done outside its lock.

        `confirmed` is the replay that bore out a finished game. A resigned one has had none.
        """


class WithContests(Core, Protocol):
    contests: Mapping[ContestKind, Contest]
    tables: Tables


def is_sealed(game: GameRow) -> bool:
    """Whether others may still compete on its cards, so that its seed and hints must wait."""
    return game.contest is not None and not game.contest.closed


def shown_standing(standing: Standing, contest_closed: bool) -> Standing:
    """The standing that players see.

    An attempt that was unfinished at the close is still stored as playing, and shows as late. A
    banned player's result shows as removed, so that nobody can tell it from a struck one.
    """
    if standing == Standing.PLAYING and contest_closed:
        return Standing.LATE
    return Standing.REMOVED if standing == Standing.BANNED else standing
