"""The generation's three players."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from app.bots.chance import Chance
from app.bots.common.easy import easy_move
from app.bots.generation_2.style import Scales, Style, Weights
from app.bots.generation_2.turn import advise
from app.bots.naming import with_cards
from app.bots.reasons import Hint
from app.engine import PARTNERSHIP, TWO_PLAYER, Move, View


class Fitted:
    """A bot that can say why it moves. It leaves nothing to chance."""

    def __init__(self, version: str, weights: Mapping[str, Weights], *, expert: bool) -> None:
        self.version = version
        self.styles = {name: Style(Scales(weights[name]), expert) for name in weights}
        """By ruleset."""

    def __call__(self, view: View, chance: Chance) -> Move:
        scales, expert, _ = self.styles[view.ruleset.name]
        return advise(view, Style(scales, expert, explains=False)).move

    def hint(self, view: View) -> Hint:
        return with_cards(view, advise(view, self.styles[view.ruleset.name]))


def weights_file(version: str, ruleset: str) -> str:
    return f"{version}.{ruleset}.json"


def shipped(version: str, package: str = "app.bots.generation_2") -> dict[str, Any]:
    """The version's weights files, by ruleset."""
    folder = files(package) / "weights"
    return {
        name: json.loads((folder / weights_file(version, name)).read_bytes())
        for name in (TWO_PLAYER.name, PARTNERSHIP.name)
    }


MEDIUM_2 = Fitted("medium-2", shipped("medium-2"), expert=False)
HARD_2 = Fitted("hard-2", shipped("hard-2"), expert=True)

RUSHED_BY = 5
"""Steady feels rushed when the next player holds no more cards than this."""
HASTY_TURNS = {"two_player": (3, 85), "partnership": (25, 35)}
"""Of a hundred turns, how many Steady plays as Easy would: when calm, and when rushed."""


def steady_move(view: View, chance: Chance) -> Move:
    """Play some turns as Easy: more of them against a short hand, which a beginner soon has."""
    rushed = view.hand_sizes[(view.seat + 1) % view.ruleset.seats] <= RUSHED_BY
    # The generator starts afresh at each move of a turn, so the whole turn is hasty or none of it.
    hasty = chance.below(100) < HASTY_TURNS[view.ruleset.name][rushed]
    return (easy_move if hasty else MEDIUM_2)(view, chance)
