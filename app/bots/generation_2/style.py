"""What sets one computer apart from another: its habits, and how it weighs a choice."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from app.bots.common.measures import Facts

Weights: TypeAlias = Mapping[str, Mapping[str, float]]
"""By decision and fact. A fact that is left out weighs nothing."""


class Scales:
    """Weighs each choice that the fixed rules leave open. Training swaps in its own scales."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def weigh(self, decision: str, facts: Facts) -> float:
        # Not `sum`, whose rounding changed in Python 3.12. Plain arithmetic is the same everywhere.
        weight_of, total = self.weights.get(decision, {}).get, 0.0
        for fact, amount in facts.items():
            if amount:
                total += weight_of(fact, 0) * amount
        return total

    def favours(self, decision: str, facts: Facts, rank: str = "") -> bool:
        """Whether to act. `rank` tells apart the melds that one turn asks about."""
        return self.weigh(decision, facts) > 0

    def pick(self, decision: str, options: Sequence[Facts]) -> int:
        """The index of the best option, or of the first among equals."""
        scores = [self.weigh(decision, facts) for facts in options]
        return scores.index(max(scores))


class Style(NamedTuple):
    scales: Scales
    expert: bool
    """Hard's habits: it recalls the whole pile, keeps melds in hand and throws wild cards."""
    explains: bool = True
    """Whether a discard's reason is wanted. Finding it takes time, and changes no move."""
