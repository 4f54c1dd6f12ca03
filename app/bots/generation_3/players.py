"""The generation's player, and its turn."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias, TypedDict

from app.bots.chance import Chance
from app.bots.common.laying import might_take
from app.bots.generation_2.melds import meld_ideas
from app.bots.generation_2.players import MEDIUM_2, shipped
from app.bots.generation_2.style import Scales, Style, Weights
from app.bots.generation_2.taking import leave_pile, weigh_pile
from app.bots.generation_2.turn import play
from app.bots.generation_3.discards import choose_discard
from app.bots.generation_3.network import Layers, Network
from app.bots.generation_3.partnering import as_a_partner
from app.bots.generation_3.reading import KINDS, OUT, Reading
from app.bots.naming import with_cards
from app.bots.reasons import Hint
from app.engine import Move, View

VERSION = "hard-3"

Setting: TypeAlias = tuple[str, ...]
"""The parts of the weights that apply at a table. They are added together."""
SETTINGS: list[Setting] = [("any", kind, *pile) for kind in KINDS for pile in ((), ("frozen",))]


class Learning(TypedDict):
    """All that was fitted for one ruleset."""

    weights: Mapping[str, Weights]
    """By part."""
    networks: Mapping[str, Layers]
    """One guesses at `out`, and one at a `take`."""


class Mind:
    """Plays one ruleset. Training swaps in its own scales, and notes the guesses."""

    def __init__(self, learning: Learning) -> None:
        self.networks = {name: Network(layers) for name, layers in learning["networks"].items()}
        self.weights = {
            setting: _added([learning["weights"].get(part, {}) for part in setting])
            for setting in SETTINGS
        }

    def guess(self, asked: str, rough: float, clues: Sequence[float]) -> float:
        return self.networks[network_for(asked)].chance(rough, clues)

    def scales(self, setting: Setting) -> Scales:
        return Scales(self.weights[setting])

    def advise(self, view: View, *, explains: bool = True) -> Hint:
        if view.phase == "draw" and not might_take(view):
            return leave_pile(view)
        position = Reading(view, self.guess)
        setting = ("any", position.kind, "frozen") if position.frozen else ("any", position.kind)
        style = Style(self.scales(setting), expert=True, explains=explains)
        if view.phase == "draw":
            return weigh_pile(position, style)
        ideas = meld_ideas(position, style)
        if position.has_partner:
            ideas = as_a_partner(position, ideas)
        return play(position, ideas, lambda: choose_discard(position, style))


def network_for(asked: str) -> str:
    return OUT if asked == OUT else "take"


def _added(parts: list[Weights]) -> Weights:
    total: dict[str, dict[str, float]] = {}
    for part in parts:
        for decision, facts in part.items():
            sums = total.setdefault(decision, {})
            sums |= {fact: sums.get(fact, 0) + weight for fact, weight in facts.items()}
    return total


class Reader:
    """A bot that can say why it moves, with a mind for each ruleset."""

    def __init__(self, learning: Mapping[str, Learning]) -> None:
        self._minds = {ruleset: Mind(learning[ruleset]) for ruleset in learning}

    def __call__(self, view: View, chance: Chance) -> Move:
        return self._minds[view.ruleset.name].advise(view, explains=False).move

    def hint(self, view: View) -> Hint:
        return with_cards(view, self._minds[view.ruleset.name].advise(view))


HARD_3 = Reader(shipped(VERSION, "app.bots.generation_3"))


def gentler_rory(view: View, chance: Chance) -> Move:
    """Below Hard, a partner is as good as can be, but a lone stand-in is only a Medium."""
    return (HARD_3 if view.ruleset.seats > 2 else MEDIUM_2)(view, chance)
