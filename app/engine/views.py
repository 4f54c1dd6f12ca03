"""What one seat may know of a game. Clients and computer players get this, never the state."""

from typing import NamedTuple

from app.engine.asking import check_obeys, has_way_out
from app.engine.cards import Cards
from app.engine.melding import Laid, lay
from app.engine.moves import Move
from app.engine.play import check_turn
from app.engine.refusals import IllegalMove
from app.engine.rulesets import Ruleset
from app.engine.scoring import Result, ScoreRow
from app.engine.sides import Side
from app.engine.state import Phase, State, Status


class View(NamedTuple):
    """All that a seat with a perfect memory knows. The fields mean what they do in `State`."""

    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    stock_size: int
    ruleset: Ruleset
    target: int
    version: int
    scoresheet: tuple[ScoreRow, ...]
    hand_number: int
    turn: int
    phase: Phase
    sides: tuple[Side, ...]
    pile: Cards
    """The whole pile: every card in it was seen face up."""
    known: tuple[Cards, ...]
    discards: tuple[Cards, ...]
    pile_cards_taken: tuple[int, ...]
    exposed: tuple[bool, ...]
    new_melds: str
    status: Status
    winner: int | None
    result: Result | None
    may_ask: bool = False
    partner_said: bool | None = None
    told_no: tuple[int, ...] = ()

    @property
    def side(self) -> Side:
        return self.sides[self.seat % 2]

    @property
    def other_side(self) -> Side:
        return self.sides[1 - self.seat % 2]

    @property
    def to_play(self) -> bool:
        return self.status == Status.ACTIVE and self.turn == self.seat

    @property
    def can_ask(self) -> bool:
        return self.may_ask and self.to_play and has_way_out(self.ruleset, self.side, self.hand)

    def try_laying(self, move: Move) -> Laid | IllegalMove:
        """What a `meld` or `take_pile` would leave, or why it would be refused."""
        try:
            check_turn(self.status, self.turn, self.phase, self.seat, move)
            laid = lay(self.ruleset, self.side, self.hand, self.pile, move)
            check_obeys(self.partner_said, self.ruleset, self.side, laid)
        except IllegalMove as refusal:
            return refusal
        return laid

    def can_lay(self, move: Move) -> bool:
        return isinstance(self.try_laying(move), Laid)

    def with_laid(self, laid: Laid) -> "View":
        """With the hand and the melds as a meld would leave them, and nothing scored."""
        sides = list(self.sides)
        sides[self.seat % 2] = self.side._replace(melds=laid.melds)
        return self._replace(hand=laid.hand, sides=tuple(sides), may_ask=False)


def view(state: State, seat: int) -> View:
    return View(
        seat=seat,
        hand=state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        stock_size=len(state.stock),
        ruleset=state.ruleset,
        target=state.target,
        version=state.version,
        scoresheet=state.scoresheet,
        hand_number=state.hand_number,
        turn=state.turn,
        phase=state.phase,
        sides=state.sides,
        pile=state.pile,
        known=state.known,
        discards=state.discards,
        pile_cards_taken=state.pile_cards_taken,
        exposed=state.exposed,
        new_melds=state.new_melds,
        status=state.status,
        winner=state.winner,
        result=state.result,
        may_ask=state.may_ask,
        partner_said=state.partner_said,
        told_no=state.told_no,
    )
