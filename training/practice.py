"""Practice games, in which the pupil tries other choices than its best and notes what it did."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import exp, tanh
from random import Random
from typing import NamedTuple

from app.analysis.plain_errors import errors_in
from app.bots.common.measures import Facts
from app.bots.computers import Bot, bot_move
from app.bots.generation_2.style import Scales, Weights
from app.bots.generation_3.network import as_integers
from app.bots.generation_3.players import Learning, Mind, Setting, network_for
from app.bots.generation_3.reading import OUT
from app.engine import Move, Ruleset, State, Status, Step, new_game, step, view
from app.engine.cards import RANK, WILD
from app.engine.sides import is_frozen_for
from training.critic import describe

NO_REAL_CHOICE = 0.998

Leanings = dict[str, Facts]
"""By decision and fact: how much more of it the choices made had than the choices expected."""


class Explorer(Scales):
    """Chooses at random, with odds that grow by a factor of e for each 100 of weight."""

    def __init__(self, weights: Weights, random: Random) -> None:
        super().__init__(weights)
        self._random = random
        self.leanings: Leanings = {}
        self.declined: set[tuple[str, str]] = set()
        """In this turn. Asked again after each meld, it would say yes too often by chance."""

    def favours(self, decision: str, facts: Facts, rank: str = "") -> bool:
        if (decision, rank) not in self.declined and self.pick(decision, [{}, facts]):
            return True
        self.declined.add((decision, rank))
        return False

    def pick(self, decision: str, options: Sequence[Facts]) -> int:
        scores = [self.weigh(decision, facts) / 100 for facts in options]
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        total = sum(odds)
        if 1 / total > NO_REAL_CHOICE:
            return scores.index(best)
        [picked] = self._random.choices(range(len(options)), odds)
        leaning = self.leanings.setdefault(decision, defaultdict(float))
        for index, facts in enumerate(options):
            surprise = (index == picked) - odds[index] / total
            if abs(surprise) > 1 - NO_REAL_CHOICE:
                for fact, amount in facts.items():
                    if amount:
                        leaning[fact] += surprise * amount
        return picked


class Choice(NamedTuple):
    table: list[float]
    """What the critic sees."""
    setting: Setting
    leanings: Leanings


@dataclass
class Hand:
    """One side's hand: each move at which it had a real choice."""

    choices: list[Choice] = field(default_factory=list)
    rewards: list[float] = field(default_factory=list)
    """What it earned between each choice and the next."""

    def earn(self, reward: float) -> None:
        if self.rewards:
            self.rewards[-1] += reward


class Practice(Mind):
    """A round of games with the same weights. It gathers `hands`, and each network's `examples`."""

    def __init__(self, learning: Learning, fines: Mapping[str, float], seed: str) -> None:
        super().__init__(learning)
        self.hands: list[Hand] = []
        self.examples: dict[str, list[list[float]]] = defaultdict(list)
        """Each is what happened, the rough chance of it, and the clues."""
        self._fines, self._explorer = fines, Explorer({}, Random(seed))
        self._setting: Setting = ()
        self._guesses: dict[str, tuple[float, Sequence[float]]] = {}
        """Those of the latest move."""

    def scales(self, setting: Setting) -> Scales:
        self._setting, self._explorer.weights = setting, self.weights[setting]
        return self._explorer

    def guess(self, asked: str, rough: float, clues: Sequence[float]) -> float:
        self._guesses[asked] = rough, clues
        return super().guess(asked, rough, clues) if self.networks else rough

    def play(
        self, rules: Ruleset, target: int, seed: str, bots: Sequence[Bot | None], mark: list[bool]
    ) -> int | None:
        """Gives the winner. The pupil has each seat without a bot; `mark` tells the critic who."""
        state = new_game(rules, target, seed)
        hands: dict[tuple[int, int], Hand] = defaultdict(Hand)
        awaiting: dict[int, list[float]] = {}
        """By seat: its latest guess at whether the other side goes out."""
        while state.status == Status.ACTIVE:
            seat = state.turn
            if bot := bots[seat]:
                move = bot_move(bot, state)
            else:
                awaiting.pop(seat, None)
                move = self._choose(state, hands[state.hand_number, seat % 2], mark)
                if move.card and (example := self._note_guesses(state)):
                    awaiting[seat] = example
            played = step(state, seat, move)
            for side, reward in _rewards(self._fines, played):
                hands[state.hand_number, side].earn(reward)
            if len(played.landed.scoresheet) > len(state.scoresheet):
                for guesser, example in awaiting.items():
                    example[0] = guesser % 2 != seat % 2 and not played.landed.hands[seat]
                awaiting.clear()
            state = played.after
        self.hands += (hand for hand in hands.values() if hand.rewards)
        return state.winner

    def _choose(self, state: State, hand: Hand, mark: list[bool]) -> Move:
        explorer = self._explorer
        explorer.leanings, self._guesses = {}, {}
        if state.phase == "draw":
            explorer.declined.clear()
        move = self.advise(view(state, state.turn)).move
        if explorer.leanings:
            hand.choices.append(Choice([*describe(state), *mark], self._setting, explorer.leanings))
            hand.rewards.append(0)
        return move

    def _note_guesses(self, state: State) -> list[float] | None:
        """Those of a discard. Gives the example about going out, whose answer is yet to come."""
        for asked, (rough, clues) in self._guesses.items():
            happened = asked != OUT and _next_could_take(state, asked)
            self.examples[network_for(asked)].append([happened, rough, *as_integers(clues)])
        return self.examples[OUT][-1] if OUT in self._guesses else None


def _next_could_take(state: State, rank: str) -> bool:
    seat = (state.turn + 1) % state.ruleset.seats
    held = [RANK[card] for card in state.hands[seat]]
    if held.count(rank) != 1:
        return rank in held
    return WILD in held and not is_frozen_for(state.ruleset, state.sides[seat % 2], state.pile)


def _rewards(fines: Mapping[str, float], played: Step) -> Iterator[tuple[int, float]]:
    for side, error in errors_in(played):
        yield side, -fines.get(error, 0)
    before, landed = played.before, played.landed
    if len(landed.scoresheet) > len(before.scoresheet):
        gain = _standing(landed) - _standing(before)
        yield from enumerate((gain, -gain))


def _standing(state: State) -> float:
    """How well side 0 stands: mostly its chance of winning, and a little its lead."""
    lead = state.totals[0] - state.totals[1]
    if state.winner is not None:
        return 0.7 * (1 - 2 * state.winner) + lead / 8000
    return 0.7 * tanh(lead / (1000 + (state.target - max(state.totals)) / 2)) + lead / 8000
