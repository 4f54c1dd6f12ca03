"""Why a move was chosen. The rule that picks a move names its reason, so none is a guess."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.engine import Json, Move
from app.engine.cards import card_name, rank_name

REASONS: dict[str, str] = {
    "draw": "You cannot take the pile, so draw.",
    "pass": "The stock is gone and you cannot take the pile, so pass to end the hand.",
    "take_pile": "Take the pile: its cards are worth more to you than a draw.",
    "open": "Open now: these cards reach your minimum of {minimum}.",
    "build_melds": "Lay these cards to build toward a canasta.",
    "go_out": "Go out now.",
    "least_useful": "Throw the {card}: it is the card that you need least.",
}


class Reason(NamedTuple):
    code: str
    params: Mapping[str, Any]

    @property
    def detail(self) -> str:
        """The sentence for the player."""
        words = dict(self.params)
        if "card" in words:
            words["card"] = card_name(words["card"])
        if "rank" in words:
            words["rank"] = rank_name(words["rank"])
        return REASONS[self.code].format_map(words)

    def to_json(self) -> Json:
        return {"code": self.code, "detail": self.detail, "params": dict(self.params)}


class Hint(NamedTuple):
    """A move, and the reason for which it was chosen."""

    move: Move
    reason: Reason


def because(move: Move, code: str, **params: object) -> Hint:
    return Hint(move, Reason(code, params))
