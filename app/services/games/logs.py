"""A move log and its turns' times as stored: short text that a move only ever appends to.

Each move is a seat, a letter and its cards, and ends with a space:

    0d 0mK:KC,KH,2S/9:9C,9D,9H 0x5C 1t5:5D,5S 1x4H

A question is `0a`, and its answer `2y` or `2n`. A move that a stand-in made for a person ends
with `*`.

Stored games are read through this for ever, so the notation may grow but not change.
"""

import re
from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from app.engine import NO, YES, Group, Move, Played
from app.engine.moves import MoveType

_LETTERS: dict[MoveType, str] = {
    "draw": "d",
    "take_pile": "t",
    "meld": "m",
    "discard": "x",
    "pass": "p",
    "resign": "r",
    "ask": "a",
}
_ANSWERS = {"y": YES, "n": NO}
_CARD = "[2-9TJQKA][CDHS]|JK"
_GROUP = f"[3-9TJQKA]:(?:{_CARD})(?:,(?:{_CARD}))*"
_WORD = re.compile(f"[0-3](?:[adnprty]|x(?:{_CARD})|[mt]{_GROUP}(?:/{_GROUP})*)")
_STAND_IN = "*"
_TYPES = {letter: kind for kind, letter in _LETTERS.items()}
# A turn's last move is followed by the first of the next turn, by a resignation or by nothing.
_TURN_END = re.compile(r"([0-3])[dmptx][^ *]*(\*?) (?=[0-3][dprt]|$)")
MILLISECOND = timedelta(milliseconds=1)
_TURN_TIME = re.compile(r"(\d+):(\d+)")


class Turns(NamedTuple):
    played: int
    by_stand_in: int
    """Those that the stand-in finished, whoever began them."""


def write_log(moves: Iterable[Played], *, stand_in: bool = False) -> str:
    end = f"{_STAND_IN} " if stand_in else " "
    return "".join([f"{seat}{_letter(move)}{_cards(move)}{end}" for seat, move in moves])


def read_log(log: str, first: int = 0) -> tuple[Played, ...]:
    """The moves from the index `first` on. Raises `ValueError` if they are not in the notation."""
    words = [word.removesuffix(_STAND_IN) for word in log.split()[first:]]
    if not all(map(_WORD.fullmatch, words)):
        raise ValueError("not a log")
    return tuple(Played(int(word[0]), _move(word[1], word[2:])) for word in words)


def stand_ins_in(log: str, first: int = 0) -> frozenset[int]:
    """The indexes of their moves, from `first` on."""
    words = enumerate(log.split()[first:], first)
    return frozenset(index for index, word in words if word.endswith(_STAND_IN))


def turns_of(log: str, seat: int) -> Turns:
    """A turn that is under way counts as played."""
    marks = [mark for mover, mark in _TURN_END.findall(log) if int(mover) == seat]
    return Turns(len(marks), marks.count(_STAND_IN))


def count_moves(log: str, seat: int) -> int:
    return f" {log}".count(f" {seat}")


def has_moved(log: str, seat: int) -> bool:
    """Whether any move in that seat was not a stand-in's."""
    return any(word[0] == str(seat) and word[-1] != _STAND_IN for word in log.split())


def has_finished_turn(log: str, seat: int) -> bool:
    """Whether the seat's person ended one themselves: by a discard, a pass or ending the hand."""
    return bool(re.search(rf"{seat}(?:[xp][^ *]* |[dmt][^ *]* [0-3][dpt])", log))


def resigner_of(log: str) -> int | None:
    return int(log[-3]) if log.endswith("r ") else None


def _letter(move: Move) -> str:
    if move.type == "answer":
        return "y" if move.yes else "n"
    return _LETTERS[move.type]


def _cards(move: Move) -> str:
    return move.card or "/".join([f"{rank}:{','.join(cards)}" for rank, cards in move.melds])


def _move(letter: str, cards: str) -> Move:
    if letter in _ANSWERS:
        return _ANSWERS[letter]
    kind = _TYPES[letter]
    if kind == "discard" or not cards:
        return Move(kind, (), cards)
    groups = [Group(group[0], tuple(group[2:].split(","))) for group in cards.split("/")]
    return Move(kind, tuple(groups))


def write_times(last_moves: Iterable[int], since_start: timedelta) -> str:
    """When turns reached the server, as in `1:5200 6:9150 11:9150 `.

    Each word is the index in the log of a turn's last move, and the milliseconds since the game
    began. Turns that were sent together have one time.
    """
    # The node that began the game may have a clock that is ahead of this one's.
    milliseconds = max(0, since_start // MILLISECOND)
    return "".join(f"{place}:{milliseconds} " for place in last_moves)


def read_times(text: str | None) -> dict[int, int]:
    """Milliseconds, by the place of the turn's last move."""
    return {int(place): int(milliseconds) for place, milliseconds in _TURN_TIME.findall(text or "")}
