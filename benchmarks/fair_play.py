"""Whom the flags catch, among a simulated crowd on one deal and simulated cheats after it."""

import bisect
import gc
import random
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from statistics import median, quantiles

import click
from tqdm import tqdm

from app import bots
from app.analysis.fair_play.flags import Conduct, Ended, looks_scripted, too_fast
from app.analysis.fair_play.lines import turns_of
from app.analysis.fair_play.timing import Timing
from app.engine import TWO_PLAYER, Ruleset, State, Step, new_game
from app.services.daily.dealing import DAILY_TARGET
from app.services.rounds.traces import MOST_ALIKE
from benchmarks import cheats
from benchmarks.crowd import Chooser, Person, play_on, with_a_stretch_offline
from benchmarks.report import Figure

COMPUTER = bots.LEVELS["medium"]
SEED = "report"
"""No limit was tuned on its deals."""
A_DAY = 86_400_000
_A_MINUTE = 60_000

Times = Callable[[int], Sequence[int]]
"""For a number of turns: when each arrives, in milliseconds from the game's start."""


def unhurried(turns: int) -> list[int]:
    return [_A_MINUTE * (turn + 1) for turn in range(turns)]


class Day:
    """Screens games as the service does, with a sorted list in place of its index."""

    def __init__(
        self, seed: str, crowd: int = 0, ruleset: Ruleset = TWO_PLAYER, target: int = DAILY_TARGET
    ) -> None:
        self.start: State = new_game(ruleset, target, seed)
        self.milliseconds: list[float] = []
        self.flags: dict[str, set[str]] = {}
        """The codes of each game that was kept, by its name."""
        self._lines: list[str] = []
        self._ended: dict[str, Ended] = {}
        self._crowd = crowd

    def play(self, choose: Chooser) -> list[Step]:
        return play_on(self.start, choose, COMPUTER)

    def screen(
        self, steps: Sequence[Step], times: Sequence[int], began: int, keep_as: str | None = None
    ) -> set[str]:
        """Call this in the order in which the games end."""
        timing, clock = Timing(began, times), time.process_time()
        conduct = Conduct(steps, self._crowd + len(self.flags))
        copies = conduct.copies(timing, self._alike)
        flags = (copies.own_flag, too_fast(timing), conduct.computer_like)
        self.milliseconds.append(1000 * (time.process_time() - clock))
        codes = {flag.code for flag in flags if flag}
        if keep_as:
            self.flags[keep_as] = codes
            for copier in copies.copiers:
                self.flags[copier].add("copied")
            for line in conduct.lines:
                if is_new := line not in self._ended:
                    bisect.insort(self._lines, line)
                if is_new or line in copies.lines_played_first:
                    self._ended[line] = Ended(line, keep_as, timing)
        return codes

    def _alike(self, line: str, beginning: str) -> list[Ended]:
        at = bisect.bisect_left(self._lines, line)
        near = self._lines[max(0, at - MOST_ALIKE) : at + MOST_ALIKE]
        return [self._ended[other] for other in near if other.startswith(beginning)]


def measure(seed: str = SEED, players: int = 10_000, tries: int = 200) -> Iterator[Figure]:
    day, chance = Day(seed), random.Random(seed)
    sources = honest_crowd(day, seed, players, set(chance.sample(range(players), tries)))
    flagged = sum(map(bool, day.flags.values()))
    yield Figure(f"of {players:,} honest players, % flagged", 100 * flagged / players, most=0.5)
    for code in ("copied", "too_fast", "computer_like"):
        yield Figure(f"  as {code}", 100 * sum(code in one for one in day.flags.values()) / players)
    held = percent([looks_scripted(codes) for codes in day.flags.values()])
    yield Figure("  held by hold_scripts", held, most=0.02)
    yield from _cost("an honest game", day)

    def caught(
        name: str, code: str, games: Iterable[Sequence[Step]], times: Times = unhurried
    ) -> Figure:
        found = [code in day.screen(steps, times(count_turns(steps)), A_DAY) for steps in games]
        return Figure(f"{name}, % flagged {code}", percent(found), least=95)

    def people(name: str, carelessness: float | None = None) -> list[Person]:
        return [Person(f"{seed} {name} {number}", carelessness) for number in range(tries)]

    yield caught("a copy", "copied", sources)
    yield caught("a copy with melds reordered", "copied", map(cheats.with_melds_reordered, sources))
    delayed = (cheats.with_a_meld_delayed(source, COMPUTER) for source in sources)
    yield caught("a copy with a meld a turn later", "copied", delayed)
    afresh = (
        cheats.with_last_hand_afresh(source, person, COMPUTER)
        for source, person in zip(sources, people("copier"), strict=True)
        # Nothing would be left of a game of one hand.
        if source[-1].before.hand_number > 1
    )
    yield caught("a copy with the last hand afresh", "copied", afresh)
    yield from _overtaking(seed, players, sources)

    yield caught("an instant log", "too_fast", sources, lambda turns: [0] * turns)
    pausing = partial(cheats.with_one_long_pause, chance=chance)
    yield caught("a script with one long pause", "too_fast", sources, pausing)
    offline = (
        with_a_stretch_offline(person.turn_times(source), chance)
        for source, person in zip(sources, people("offline"), strict=True)
    )
    hasty = [bool(too_fast(Timing(0, times))) for times in offline]
    yield Figure("honest players with a stretch offline, % too fast", percent(hasty), most=1)
    careful = map(day.play, people("careful", 0.05))
    suspected = [bool(day.screen(steps, unhurried(count_turns(steps)), A_DAY)) for steps in careful]
    yield Figure("honest players who slip only 1 in 20, % flagged", percent(suspected))
    day.milliseconds.clear()
    for name, one_in in (("a bot", 0), ("a bot with 1 move in 30 changed", 30)):
        yield caught(name, "computer_like", _scripted(seed, chance, one_in, tries))
    yield from _cost("a bot's game", day)
    for name, games in (("copy", sources), ("bot", _scripted(seed, chance, 0, tries))):
        found = [day.screen(steps, [0] * count_turns(steps), A_DAY) for steps in games]
        held = percent([looks_scripted(codes) for codes in found])
        yield Figure(f"an instant {name}, % held by hold_scripts", held, least=95)


def honest_crowd(day: Day, seed: str, players: int, wanted: set[int]) -> list[list[Step]]:
    """Their games end evenly through the day. Gives those whose numbers are `wanted`."""
    kept = []
    for number in tqdm(range(players), unit="game", leave=False, disable=None):
        person = Person(f"{seed} {number}", ruleset=day.start.ruleset.name)
        steps = day.play(person)
        times = person.turn_times(steps)
        day.screen(steps, times, A_DAY * number // players - times[-1], keep_as=str(number))
        if number in wanted:
            kept.append(steps)
            # Sweeping the games that are kept here would be timed as screening.
            gc.freeze()
    return kept


def _overtaking(seed: str, players: int, sources: Sequence[Sequence[Step]]) -> Iterator[Figure]:
    """Each source stops before its last turn. Its copy begins after that, and ends before it."""
    copies, originals = [], []
    for steps in sources:
        day, times = Day(seed, players), unhurried(count_turns(steps))
        day.screen(steps, times, times[-1], keep_as="copy")
        day.screen(steps, [*times[:-1], A_DAY], 0, keep_as="source")
        copies.append("copied" in day.flags["copy"])
        originals.append("copied" in day.flags["source"])
    yield Figure("a copy that ends before its source, % flagged copied", percent(copies), least=95)
    yield Figure("  its source, % taken for the copy", percent(originals), most=0.5)


def _cost(name: str, day: Day) -> Iterator[Figure]:
    yield Figure(f"screening {name}, median CPU ms", median(day.milliseconds))
    yield Figure(f"screening {name}, p99 CPU ms", quantiles(day.milliseconds, n=100)[-1], most=50)


def count_turns(steps: Sequence[Step]) -> int:
    return len(list(turns_of(steps)))


def percent(found: Sequence[bool]) -> float:
    return 100 * sum(found) / len(found)


def _scripted(seed: str, chance: random.Random, one_in: int, tries: int) -> Iterator[list[Step]]:
    """On a deal each, since a bot always plays one deal alike. Nobody would cheat with Easy."""
    versions = [version for version in bots.COMPUTERS if version.startswith(("medium", "hard"))]
    for number in range(tries):
        script = cheats.Script(versions[number % len(versions)], chance, one_in)
        yield Day(f"{seed} {number}").play(script)


@click.command(help=__doc__)
@click.option("--seed", default=SEED, show_default=True)
@click.option("--players", default=10_000, show_default=True, type=click.IntRange(200))
def main(seed: str, players: int) -> None:
    for figure in measure(seed, players):
        click.echo(figure)


if __name__ == "__main__":
    main()
