"""A game at one moment, hidden cards included. Only `view` may show it to a seat."""

from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from app.engine.cards import Cards
from app.engine.deal import deal
from app.engine.rulesets import Ruleset
from app.engine.scoring import Result, ScoreRow, result_of
from app.engine.sides import Side, opening_minimum

Phase: TypeAlias = Literal["draw", "play", "answer"]


class Status(StrEnum):
    ACTIVE = "active"
    FINISHED = "finished"
    RESIGNED = "resigned"


class State(NamedTuple):
    ruleset: Ruleset
    target: int
    seed: str
    version: int
    """The number of moves played."""
    scoresheet: tuple[ScoreRow, ...]
    hand_number: int
    turn: int
    """The seat to play."""
    hands: tuple[Cards, ...]
    """By seat, each in the order that `in_order` gives."""
    sides: tuple[Side, ...]
    pile: Cards
    """Bottom first."""
    stock: Cards
    """Top first."""
    known: tuple[Cards, ...]
    """By seat: cards that everyone saw go into the hand and has not seen leave it."""
    discards: tuple[Cards, ...]
    """By seat: what it has thrown in this hand, oldest first."""
    pile_cards_taken: tuple[int, ...]
    """By seat: how many cards the piles that it took in this hand held."""
    exposed: tuple[bool, ...]
    """By seat: it can no longer go out concealed."""
    new_melds: str = ""
    """The ranks of the melds begun in this turn."""
    phase: Phase = "draw"
    status: Status = Status.ACTIVE
    winner: int | None = None
    may_ask: bool = False
    """The game has `ask_partner`, and in this play phase nobody has yet asked or melded."""
    partner_said: bool | None = None
    """The answer that binds this turn."""
    told_no: tuple[int, ...] = ()
    """The turns of this hand in which the answer was no, as `turns_played` counts them."""

    @property
    def totals(self) -> tuple[int, int]:
        return self.sides[0].total, self.sides[1].total

    @property
    def result(self) -> Result | None:
        """Side 0's."""
        return self.result_for(0)

    def result_for(self, side: int) -> Result | None:
        """`None` unless the game was played to its end."""
        is_finished = self.status == Status.FINISHED
        return result_of(self.totals, self.target, side) if is_finished else None

    @property
    def turns_played(self) -> int:
        """Completed turns in this hand."""
        return sum(map(len, self.discards))

    def __repr__(self) -> str:
        # A state can end up in a log line or a traceback; the seed and the cards must not.
        return f"<State {self.ruleset.name} hand {self.hand_number} version {self.version}>"


def new_game(ruleset: Ruleset, target: int, seed: str) -> State:
    return new_hand(ruleset, target, seed, ())


def new_hand(ruleset: Ruleset, target: int, seed: str, scoresheet: tuple[ScoreRow, ...]) -> State:
    """Deal the hand that follows the scoresheet's last row."""
    number, seats = len(scoresheet) + 1, ruleset.seats
    totals = [side.total for side in scoresheet[-1].sides] if scoresheet else [0, 0]
    dealt = deal(ruleset, seed, number)
    return State(
        ruleset=ruleset,
        target=target,
        seed=seed,
        version=scoresheet[-1].version if scoresheet else 0,
        scoresheet=scoresheet,
        hand_number=number,
        turn=(number - 1) % seats,
        hands=dealt.hands,
        sides=tuple(
            Side(total, opening_minimum(total), {}, sum(dealt.red_threes[side::2], ()))
            for side, total in enumerate(totals)
        ),
        pile=dealt.pile,
        stock=dealt.stock,
        known=((),) * seats,
        discards=((),) * seats,
        pile_cards_taken=(0,) * seats,
        exposed=(False,) * seats,
    )
