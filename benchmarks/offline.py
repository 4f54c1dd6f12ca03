"""The size of the JavaScript port, and its speed where there is no JIT."""

import gzip
import subprocess
from collections.abc import Iterator
from statistics import median, quantiles

from app import bots
from app.engine import RULESETS, Played, Record, Ruleset, Status, apply, new_game
from benchmarks.report import Figure
from tests.offline import port

_GAMES = 10


def measure() -> Iterator[Figure]:
    esbuild = port.ROOT / "tests/web/node_modules/.bin/esbuild"
    options = ("--bundle", "--minify", "--format=esm")
    bundle = subprocess.check_output([esbuild, port.ROOT / "app/web/offline/index.mjs", *options])
    yield Figure("minified and gzipped, kB", len(gzip.compress(bundle)) / 1000, most=70)
    for name, ruleset in RULESETS.items():
        records = [_against_hard(ruleset, f"offline-{seed}").to_json() for seed in range(_GAMES)]
        times = port.call("benchmarks/offline.mjs", "times", records, bare=True)
        moves = median(len(record["moves"]) for record in records)
        yield Figure(f"{name}: Hard's turn, p99 ms", _p99(times["turns"]), most=30)
        yield Figure(f"{name}: my discard with all replies, p99 ms", _p99(times["discards"]))
        resuming = f"{name}: resuming {moves:,.0f} moves, ms"
        yield Figure(resuming, median(times["resumes"]), most=500)


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def _against_hard(ruleset: Ruleset, seed: str) -> Record:
    """A long game: to 5,000, with Hard in every seat."""
    state, computer, moves = new_game(ruleset, 5000, seed), bots.LEVELS["hard"], []
    while state.status == Status.ACTIVE:
        moves.append(Played(state.turn, bots.computer_move(computer, state)))
        state = apply(state, *moves[-1])
    return Record(ruleset, state.target, seed, tuple(moves), computer)
