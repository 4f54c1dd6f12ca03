"""When a game's turns were played, as far as the server's clock can tell."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple


class Timing(NamedTuple):
    """In milliseconds."""

    began: int
    """Since 1970."""
    turns: Sequence[int]
    """How long after that each turn reached the server."""

    def arrivals(self) -> list[int]:
        return [self.began + turn for turn in self.turns]

    def lengths(self) -> list[float]:
        """How long each turn took. Turns that arrived together share the wait before them."""
        lengths: list[float] = []
        since = 0
        for until, together in groupby(self.turns):
            count = len(list(together))
            lengths += [max(0, until - since) / count] * count
            since = until
        return lengths


def follows(one: Sequence[int], other: Sequence[int]) -> bool:
    """Whether `other` had played at least half of these turns when `one` played them."""
    return 2 * sum(mine >= theirs for mine, theirs in zip(one, other, strict=True)) >= len(one)
