"""The two ways to play. They differ only in these values."""

from typing import NamedTuple


class Ruleset(NamedTuple):
    name: str
    seats: int
    hand_size: int
    draw_count: int
    canastas_to_go_out: int
    targets: tuple[int, ...]
    """The totals that a game may be played to; the first is the default."""


TWO_PLAYER = Ruleset("two_player", 2, 15, 2, 2, (3000, 5000))
PARTNERSHIP = Ruleset("partnership", 4, 11, 1, 1, (5000, 3000))
RULESETS = {ruleset.name: ruleset for ruleset in (TWO_PLAYER, PARTNERSHIP)}

PLAYER_SEAT = 0
"""Where the person sits. The computer plays every other seat."""
