"""The three flags. `benchmarks/fair_play.py` measures what their limits catch, and whom."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import accumulate, repeat, takewhile
from operator import mul
from typing import NamedTuple

from app.analysis.fair_play.choices import Choice, real_choices
from app.analysis.fair_play.lines import beginning_of, in_order_of, lines_of, turns_of, turns_shared
from app.analysis.fair_play.timing import Timing, follows
from app.bots import COMPUTERS
from app.engine import TWO_PLAYER, Json, Step
from app.engine.messages import explanation

LEAST_SECONDS_A_TURN = 1.5
QUICK_SHARE_OF_A_SCRIPT = 0.75
"""A game with this share of its turns quicker than that is too fast, whatever the others took."""
LEAST_CHOICES = 20
ONE_OWN_CHOICE_IN = 8
"""A game is flagged if it differs from some computer in at most one choice of this many."""
_OPPONENTS = [computer.opponent for computer in COMPUTERS.values()]
_DISTINCT_COMPUTERS = [
    version for at, version in enumerate(COMPUTERS) if _OPPONENTS[at] not in _OPPONENTS[:at]
]
"""Versions that differ only in their Rory are asked once, under the oldest name."""

# The chance that a second person in the same position plays the same turn. It is highest if one of
# these computers would play it too. Their list is fixed, since the chances were measured with it.
_YARDSTICKS = ("medium-1", "hard-1", "easy-1")
_SAME_AS_A_YARDSTICK = 0.4
_SAME_BY_A_RULE_OF_THUMB = 0.2
_SAME_OTHERWISE = 0.12
_SAME_IN_OUTLINE = 0.52
_TOLERATED_COINCIDENCE = 0.002
_LEAST_CROWD = 1000
"""A smaller crowd counts as this many, since people who learned at one table play more alike."""


class Flag(NamedTuple):
    code: str
    params: Mapping[str, object]

    def to_json(self) -> Json:
        return explanation(f"flag.{self.code}", self.params)


class Ended(NamedTuple):
    """One line of an attempt that has ended."""

    line: str
    game_id: str | None
    """`None` once the game has been deleted."""
    timing: Timing


class Copies(NamedTuple):
    """What comparing an attempt with those that ended before it has shown."""

    own_flag: Flag | None
    copiers: dict[str, int]
    """The games that ended first but played the shared turns later, with how many they share."""
    lines_played_first: list[str]
    """Its lines that one of those has too, turn for turn."""


class Conduct:
    """How one game was played. Making it is the slow part; the questions are quick."""

    def __init__(self, steps: Sequence[Step], crowd: int) -> None:
        """`crowd` is how many attempts it will be compared with."""
        turns, choices = list(turns_of(steps)), real_choices(steps)
        lines = lines_of(turns)
        # Under other rules a hand can end in a long run of forced turns, which honest games share.
        is_standard = all(played.before.ruleset == TWO_PLAYER for played in steps[:1])
        self.lines = list(lines) if is_standard else [lines.exact, lines.outline]
        self.last_moves = [turn[-1].before.version for turn in turns]
        """For each turn, the place of its last move in the log."""
        exactly = _plausibly_shared((_chance_of_the_same(turn, choices) for turn in turns), crowd)
        in_outline = _plausibly_shared(repeat(_SAME_IN_OUTLINE), crowd)
        self._plausibly_shared = [
            exactly if line == lines.exact else in_outline for line in self.lines
        ]
        self.computer_like = _computer_like(list(choices.values()))

    def copies(self, timing: Timing, alike: Callable[[str, str], Iterable[Ended]]) -> Copies:
        """`alike(line, beginning)` gives the ended attempts near a line that have its beginning."""
        matches = [
            (turns_shared(line, other.line), line, other)
            for line, plausible in zip(self.lines, self._plausibly_shared, strict=True)
            if (beginning := beginning_of(line, plausible + 1))
            for other in alike(line, beginning)
        ]
        own_flag, copiers, lines_played_first = None, {}, []
        # The longest match comes last, so it is the one that a flag tells of.
        for turns, line, other in sorted(matches, key=lambda match: match[0]):
            mine, theirs = (
                in_order_of(line, one.arrivals())[:turns] for one in (timing, other.timing)
            )
            if follows(mine, theirs):
                own_flag = copied(turns, other.game_id)
            else:
                if other.game_id:
                    copiers[other.game_id] = turns
                if other.line == line:
                    lines_played_first.append(line)
        return Copies(own_flag, copiers, lines_played_first)


def copied(turns: int, source_id: str | None) -> Flag:
    return Flag("copied", {"turns": turns, "game_id": source_id})


def too_fast(timing: Timing) -> Flag | None:
    """Either the whole game was too quick, or so many of its turns that the rest were pauses."""
    seconds = [length / 1000 for length in timing.lengths()]
    quick = [one for one in seconds if one < LEAST_SECONDS_A_TURN]
    if sum(seconds) < LEAST_SECONDS_A_TURN * len(seconds):
        quick = seconds
    if not quick or len(quick) < QUICK_SHARE_OF_A_SCRIPT * len(seconds):
        return None
    return Flag("too_fast", {"turns": len(quick), "seconds": round(sum(quick))})


def looks_scripted(codes: Collection[str]) -> bool:
    """Honest players get each of the flags now and then, but hardly ever speed and another."""
    return "too_fast" in codes and len(codes) > 1


def _plausibly_shared(chances: Iterable[float], crowd: int) -> int:
    """For how many turns someone in the crowd may have played the same by coincidence."""
    still_alike = accumulate(chances, mul, initial=float(max(crowd, _LEAST_CROWD)))
    return len(list(takewhile(lambda people: people >= _TOLERATED_COINCIDENCE, still_alike))) - 1


def _chance_of_the_same(turn: Sequence[Step], choices: Mapping[int, Choice]) -> float:
    made = [choices[one.before.version] for one in turn if one.before.version in choices]
    own = [choice for choice in made if not any(map(choice.agrees_with, _YARDSTICKS))]
    if not own:
        return _SAME_AS_A_YARDSTICK
    is_taught = all(choice.follows_a_rule_of_thumb() for choice in own)
    return _SAME_BY_A_RULE_OF_THUMB if is_taught else _SAME_OTHERWISE


def _computer_like(choices: Sequence[Choice]) -> Flag | None:
    if len(choices) < LEAST_CHOICES:
        return None
    allowed = len(choices) // ONE_OWN_CHOICE_IN
    for computer in _DISTINCT_COMPUTERS:
        own = 0
        # Where one computer differed the next is likely to, which rules it out in fewer moves.
        for choice in sorted(choices, key=Choice.computers_differing, reverse=True):
            own += not choice.agrees_with(computer)
            if own > allowed:
                break
        else:
            agreement = {"agreed": len(choices) - own, "choices": len(choices)}
            return Flag("computer_like", {"computer": computer, **agreement})
    return None
