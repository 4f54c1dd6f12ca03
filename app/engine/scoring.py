"""Scoring a hand, and the result of a game."""

from collections.abc import Iterable
from typing import NamedTuple

from app.engine.cards import Cards, value_of
from app.engine.moves import Json
from app.engine.sides import Side

CANASTA_BONUS = {"natural": 500, "mixed": 300, None: 0}
GOING_OUT_BONUS = 100
CONCEALED_BONUS = 200
WIN_BONUS = 1000


class SideScore(NamedTuple):
    melded: int
    canastas: int
    red_threes: int
    going_out: int
    in_hand: int
    points: int
    total: int


class ScoreRow(NamedTuple):
    number: int
    version: int
    went_out: int | None
    concealed: bool
    sides: tuple[SideScore, ...]

    def to_json(self) -> Json:
        return {**self._asdict(), "sides": [side._asdict() for side in self.sides]}


class Result(NamedTuple):
    total: int
    shortfall: int
    win_bonus: int
    score: int

    def to_json(self) -> Json:
        return self._asdict()


def red_three_points(side: Side) -> int:
    points = 800 if len(side.red_threes) == 4 else 100 * len(side.red_threes)
    return points if side.opened else -points


def score_side(side: Side, hands: Iterable[Cards], going_out: int) -> SideScore:
    """Score a side whose players still hold `hands`, given its bonus for going out."""
    lines = (
        sum(value_of(meld.cards) for meld in side.melds.values()),
        sum(CANASTA_BONUS[meld.canasta] for meld in side.melds.values()),
        red_three_points(side),
        going_out,
        -sum(map(value_of, hands)),
    )
    return SideScore(*lines, sum(lines), side.total + sum(lines))


def winner_of(totals: tuple[int, int], target: int) -> int | None:
    """The side that has won with these totals, or `None` if another hand is played."""
    if max(totals) < target or totals[0] == totals[1]:
        return None
    return totals.index(max(totals))


def result_of(totals: tuple[int, int], target: int, side: int = 0) -> Result:
    """A side's result in a game that was played to its end."""
    ours, theirs = totals[side], totals[1 - side]
    shortfall = max(0, target - theirs)
    win_bonus = WIN_BONUS if ours > theirs else 0
    return Result(ours, shortfall, win_bonus, ours + shortfall + win_bonus)
