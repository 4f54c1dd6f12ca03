"""A game as it is for one seat, whether that is alone against the computer or at a table."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from app.engine import PLAYER_SEAT, Json, State, Step, View, view
from app.services.errors import Problem
from app.services.games.game import GameRow
from app.services.games.replaying import events_since, state_of
from app.services.players import Player


class AtTable(Protocol):
    """A person at a table, which stores its own game."""

    def name_in(self, seat: int) -> str | None:
        """Of the person who sits there now, if any."""

    def commit(self, steps: Sequence[Step]) -> "Seated | None":
        """Store the person's moves and any replies. `None` if the table changed first."""


class Seated(NamedTuple):
    """A game, and the seat that looks at it or moves in it."""

    row: GameRow
    seat: int = PLAYER_SEAT
    at_table: AtTable | None = None

    def view(self, state: State | None = None) -> View:
        return view(state or state_of(self.row), self.seat)

    def events(self, since: int = -1) -> list[Json]:
        return events_since(self.row, self.seat, since)


class Tables(Protocol):
    """All that games know of tables."""

    def find(self, player: Player, game_id: str) -> Seated | None:
        """A game at one of the player's tables, with any deadline enforced."""

    def enforce_deadlines(self) -> None:
        """At tables that nobody is looking at."""


def as_its_player(row: GameRow | None, player: Player | None) -> Seated:
    """For a game against the computer. To anyone but its player, there is no such game."""
    if row is None or player is None or player.id != row.player_id:
        raise Problem("not_found", what="game")
    return Seated(row)
