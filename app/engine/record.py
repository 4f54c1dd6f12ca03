"""A game's record, and replaying it from the seed."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.engine.events import deal_events, move_events
from app.engine.moves import Json, Played
from app.engine.play import Step, recorded_step
from app.engine.refusals import IllegalMove
from app.engine.rulesets import ALONE, People, Ruleset
from app.engine.state import State, new_game


class Record(NamedTuple):
    ruleset: Ruleset
    target: int
    seed: str
    moves: tuple[Played, ...] = ()
    computer: str | None = None
    people: People = ALONE
    stand_ins: frozenset[int] = frozenset()
    """The indexes of the moves that the computer made for one of the people."""

    def is_computers(self, index: int) -> bool:
        """Whether the computer chose that move, in a seat of its own or as a stand-in."""
        return self.moves[index].seat not in self.people or index in self.stand_ins

    def to_json(self) -> Json:
        """In format 1 whenever that can say the same."""
        moves = [played.to_json() for played in self.moves]
        for index in self.stand_ins:
            moves[index]["stand_in"] = True
        is_plain = self.ruleset.is_standard(self.target) and self.people == ALONE
        added = {"format": 2, "rules": self.ruleset.house_rules, "people": list(self.people)}
        return {
            **({"format": 1} if is_plain and not self.stand_ins else added),
            "ruleset": self.ruleset.name,
            "target": self.target,
            "seed": self.seed,
            "computer": self.computer,
            "moves": moves,
        }

    def __repr__(self) -> str:
        # As for a state: the seed must not reach a log line.
        return f"<Record {self.ruleset.name} of {len(self.moves)} moves>"


class Replay(NamedTuple):
    """How far a record got. With a `refusal`, the bad move's index is `state.version`."""

    state: State
    refusal: IllegalMove | None = None


def replay(record: Record, watch: Callable[[Step], None] | None = None) -> Replay:
    """Play a record. `watch` sees each legal move, and may refuse it by raising `IllegalMove`."""
    state = new_game(record.ruleset, record.target, record.seed)
    for seat, move in record.moves:
        try:
            played = recorded_step(state, seat, move)
            if watch:
                watch(played)
        except IllegalMove as refusal:
            return Replay(state, refusal)
        state = played.after
    return Replay(state)


def events_of(record: Record, viewer: int, since: int = -1) -> list[Json]:
    """The events of a legal record that have a version above `since`."""
    return list(each_event(record, viewer, since))


def each_event(record: Record, viewer: int, since: int = -1) -> Iterator[Json]:
    """The same one at a time, for a record whose events would take much memory."""
    state = new_game(record.ruleset, record.target, record.seed)
    if since < 0:
        yield from deal_events(state, viewer, record.people)
    for index, (seat, move) in enumerate(record.moves):
        try:
            played = recorded_step(state, seat, move)
        except IllegalMove:
            return
        state = played.after
        if state.version > since:
            yield from move_events(
                played, viewer, record.people, stand_in=index in record.stand_ins
            )
