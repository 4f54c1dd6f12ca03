"""A stored game, and the contest that it belongs to."""

import datetime as dt
from enum import StrEnum
from typing import NamedTuple

from app.engine import ALONE, People, Status
from app.services.games.terms import Terms


class ContestKind(StrEnum):
    DAILY = "daily"
    CHALLENGE = "challenge"
    TOURNAMENT = "tournament"


def kind_of_round(round_id: str) -> ContestKind:
    """`rounds/round.py` gives the form of a round's id."""
    return ContestKind.DAILY if round_id[0].isdigit() else ContestKind.TOURNAMENT


class Standing(StrEnum):
    """How a game counts in its contest."""

    PLAYING = "playing"
    RANKED = "ranked"
    RESIGNED = "resigned"
    LATE = "late"
    HELD = "held"
    """Flagged, and off the boards until the operator's verdict."""
    REMOVED = "removed"
    PRACTICE = "practice"
    BANNED = "banned"
    """Off the boards for as long as its player is banned."""


class InContest(NamedTuple):
    kind: ContestKind
    id: str
    """Of the round or the challenge."""
    closes_at: dt.datetime
    closed: bool


class GameRow(NamedTuple):
    id: str
    player_id: str
    terms: Terms
    seed: str
    created_at: dt.datetime
    contest: InContest | None = None
    standing: Standing | None = None
    retry_key: str | None = None
    version: int = 0
    log: str = ""
    state: str | None = None
    status: Status = Status.ACTIVE
    hand_number: int = 1
    our_total: int = 0
    their_total: int = 0
    winner: int | None = None
    score: int | None = None
    finished_at: dt.datetime | None = None
    turn_times: str | None = None
    moved_at: dt.datetime | None = None
    known_deal: bool = False
    """Its player could know the cards from the start."""
    table_id: str | None = None
    """Set for a table's game, which is stored with its table and has no `player_id`."""
    people: People = ALONE
    earlier_state: str | None = None
    """As `state` was before the latest moves, from which their events are quick to work out."""

    def __repr__(self) -> str:
        # The seed and the state must not reach a log line.
        return f"<Game {self.id} version {self.version}>"
