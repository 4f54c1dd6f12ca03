"""A player's real choices, and whether a computer would have made the same."""

from collections.abc import Sequence

from app.bots.computers import COMPUTERS, bot_move
from app.engine import PLAYER_SEAT, Move, Step, view
from app.engine.cards import NATURAL_RANKS, RANK, by_rank
from app.engine.legal import layings


class Choice:
    """Whether to take the pile, or which rank to throw.

    Melds are not compared, since they can be laid in any order. If the player skips a meld that a
    computer would lay, that counts as a difference at the discard.
    """

    def __init__(self, played: Step) -> None:
        self._played = played
        self._agrees: dict[str, bool] = {}

    def agrees_with(self, computer: str) -> bool:
        if computer not in self._agrees:
            its_move = bot_move(COMPUTERS[computer].opponent, self._played.before)
            self._agrees[computer] = _gist(its_move) == _gist(self._played.move)
        return self._agrees[computer]

    def computers_differing(self) -> int:
        """Of those that have been asked so far."""
        return len(self._agrees) - sum(self._agrees.values())

    def follows_a_rule_of_thumb(self) -> bool:
        """Beginners are taught to throw a black three, or their highest or lowest odd card."""
        naturals = by_rank(self._played.before.hands[PLAYER_SEAT])
        held = {rank: len(naturals[rank]) for rank in NATURAL_RANKS if rank in naturals}
        odd = [rank for rank, count in held.items() if count == min(held.values())]
        return RANK.get(self._played.move.card) in ("3", *odd[:1], *odd[-1:])


def real_choices(steps: Sequence[Step]) -> dict[int, Choice]:
    """By the version at which each was made."""
    return {played.before.version: Choice(played) for played in steps if _is_real(played)}


def _is_real(played: Step) -> bool:
    state, kind = played.before, played.move.type
    if state.turn != PLAYER_SEAT:
        return False
    if kind == "discard":
        return len({RANK[card] for card in state.hands[PLAYER_SEAT]}) > 1
    return kind == "take_pile" or (kind == "draw" and bool(layings(view(state, PLAYER_SEAT))))


def _gist(move: Move) -> tuple[str, str | None]:
    return move.type, RANK.get(move.card)
