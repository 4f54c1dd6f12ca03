"""What a player can do. Whether it is allowed is for `play` to say."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from app.engine.cards import MELD_RANKS, Card, Cards, in_order

Json: TypeAlias = dict[str, Any]
MoveType: TypeAlias = Literal[
    "draw", "take_pile", "meld", "discard", "pass", "resign", "ask", "answer"
]


class Group(NamedTuple):
    """Cards from the hand for the meld of one rank."""

    rank: str
    cards: Cards

    def to_json(self) -> Json:
        return {"rank": self.rank, "cards": list(self.cards)}


class Move(NamedTuple):
    type: MoveType
    melds: tuple[Group, ...] = ()
    card: Card = ""
    """The discard."""
    yes: bool = False
    """The answer to "May I go out?"."""

    def canonical(self) -> "Move":
        """One spelling for all equal moves: a group for each rank, everything in order."""
        if not self.melds:
            return self
        merged: dict[str, Cards] = {}
        for rank, cards in self.melds:
            merged[rank] = merged.get(rank, ()) + cards
        return Move(self.type, groups_of(merged))

    def to_json(self) -> Json:
        if self.type == "discard":
            return {"type": "discard", "card": self.card}
        if self.type == "answer":
            return {"type": "answer", "yes": self.yes}
        if self.type in ("meld", "take_pile"):
            return {"type": self.type, "melds": [group.to_json() for group in self.melds]}
        return {"type": self.type}


class Played(NamedTuple):
    """A line of a game's log."""

    seat: int
    move: Move

    def to_json(self) -> Json:
        return {"seat": self.seat, **self.move.to_json()}


DRAW = Move("draw")
PASS = Move("pass")
RESIGN = Move("resign")
ASK = Move("ask")
YES = Move("answer", yes=True)
NO = Move("answer", yes=False)


def groups_of(cards_by_rank: Mapping[str, Iterable[Card]]) -> tuple[Group, ...]:
    """Canonical groups. A rank with no cards is left out."""
    ranks = sorted(cards_by_rank, key=MELD_RANKS.index)
    return tuple([Group(rank, cards) for rank in ranks if (cards := in_order(cards_by_rank[rank]))])


def meld(cards_by_rank: Mapping[str, Iterable[Card]]) -> Move:
    return Move("meld", groups_of(cards_by_rank))


def take_pile(cards_by_rank: Mapping[str, Iterable[Card]]) -> Move:
    return Move("take_pile", groups_of(cards_by_rank))


def discard(card: Card) -> Move:
    return Move("discard", (), card)
