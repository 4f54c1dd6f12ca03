"""A table as one value: its lobby, its clock and its game."""

import json
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from app.engine import Json, Status
from app.engine.rulesets import partner_of
from app.services.games import logs
from app.services.games.game import GameRow

MISSES_UNTIL_AWAY = 2
_LEAST_HOSTS_TIME, _MOST_HOSTS_TIME = timedelta(minutes=2), timedelta(days=1)


class TableStatus(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    FINISHED = "finished"


class SeatStatus(StrEnum):
    FREE = "free"
    PRESENT = "present"
    AWAY = "away"
    LEFT = "left"
    COMPUTER = "computer"


class Outcome(StrEnum):
    """How a game ended for a person. The first that applies is the one."""

    FORFEITED = "forfeited"
    LEFT = "left"
    VOID = "void"
    RESIGNED = "resigned"
    ABSENT = "absent"
    WON = "won"
    LOST = "lost"


class Person(NamedTuple):
    """Someone who sits at a table. Whoever leaves, or is deleted, is simply no longer listed."""

    player_id: str
    name: str
    country: str | None
    seat: int
    number: int
    """Rises in the order of sitting down."""
    joined_at: datetime
    misses: int = 0
    """Turns missed since the last one that they finished in time."""
    retry_key: str | None = None

    @property
    def is_present(self) -> bool:
        return self.misses < MISSES_UNTIL_AWAY

    def back(self) -> "Person":
        """Present again, but only until the next miss."""
        return self._replace(misses=min(self.misses, MISSES_UNTIL_AWAY - 1))


class Table(NamedTuple):
    id: str
    invite_code: str
    turn_seconds: int
    created_at: datetime
    changed_at: datetime
    active_at: datetime
    """When a person last did something here. A stand-in's move or a deletion does not count."""
    game: GameRow
    """Its terms and its seed from the start. Until the deal, its `people` are none."""
    persons: tuple[Person, ...] = ()
    """Whoever has sat longest, the host, comes first."""
    revision: int = 0
    turn: int | None = None
    deadline: datetime | None = None
    removed: str = ""
    """Until the deal: a hash for each player whom the host has removed."""
    stayed: str = ""
    """Once the game is over: a digit for each seat whose person was there at the end."""
    rematch_of: str | None = None
    asker_seat: int | None = None
    """At the table whose rematch this is, the seat of the person who asked for it."""
    pool: str | None = None
    """Set if its people are strangers who were matched."""
    forfeited: str = ""
    """There, a digit for each seat whose person is out of the game."""
    ratings: str | None = None
    """There, JSON with each seat's `rating` and `rating_change`."""
    turn_began: bool = False
    """Not stored: the change that is about to be saved has set a new deadline."""

    @property
    def status(self) -> TableStatus:
        if not self.game.people:
            return TableStatus.OPEN
        return TableStatus.PLAYING if self.game.status == Status.ACTIVE else TableStatus.FINISHED

    @property
    def anyone_deals_at(self) -> datetime | None:
        """Until then, only the host can."""
        if self.status != TableStatus.OPEN:
            return None
        turn = timedelta(seconds=self.turn_seconds)
        return self.changed_at + min(max(turn, _LEAST_HOSTS_TIME), _MOST_HOSTS_TIME)

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in range(self.game.terms.ruleset.seats) if not self.person_in(seat)]

    def person(self, player_id: str) -> Person | None:
        return next((one for one in self.persons if one.player_id == player_id), None)

    def person_in(self, seat: int | None) -> Person | None:
        return next((one for one in self.persons if one.seat == seat), None)

    def has_forfeited(self, seat: int) -> bool:
        return str(seat) in self.forfeited

    @property
    def in_play(self) -> list[Person]:
        return [one for one in self.persons if not self.has_forfeited(one.seat)]

    def has_partner(self, seat: int) -> bool:
        """Whether that seat's partner is a person who is still in the game."""
        return any(one.seat == partner_of(seat) for one in self.in_play)

    def rating_of(self, seat: int) -> Json:
        shown = json.loads(self.ratings)[seat] if self.ratings else {}
        return {name: shown.get(name) for name in ("rating", "rating_change")}

    def seat_status(self, seat: int) -> SeatStatus:
        if self.has_forfeited(seat):
            return SeatStatus.LEFT
        if person := self.person_in(seat):
            return SeatStatus.PRESENT if person.is_present else SeatStatus.AWAY
        if self.status == TableStatus.OPEN:
            return SeatStatus.FREE
        return SeatStatus.LEFT if seat in self.game.people else SeatStatus.COMPUTER

    def stand_in_turns(self, seat: int) -> int:
        return logs.turns_of(self.game.log, seat).by_stand_in

    def outcome(self, seat: int) -> Outcome | None:
        if seat not in self.game.people:
            return None
        if self.has_forfeited(seat):
            return Outcome.FORFEITED
        if self.status == TableStatus.PLAYING:
            return None if self.person_in(seat) else Outcome.LEFT
        if str(seat) not in self.stayed:
            return Outcome.LEFT
        if seat == (resigner := logs.resigner_of(self.game.log)):
            return Outcome.RESIGNED
        if (
            self.pool
            and resigner is not None
            and not logs.has_finished_turn(self.game.log, resigner)
        ):
            return Outcome.VOID
        turns = logs.turns_of(self.game.log, seat)
        if 2 * turns.by_stand_in > turns.played:
            return Outcome.ABSENT
        return Outcome.WON if seat % 2 == self.game.winner else Outcome.LOST

    def with_person(self, changed: Person) -> "Table":
        others = [one for one in self.persons if one.player_id != changed.player_id]
        return self._replace(persons=tuple(sorted([*others, changed], key=lambda one: one.number)))

    def without(self, gone: Person) -> "Table":
        return self._replace(persons=tuple(one for one in self.persons if one.seat != gone.seat))

    def __repr__(self) -> str:
        # The code must not reach a log line.
        return f"<Table {self.id} revision {self.revision}>"
