"""A line of play as short text, so that games which begin alike sort side by side."""

from base64 import urlsafe_b64encode
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import takewhile
from typing import NamedTuple, TypeVar

from app.engine import PLAYER_SEAT, Step
from app.engine.cards import RANK

_MOST_TURNS = 64
_LETTERS_A_TURN = 2
_BACKWARDS = "b"
_T = TypeVar("_T")


class Lines(NamedTuple):
    """A game's turns, written in three ways. None of them tells the suits."""

    exact: str
    outline: str
    """Only the draws, takes and discards, so that a copy with a delayed meld still matches."""
    backwards: str
    """The outline from the last turn, so that a copy with another beginning still matches."""


def turns_of(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """The player's turns that end within these steps, without questions and answers."""
    turn: list[Step] = []
    for played in steps:
        if played.before.turn == PLAYER_SEAT and played.move.type not in ("ask", "answer"):
            turn.append(played)
            if played.move.type in ("discard", "pass") or not played.landed.hands[PLAYER_SEAT]:
                yield turn
                turn = []


def lines_of(turns: Sequence[Sequence[Step]]) -> Lines:
    """Each begins with a letter of its own, so that all three can stand in one sorted list."""
    outlines = [_outline(turn) for turn in turns]
    exact = [f"{outline} {_laid(turn)}" for outline, turn in zip(outlines, turns, strict=True)]
    return Lines(
        "e" + _spelled(exact), "o" + _spelled(outlines), _BACKWARDS + _spelled(outlines[::-1])
    )


def turns_shared(one: str, other: str) -> int:
    alike = takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))
    return len(list(alike)[1:]) // _LETTERS_A_TURN


def beginning_of(line: str, turns: int) -> str | None:
    """What every line begins with that shares so many turns. `None` if this one has fewer."""
    length = 1 + _LETTERS_A_TURN * turns
    return line[:length] if length <= len(line) else None


def in_order_of(line: str, by_turn: Sequence[_T]) -> Sequence[_T]:
    """Something for each turn of a game, in the order in which this line has the turns."""
    return by_turn[::-1] if line.startswith(_BACKWARDS) else by_turn


def _outline(turn: Sequence[Step]) -> str:
    return f"{turn[0].move.type} {RANK.get(turn[-1].move.card)}"


def _laid(turn: Sequence[Step]) -> str:
    """The same however the melds were ordered or grouped."""
    groups = [group for played in turn for group in played.move.melds]
    return " ".join(sorted(rank + RANK[card] for rank, cards in groups for card in cards))


def _spelled(turns: Sequence[str]) -> str:
    digests = (blake2b(turn.encode(), digest_size=3).digest() for turn in turns[:_MOST_TURNS])
    return "".join(urlsafe_b64encode(digest).decode()[:_LETTERS_A_TURN] for digest in digests)
